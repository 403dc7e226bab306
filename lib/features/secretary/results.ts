import type { Content } from "@/lib/document/draft";
import { stepsOf } from "@/lib/pipeline/ledger/fold";
import type { Result } from "@/lib/pipeline/prd/results";
import { db, type Transaction } from "@/lib/platform/db";
import { contentOf, readDocument } from "../documents/store";
import { readVersion } from "../documents/versions";
import { findHistories } from "../tasks/queries";
import type { Idea, Part } from "./ideas";

/** The PRD as it was dispatched: work is done and judged by what its owners were shown. */
export async function dispatchedPrd({ prdId }: Idea): Promise<Content> {
  const { published } = await db().document.findUniqueOrThrow({ where: { id: prdId }, select: { published: true } });
  return contentOf(await readVersion(prdId, published ?? 0));
}

/** What was said of a task since it was last set going, so that neither a decision nor a result sent back counts. */
export async function notesOn(teamId: string, id: string, tx: Transaction = db()): Promise<string[]> {
  const [history] = await findHistories(teamId, { id }, tx);
  const steps = stepsOf(history?.events ?? []);
  const start = steps.findLastIndex(
    ({ before, after }) => after.state === "in_progress" && before?.state !== "in_progress",
  );
  return steps
    .slice(Math.max(0, start) + 1)
    .filter(({ event }) => event.cause !== "secretary")
    .flatMap(({ event: { note, review } }) => [note, review?.progress, review?.said].flatMap((said) => said || []));
}

export async function resultOf({ team }: Idea, { task, deliverableId }: Part): Promise<Result> {
  const items = deliverableId ? contentOf(await readDocument(deliverableId)).items : [];
  const settled = items.filter(({ provisional }) => !provisional);
  return {
    title: task.title,
    owner: task.owners.join(", "),
    cancelled: task.state === "cancelled",
    notes: await notesOn(team.id, task.id),
    delivered: settled.flatMap(({ fields }) => [fields.member, fields.text].filter(Boolean).join(": ") || []),
  };
}
