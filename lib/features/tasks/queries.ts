import { type Day, dateOf } from "@/lib/language/days";
import { foldTask, type TaskEvent } from "@/lib/pipeline/ledger/fold";
import { OPEN_STATES } from "@/lib/pipeline/ledger/states";
import { db, type Transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import { EVENTS, type Task, type TaskWithEvents, taskOf, taskWithEvents } from "./rows";

/** For a query: neither done nor cancelled. */
export const OPEN = { state: { in: [...OPEN_STATES] } };

const OLDEST_FIRST: Prisma.TaskOrderByWithRelationInput[] = [{ openedOn: "asc" }, { id: "asc" }];

/** The team's tasks as they stand now. */
export const findTasks = async (teamId: string, where: Prisma.TaskWhereInput = {}, tx: Transaction = db()) =>
  (await tx.task.findMany({ where: { ...where, teamId, present: true }, orderBy: OLDEST_FIRST })).map(taskOf);

/** The same, each with its events. `stepsOf` puts those in order. */
export async function findHistories(teamId: string, where: Prisma.TaskWhereInput, tx: Transaction = db()) {
  const query = { where: { ...where, teamId, present: true }, include: EVENTS, orderBy: OLDEST_FIRST };
  return (await tx.task.findMany(query)).map(taskWithEvents);
}

/** A task that was merged is found as the one it went into. */
export async function findTask(teamId: string, id: string, tx: Transaction = db()): Promise<Task | null> {
  const row = await tx.task.findFirst({ where: { id, teamId }, include: { mergedInto: true } });
  const task = row?.mergedInto ?? row;
  return task?.present ? taskOf(task) : null;
}

/** The tasks as only some of their events leave them. */
export const foldedFrom = (tasks: TaskWithEvents[], counts: (event: TaskEvent) => boolean): TaskWithEvents[] =>
  tasks.flatMap((task) => {
    const events = task.events.filter(counts);
    const folded = foldTask(events);
    return folded ? [{ ...task, ...folded, events }] : [];
  });

/** Every task, open or not, as it stood at the end of that day. Only those that changed since are folded again. */
export async function tasksAsOf(teamId: string, day: Day, tx: Transaction = db()): Promise<Task[]> {
  const unchanged = await findTasks(teamId, { changedOn: { lte: dateOf(day) } }, tx);
  const changed = await findHistories(teamId, { openedOn: { lte: dateOf(day) }, changedOn: { gt: dateOf(day) } }, tx);
  return [...unchanged, ...foldedFrom(changed, (event) => event.day <= day).map(({ events, ...task }) => task)];
}
