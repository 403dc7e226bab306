import { createHash } from "node:crypto";
import type { Change } from "@/lib/document/edits";
import { addDays, dateOf, dayOf } from "@/lib/language/days";
import { link, missingRows } from "@/lib/pipeline/ledger/choices";
import { ledgerIdOf, type Minutes, type Thread, threadsOf } from "@/lib/pipeline/ledger/threads";
import { twinsOf } from "@/lib/pipeline/ledger/twins";
import type { Transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import { findHistories, OPEN } from "../tasks/queries";

/** A little over the gap between monthly meetings. */
const NEAR_DAYS = 35;

export interface MeetingHead {
  id: string;
  teamId: string;
  day: Date;
  createdAt: Date;
}

/** The same at every publishing, so that a correction finds its tasks again. */
export const ownTaskId = (documentId: string, { key }: Thread): string =>
  createHash("sha256").update(`${documentId}\n${key}`).digest("hex").slice(0, 24);

/** The tasks that ideas took over, each with the event at which that happened. */
export async function takeOvers(tx: Transaction, task: Prisma.TaskWhereInput) {
  const ideas = await tx.idea.findMany({
    where: { task, firstEventId: { not: null } },
    select: { firstEventId: true },
  });
  return tx.taskEvent.findMany({
    where: { id: { in: ideas.flatMap(({ firstEventId }) => firstEventId ?? []) } },
    select: { id: true, taskId: true, day: true, at: true },
  });
}

/** The tasks that minutes of this day could continue, without what these minutes said of them. */
async function nearbyTasks(tx: Transaction, { id, teamId, day }: MeetingHead) {
  const shifted = (days: number) => dateOf(addDays(dayOf(day), days));
  // Minutes go on naming a task that became an idea, so it is known by what it was.
  const since = new Map((await takeOvers(tx, { teamId, ...OPEN })).map((event) => [event.taskId, event.id]));
  const near = {
    AND: { OR: [{ idea: null }, { id: { in: [...since.keys()] } }] },
    openedOn: { lte: shifted(NEAR_DAYS) },
    OR: [OPEN, { changedOn: { gte: shifted(-NEAR_DAYS) } }],
  };
  return (await findHistories(teamId, near, tx)).map((task) => ({
    ...task,
    events: task.events.filter((event) =>
      event.review ? event.documentId !== id : event.id < (since.get(task.id) ?? Number.POSITIVE_INFINITY),
    ),
  }));
}

/** The changes that publishing will make by itself, and the tasks that a person may link a row to. */
export async function reconcile(tx: Transaction, meeting: MeetingHead, minutes: Minutes) {
  const threads = threadsOf(minutes);
  const nearby = await nearbyTasks(tx, meeting);
  const own = new Set(threads.map((thread) => ownTaskId(meeting.id, thread)));
  const others = nearby.filter(({ id, events }) => !own.has(id) && events.some(({ opens }) => opens));
  const recorded = await tx.task.findMany({
    where: { id: { in: [...own] }, OR: [{ present: true }, { mergedIntoId: { not: null } }] },
    select: { id: true },
  });
  const decided = new Set(
    minutes.edits.flatMap(({ itemId, field, value }) => (field === "linked" && value ? itemId : [])),
  );
  const isUndecided = (thread: Thread) =>
    !ledgerIdOf(thread) && !decided.has(thread.key) && !recorded.some(({ id }) => id === ownTaskId(meeting.id, thread));
  const unnamed = others.filter(({ id }) => !threads.some(({ taskId }) => taskId === id));
  const links = twinsOf(threads.filter(isUndecided), unnamed, dayOf(meeting.day)).flatMap(([thread, { id }]) =>
    link(thread, id),
  );
  const linked = threadsOf({ ...minutes, edits: [...minutes.edits, ...links] });
  const changes: Change[] = [...links, ...missingRows(linked)];
  return { changes, tasks: others.map(({ id, title, owners, state }) => ({ id, title, owners, state })) };
}
