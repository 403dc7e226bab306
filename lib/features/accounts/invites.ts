import { randomBytes } from "node:crypto";
import { db, type Transaction } from "@/lib/platform/db";
import { type Role, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";
import { audit } from "../audit/record";
import { PEOPLE_PAGE, requireFreeLine } from "./people";
import { ROLE_WORDS } from "./roles";

const INVITE_MS = 7 * 86_400_000;

export interface Terms {
  role: Role;
  memberId: string | null;
}

/** Returns the link's token, of which only a hash is kept. */
async function createInvite(tx: Transaction, terms: Terms & { teamId?: string; inviterId?: string }) {
  const token = randomBytes(24).toString("base64url");
  await tx.invite.create({ data: { ...terms, tokenHash: sha256(token), expiresAt: new Date(Date.now() + INVITE_MS) } });
  return token;
}

export const hasAccounts = async (tx: Transaction = db()) => (await tx.user.count()) > 0;

/** Null once the instance has an account. */
export const inviteFirstAccount = async () =>
  (await hasAccounts()) ? null : createInvite(db(), { role: "owner", memberId: null });

export const invite = (viewer: Viewer, terms: Terms) =>
  db().$transaction(async (tx) => {
    if (terms.memberId) await requireFreeLine(tx, viewer.team.id, terms.memberId);
    const [zh, en] = ROLE_WORDS[terms.role];
    await audit(tx, viewer, [`创建了邀请链接（${zh}）`, `Made an invitation (${en})`], PEOPLE_PAGE);
    return createInvite(tx, { ...terms, teamId: viewer.team.id, inviterId: viewer.userId });
  });

export const revokeInvite = (viewer: Viewer, id: string) =>
  db().$transaction(async (tx) => {
    if ((await tx.invite.deleteMany({ where: { id, teamId: viewer.team.id } })).count === 0) refuseAccess();
    await audit(tx, viewer, ["撤销了邀请链接", "Revoked an invitation"], PEOPLE_PAGE);
  });

export const openInvites = (teamId: string) =>
  db().invite.findMany({
    where: { teamId, expiresAt: { gt: new Date() } },
    select: { id: true, role: true, memberId: true, expiresAt: true },
    orderBy: { expiresAt: "asc" },
  });

export const findInvite = (token: string) =>
  db().invite.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: new Date() } },
    include: { team: { select: { name: true } } },
  });
