import type { Evidence } from "@/lib/document/items";
import { type Day, dateOf, dayIn, daysBetween } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { BLANK, type Cause, differences, foldTask, type TaskChange } from "@/lib/pipeline/ledger/fold";
import { mayMove, STATE_WORDS } from "@/lib/pipeline/ledger/states";
import { lockOn, type Transaction, toColumn } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { enqueueInLane } from "@/lib/platform/queue";
import { findTask } from "./queries";
import { EVENTS, eventOf, type Task } from "./rows";

export interface NewEvent {
  cause: Exclude<Cause, "meeting">;
  actor: string;
  /** Today in the team's zone, unless given. */
  day?: Day;
  note?: string;
  evidence?: Evidence[];
  /** The meeting that the evidence is from. Erasing it erases the evidence. */
  documentId?: string;
}

/** The secretary's job, which takes up whatever happens to an idea or one of its subtasks. */
export const ADVANCE_JOB = "advance idea";

export const wakeIdea = (tx: Transaction, ideaId: string) =>
  enqueueInLane(tx, ADVANCE_JOB, { ideaId }, `idea:${ideaId}`, new Date());

/** One transaction at a time writes a team's ledger, so that no fold misses an event. */
export const lockLedger = (tx: Transaction, teamId: string) => lockOn(tx, `ledger:${teamId}`);

/** Brings the tasks' rows in line with their events. Call it under the ledger's lock. */
export async function refold(tx: Transaction, ids: string[]): Promise<void> {
  const tasks = await tx.task.findMany({ where: { id: { in: ids } }, include: { ...EVENTS, idea: true, part: true } });
  for (const { id, events, idea, part } of tasks) {
    const task = foldTask(events.map(eventOf));
    const days = task && {
      due: task.due && dateOf(task.due),
      openedOn: dateOf(task.openedOn),
      changedOn: dateOf(task.changedOn),
    };
    await tx.task.update({ where: { id }, data: { ...BLANK, ...task, ...days, present: task !== null } });
    const ideaId = idea?.id ?? part?.ideaId;
    if (ideaId) await wakeIdea(tx, ideaId);
  }
}

export async function todayOf(tx: Transaction, teamId: string): Promise<Day> {
  const { timeZone } = await tx.team.findUniqueOrThrow({ where: { id: teamId }, select: { timeZone: true } });
  return dayIn(timeZone);
}

/** Today, unless the task has a later event: minutes dated tomorrow must not undo what someone does after them. */
export async function dayOfNextEvent(tx: Transaction, teamId: string, { changedOn }: Task): Promise<Day> {
  const today = await todayOf(tx, teamId);
  return daysBetween(today, changedOn) > 0 ? changedOn : today;
}

type Appended = NewEvent & { day: Day; change: TaskChange; opens?: boolean };

async function append(tx: Transaction, teamId: string, taskId: string, event: Appended): Promise<Task> {
  const { day, change, evidence = [], ...rest } = event;
  await tx.taskEvent.create({
    data: { ...rest, taskId, day: dateOf(day), change: toColumn(change), evidence: toColumn(evidence) },
  });
  await refold(tx, [taskId]);
  return (await findTask(teamId, taskId, tx)) ?? refuseAccess();
}

/** With the `id` of a task that exists, it starts that task afresh and keeps its history. */
export async function createTask(
  tx: Transaction,
  teamId: string,
  { id: givenId, parentId, ...fields }: TaskChange & { title: string; id?: string; parentId?: string },
  event: NewEvent,
): Promise<Task> {
  await lockLedger(tx, teamId);
  const parent = parentId ? ((await findTask(teamId, parentId, tx)) ?? refuseAccess()) : null;
  const existing = givenId ? await tx.task.findFirst({ where: { id: givenId, teamId } }) : null;
  const { id } = existing ?? (await tx.task.create({ data: { id: givenId, teamId, parentId: parent?.id } }));
  const day = event.day ?? (await todayOf(tx, teamId));
  return append(tx, teamId, id, { ...event, day, opens: true, change: { ...BLANK, ...differences(BLANK, fields) } });
}

/** Refuses a move that the table of states forbids. An event with nothing new and no note is not recorded. */
export async function recordEvent(
  tx: Transaction,
  teamId: string,
  taskId: string,
  { change: wanted = {}, ...event }: NewEvent & { change?: TaskChange },
): Promise<Task> {
  await lockLedger(tx, teamId);
  const task = (await findTask(teamId, taskId, tx)) ?? refuseAccess();
  const change = differences(task, wanted);
  if (change.state && !mayMove(task.state, change.state)) {
    const [from, to] = [STATE_WORDS[task.state], STATE_WORDS[change.state]];
    throw new Refusal(
      `任务现在是“${from[0]}”，不能改为“${to[0]}”。`,
      `A task can't go from "${from[1]}" to "${to[1]}".`,
    );
  }
  if (Object.keys(change).length === 0 && !event.note) return task;
  const day = event.day ?? (await dayOfNextEvent(tx, teamId, task));
  return append(tx, teamId, task.id, { ...event, day, change });
}
