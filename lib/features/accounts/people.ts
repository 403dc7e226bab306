import { Refusal } from "@/lib/language/phrase";
import { db, lockOn, type Transaction } from "@/lib/platform/db";
import { type Role, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { removeMember } from "../roster/mutations";
import { requireMember } from "../roster/queries";
import { ROLE_WORDS } from "./roles";

export const PEOPLE_PAGE = "/settings/people";

export const accountsIn = (teamId: string) =>
  db().access.findMany({
    where: { teamId },
    select: { userId: true, role: true, memberId: true, user: { select: { name: true, email: true } } },
    orderBy: { user: { createdAt: "asc" } },
  });

export type Account = Awaited<ReturnType<typeof accountsIn>>[number];

/** Who may join, and as what, changes one transaction at a time: there is one first account and always an owner. */
export const lockAccounts = (tx: Transaction) => lockOn(tx, "accounts");

/** A line of the roster belongs to one account. */
export async function requireFreeLine(tx: Transaction, teamId: string, memberId: string) {
  const member = await requireMember(tx, teamId, memberId);
  if (await tx.access.count({ where: { memberId } }))
    throw new Refusal(`${member.name} 已经关联了一个账号。`, `${member.name} is already linked to an account.`);
  return member;
}

async function lockedAccess(tx: Transaction, teamId: string, userId: string) {
  await lockAccounts(tx);
  const where = { userId_teamId: { userId, teamId } };
  const access =
    (await tx.access.findUnique({ where, include: { user: { select: { name: true } } } })) ?? refuseAccess();
  return { where, name: access.user.name, memberId: access.memberId };
}

async function endOwnership(tx: Transaction, teamId: string, userId: string): Promise<void> {
  if ((await tx.access.count({ where: { teamId, role: "owner", userId: { not: userId } } })) === 0)
    throw new Refusal(
      "团队至少要有一位所有者。请先把别人设为所有者，或删除团队。",
      "A team needs an owner. Make someone else an owner first, or delete the team.",
    );
  await tx.invite.deleteMany({ where: { teamId, inviterId: userId } });
}

export const setRole = (viewer: Viewer, userId: string, role: Role) =>
  db().$transaction(async (tx) => {
    const { where, name } = await lockedAccess(tx, viewer.team.id, userId);
    if (role !== "owner") await endOwnership(tx, viewer.team.id, userId);
    await tx.access.update({ where, data: { role } });
    const [zh, en] = ROLE_WORDS[role];
    await audit(tx, viewer, [`将 ${name} 设为${zh}`, `Changed the role of ${name} to ${en}`], PEOPLE_PAGE);
  });

export const linkAccount = (viewer: Viewer, userId: string, memberId: string | null) =>
  db().$transaction(async (tx) => {
    const { where, name } = await lockedAccess(tx, viewer.team.id, userId);
    await tx.access.update({ where, data: { memberId: null } });
    const line = memberId && (await requireFreeLine(tx, viewer.team.id, memberId)).name;
    if (!line)
      return void (await audit(
        tx,
        viewer,
        [`取消了 ${name} 的名单关联`, `Unlinked ${name} from the roster`],
        PEOPLE_PAGE,
      ));
    await tx.access.update({ where, data: { memberId } });
    await audit(
      tx,
      viewer,
      [`将账号 ${name} 关联到名单中的 ${line}`, `Linked the account ${name} to ${line}`],
      PEOPLE_PAGE,
    );
  });

/** `fromRoster` also removes their line of the roster, which ends their mail and its links. */
export const removeAccount = (viewer: Viewer, userId: string, fromRoster: boolean) =>
  db().$transaction(async (tx) => {
    const { where, name, memberId } = await lockedAccess(tx, viewer.team.id, userId);
    await endOwnership(tx, viewer.team.id, userId);
    await tx.access.delete({ where });
    if (fromRoster && memberId) await removeMember(tx, viewer, memberId);
    await audit(tx, viewer, [`将账号 ${name} 移出团队`, `Removed the account ${name} from the team`], PEOPLE_PAGE);
  });
