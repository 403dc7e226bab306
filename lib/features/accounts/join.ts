import { type Language, Refusal } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { hashPassword } from "@/lib/platform/passwords";
import { createTeam } from "../teams/mutations";
import { findInvite } from "./invites";

interface Joining {
  token: string;
  name: string;
  email: string;
  password: string;
  /** For the first account. */
  team?: { name: string; timeZone: string };
}

const spent = () => new Refusal("链接已被使用或已过期。", "This link was used or has expired.");

/** Makes an account by a one-time link, and returns its team's id. */
export async function join({ token, name, email, password, team }: Joining, language: Language): Promise<string> {
  const invite = await findInvite(token);
  if (!invite) throw spent();
  const passwordHash = await hashPassword(password);
  return db().$transaction(async (tx) => {
    const { teamId, role, memberId } = invite;
    // The first account spends the links of every earlier start too.
    if ((await tx.invite.deleteMany({ where: teamId ? { id: invite.id } : { teamId } })).count === 0) throw spent();
    if (await tx.user.findUnique({ where: { email } }))
      throw new Refusal(
        "该邮箱已有账号，请先登录再打开链接。",
        "That address has an account. Sign in, then open the link.",
      );
    const user = await tx.user.create({ data: { name, email, passwordHash, ownsInstance: !teamId } });
    if (!teamId) return (await createTeam(tx, user.id, { name, timeZone: "UTC", ...team, language })).id;
    await tx.access.create({ data: { userId: user.id, teamId, role, memberId } });
    return teamId;
  });
}
