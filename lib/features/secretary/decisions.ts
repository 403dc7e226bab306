import type { Dilemma } from "@/lib/pipeline/prd/dilemmas";
import { db, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import { raise, resolve } from "../inbox/mutations";
import type { LockedIdea } from "./ideas";

/** What a decision's row in the inbox is given. */
export interface DecisionData {
  id: string;
  ideaId: string;
  dilemma: Dilemma;
}

export async function decisionsOf(ideaId: string, tx: Transaction = db()) {
  const rows = await tx.decision.findMany({ where: { ideaId }, orderBy: { createdAt: "asc" } });
  return rows.map((row) => ({ ...row, dilemma: fromColumn<Dilemma>(row.dilemma) }));
}

export type Decision = Awaited<ReturnType<typeof decisionsOf>>[number];

/** Puts the question in the inbox, and makes its task wait. */
export async function raiseDecision({ tx, idea, t, move }: LockedIdea, taskId: string, dilemma: Dilemma) {
  const { id } = await tx.decision.create({ data: { ideaId: idea.id, taskId, dilemma: toColumn(dilemma) } });
  const data: DecisionData = { id, ideaId: idea.id, dilemma };
  const item = { key: `decision:${id}`, kind: "decision", title: dilemma.question, link: `/ideas/${idea.id}`, data };
  await raise(tx, { ...item, teamId: idea.team.id, documentId: idea.prdId });
  await move(taskId, { state: "waiting" }, t(...dilemma.question));
}

/** Takes it out of the inbox: with its answer, or with none when events overtook it. */
export async function closeDecision(
  { tx, idea }: LockedIdea,
  id: string,
  answer?: Pick<Decision, "chosen" | "comment" | "answeredBy">,
): Promise<void> {
  await tx.decision.update({ where: { id }, data: { ...answer, closedAt: new Date() } });
  await resolve(tx, idea.team.id, `decision:${id}`);
}
