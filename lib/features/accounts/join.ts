import { type Language, Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import { hashPassword } from "@/lib/platform/passwords";
import { audit } from "../audit/record";
import { createTeam } from "../teams/mutations";
import { findInvite, hasAccounts, type Terms } from "./invites";
import { lockAccounts, PEOPLE_PAGE } from "./people";

interface Joining {
  token: string;
  name: string;
  email: string;
  password: string;
  /** For the first account. */
  team?: { name: string; timeZone: string };
}

function refuseLink(): never {
  throw new Refusal("链接已被使用或已过期。", "This link was used or has expired.");
}

async function spend(tx: Transaction, { id, teamId }: { id: string; teamId: string | null }): Promise<void> {
  await lockAccounts(tx);
  if (!teamId && (await hasAccounts(tx))) refuseLink();
  // The first account spends the links of every earlier start too.
  if ((await tx.invite.deleteMany({ where: teamId ? { id } : { teamId } })).count === 0) refuseLink();
}

async function admit(tx: Transaction, user: { id: string; name: string }, teamId: string, { role, memberId }: Terms) {
  // The line may have been removed, or given to another account, since the link was made.
  const isFree = memberId && (await tx.member.count({ where: { id: memberId, teamId, access: null } }));
  await tx.access.create({ data: { userId: user.id, teamId, role, memberId: isFree ? memberId : null } });
  await audit(tx, { name: user.name, team: { id: teamId } }, ["加入了团队", "Joined the team"], PEOPLE_PAGE);
  return teamId;
}

/** Makes an account by a one-time link, and returns its team's id. */
export async function join({ token, name, email, password, team }: Joining, language: Language): Promise<string> {
  const invite = (await findInvite(token)) ?? refuseLink();
  const passwordHash = await hashPassword(password);
  return db().$transaction(async (tx) => {
    await spend(tx, invite);
    if (await tx.user.findUnique({ where: { email } }))
      throw new Refusal("该邮箱已有账号，请登录后加入。", "That address has an account. Sign in to join.");
    const user = await tx.user.create({ data: { name, email, passwordHash, ownsInstance: !invite.teamId } });
    if (invite.teamId) return admit(tx, user, invite.teamId, invite);
    return (await createTeam(tx, user.id, { name, timeZone: "UTC", ...team, language })).id;
  });
}

/** Adds an existing account to a team. For someone already in it, nothing changes and the link stays good. */
export async function acceptInvite(user: { id: string; name: string }, token: string): Promise<string> {
  const invite = (await findInvite(token)) ?? refuseLink();
  const teamId = invite.teamId ?? refuseLink();
  return db().$transaction(async (tx) => {
    if (await tx.access.count({ where: { userId: user.id, teamId } })) return teamId;
    await spend(tx, invite);
    return admit(tx, user, teamId, invite);
  });
}
