import type { Evidence } from "@/lib/document/items";
import { dayOf } from "@/lib/language/days";
import { PRIORITIES } from "@/lib/language/work";
import type { Folded, Review, TaskChange, TaskEvent } from "@/lib/pipeline/ledger/fold";
import { fromColumn } from "@/lib/platform/db";
import type { TaskEvent as EventRow, Task as TaskRow } from "@/lib/platform/generated/client";

export interface Task extends Folded {
  id: string;
  parentId: string | null;
}

export interface TaskWithEvents extends Task {
  events: TaskEvent[];
}

/** To `include` with a task: the events that count. */
export const EVENTS = { events: { where: { binned: false } } };

export const taskOf = (row: TaskRow): Task => ({
  id: row.id,
  parentId: row.parentId,
  state: row.state,
  title: row.title,
  goal: row.goal,
  owners: row.owners,
  priority: PRIORITIES.find((priority) => priority === row.priority) ?? null,
  due: row.due && dayOf(row.due),
  postponed: row.postponed,
  openedOn: dayOf(row.openedOn),
  changedOn: dayOf(row.changedOn),
});

export const eventOf = ({ id, at, cause, actor, opens, note, documentId, ...row }: EventRow): TaskEvent => ({
  ...{ id, at, cause, actor, opens, note, documentId },
  day: dayOf(row.day),
  change: fromColumn<TaskChange>(row.change),
  review: fromColumn<Review | null>(row.review),
  evidence: fromColumn<Evidence[]>(row.evidence),
});

export const taskWithEvents = (row: TaskRow & { events: EventRow[] }): TaskWithEvents => ({
  ...taskOf(row),
  events: row.events.map(eventOf),
});
