import { Refusal } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { mergeRoster } from "../roster/merge";

/** The roster's names that no account has. */
export async function unclaimedNames(teamId: string): Promise<string[]> {
  const members = await db().member.findMany({ where: { teamId, access: null }, orderBy: { position: "asc" } });
  return members.map(({ name }) => name);
}

/** An editor with no line on the roster takes a free one, or adds their own. */
export const claimName = ({ userId, team, member }: Viewer, name: string) =>
  db().$transaction(async (tx) => {
    if (member) return;
    if ((await mergeRoster(tx, team.id, [{ name, owesReport: false }])).skipped.length > 0)
      throw new Refusal(
        "这是已移除成员的名字，或某位成员的别名。",
        "That is a former member's name, or a member's alias.",
      );
    const line = await tx.member.findFirst({ where: { teamId: team.id, name, access: null } });
    if (!line) throw new Refusal("这个名字已经对应到另一个账号。", "That name belongs to another account.");
    await tx.access.update({ where: { userId_teamId: { userId, teamId: team.id } }, data: { memberId: line.id } });
  });
