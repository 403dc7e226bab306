import { Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";

export const rosterOf = (teamId: string, tx: Transaction = db()) =>
  tx.member.findMany({ where: { teamId }, orderBy: [{ position: "asc" }, { name: "asc" }] });

export type Member = Awaited<ReturnType<typeof rosterOf>>[number];

export const requireMember = async (tx: Transaction, teamId: string, id: string): Promise<Member> =>
  (await tx.member.findUnique({ where: { id, teamId } })) ?? refuseAccess();

export const formerMembersOf = (teamId: string, tx: Transaction = db()) =>
  tx.formerMember.findMany({ where: { teamId }, select: { id: true, name: true }, orderBy: { name: "asc" } });

/** The names that a meeting was told are not members. */
export const outsidersOf = async (teamId: string): Promise<string[]> =>
  (await db().outsider.findMany({ where: { teamId }, orderBy: { name: "asc" } })).map(({ name }) => name);

/** Whoever holds a name holds its tasks and its feedback. */
export async function requireFreeName(tx: Transaction, teamId: string, name: string): Promise<void> {
  const where = { teamId, name };
  if ((await tx.member.count({ where })) + (await tx.agent.count({ where })) > 0)
    throw new Refusal(
      `已经有“${name}”了。如果是同名的另一个人，请加以区分，如“${name}（测试）”。`,
      `There already is a ${name}. Tell a namesake apart, as in “${name} (QA)”.`,
    );
  if (await tx.formerMember.count({ where }))
    throw new Refusal(
      `“${name}”是已移除的成员，以前的任务和反馈还记在这个名字下。是同一个人请点“恢复”，否则请加以区分，如“${name}（测试）”。`,
      `${name} was removed, and earlier tasks and feedback are under that name. Restore them, or tell a namesake apart, as in “${name} (QA)”.`,
    );
}
