import type { Evidence } from "@/lib/document/items";
import { type Entry, entryOf, stronger } from "@/lib/pipeline/ledger/entries";
import { ledgerIdOf, type Minutes, type Thread, threadsOf } from "@/lib/pipeline/ledger/threads";
import { type Transaction, toColumn } from "@/lib/platform/db";
import { refold } from "../tasks/mutations";
import { type MeetingHead, ownTaskId, takeOvers } from "./reconcile";

/** Each thread with its task in the ledger, through merges. One that names an erased task starts a new one. */
export async function placeThreads(tx: Transaction, { id, teamId }: MeetingHead, minutes: Minutes) {
  const threads = threadsOf(minutes);
  const namesOf = (thread: Thread) => [ledgerIdOf(thread) ?? [], ownTaskId(id, thread)].flat();
  const known = await tx.task.findMany({
    where: { teamId, id: { in: threads.flatMap(namesOf) } },
    select: { id: true, mergedIntoId: true },
  });
  const byId = new Map(known.map((task) => [task.id, task]));
  return threads.map((thread) => {
    const [task] = namesOf(thread).flatMap((name) => byId.get(name) ?? []);
    const merged = Boolean(task?.mergedIntoId);
    return { thread, merged, taskId: task?.mergedIntoId ?? task?.id ?? ownTaskId(id, thread) };
  });
}

/** Replaces this meeting's events, and no one else's. Call it under the ledger's lock. */
export async function writeLedger(tx: Transaction, meeting: MeetingHead, minutes: Minutes, actor: string) {
  const { id: documentId, teamId, day, createdAt: at } = meeting;
  const placed = await placeThreads(tx, meeting, minutes);
  const sources = await tx.source.findMany({ where: { documentId }, select: { name: true } });
  // Quotes from earlier meetings stay with those meetings, and are erased with them.
  const isOwn = ({ source }: Evidence) => sources.some(({ name }) => name === source);
  const entries = new Map<string, Entry>();
  for (const { taskId, thread } of placed.toSorted((a, b) => Number(a.merged) - Number(b.merged))) {
    const entry = entryOf(thread);
    entries.set(taskId, stronger(entries.get(taskId) ?? entry, entry));
  }
  // Once a task is an idea, later meetings follow its subtasks.
  for (const since of await takeOvers(tx, { id: { in: [...entries.keys()] } }))
    if ((+day - +since.day || +at - +since.at) > 0) entries.delete(since.taskId);
  const own = { documentId, cause: "meeting" } as const;
  const superseded = await tx.taskEvent.findMany({ where: own, select: { taskId: true } });
  await tx.taskEvent.deleteMany({ where: own });
  await tx.task.createMany({ data: [...entries.keys()].map((id) => ({ id, teamId })), skipDuplicates: true });
  await tx.taskEvent.createMany({
    data: [...entries].map(([taskId, { change, review, evidence }]) => ({
      ...{ ...own, taskId, day, at, actor, opens: true },
      ...{ change: toColumn(change), review: toColumn(review), evidence: toColumn(evidence.filter(isOwn)) },
    })),
  });
  await refold(tx, [...superseded.map(({ taskId }) => taskId), ...entries.keys()]);
}
