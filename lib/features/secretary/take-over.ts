import { type Day, dayOf, daysBetween, isDay } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { isOpen } from "@/lib/pipeline/ledger/states";
import type { Minutes } from "@/lib/pipeline/ledger/threads";
import type { Transaction } from "@/lib/platform/db";
import { type MeetingHead, reconcile } from "../publishing/reconcile";
import { placeThreads } from "../publishing/write-ledger";
import { dayOfNextEvent, lockLedger, refold, todayOf } from "../tasks/mutations";
import { findTask } from "../tasks/queries";

/** A meeting's task that an idea takes the place of. `day` comes after all that the ledger has or will get of it. */
export interface Handed {
  id: string;
  day: Day;
  due: Day | null;
}

/** Where publishing puts a row, whether or not it has yet. */
async function placeOf(tx: Transaction, meeting: MeetingHead, minutes: Minutes, itemId: string) {
  const find = async (edits: Minutes["edits"]) =>
    (await placeThreads(tx, meeting, { ...minutes, edits })).find(({ thread }) =>
      [thread.row?.id, thread.progress?.id].includes(itemId),
    );
  const named = await find(minutes.edits);
  const placed = await find([...minutes.edits, ...(await reconcile(tx, meeting, minutes)).changes]);
  return named && placed && { ...placed, namedId: named.taskId };
}

/** The ledger's task for a row of minutes. Null for a row that is no open task, whose idea is then new work. */
export async function handOver(
  tx: Transaction,
  meeting: MeetingHead,
  minutes: Minutes,
  itemId: string,
): Promise<Handed | null> {
  const { teamId } = meeting;
  await lockLedger(tx, teamId);
  const place = await placeOf(tx, meeting, minutes, itemId);
  if (place?.thread.outcome !== "carry") return null;
  const { taskId: id, namedId, thread } = place;
  const task = await findTask(teamId, id, tx);
  if (task && !isOpen(task.state)) return null;
  if (await tx.part.count({ where: { id } }))
    throw new Refusal("秘书已经在跟进这项任务。", "The secretary already follows this task.");
  // Only its words link the row to this task so far, and they may be edited before publishing.
  if (namedId !== id) {
    const alias = { mergedIntoId: id };
    await tx.task.upsert({ where: { id: namedId }, create: { id: namedId, teamId, ...alias }, update: alias });
  }
  const next = task ? await dayOfNextEvent(tx, teamId, task) : await todayOf(tx, teamId);
  const [met, { due = "" }] = [dayOf(meeting.day), thread.item.fields];
  return { id, day: daysBetween(next, met) > 0 ? met : next, due: task?.due ?? (isDay(due) ? due : null) };
}

/** Leaves the task as if no idea had been made of it. One that no minutes were published for goes. */
export async function handBack(tx: Transaction, id: string, firstEventId: number): Promise<void> {
  await tx.taskEvent.deleteMany({ where: { taskId: id, id: { gte: firstEventId }, cause: { not: "meeting" } } });
  await tx.task.deleteMany({ where: { id, events: { none: { opens: true } } } });
  await refold(tx, [id]);
}
