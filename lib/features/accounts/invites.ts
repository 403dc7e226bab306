import { randomBytes } from "node:crypto";
import { db } from "@/lib/platform/db";
import type { Role } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";

const INVITE_MS = 7 * 86_400_000;

/** Returns the link's token, of which only a hash is kept. */
export async function createInvite(terms: { teamId: string | null; role: Role; memberId?: string | null }) {
  const token = randomBytes(24).toString("base64url");
  await db().invite.create({
    data: { ...terms, tokenHash: sha256(token), expiresAt: new Date(Date.now() + INVITE_MS) },
  });
  return token;
}

export const hasAccounts = async () => (await db().user.count()) > 0;

/** Null once the instance has an account. */
export const inviteFirstAccount = async () =>
  (await hasAccounts()) ? null : createInvite({ teamId: null, role: "owner" });

export const findInvite = (token: string) =>
  db().invite.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: new Date() } },
    include: { team: { select: { name: true } } },
  });
