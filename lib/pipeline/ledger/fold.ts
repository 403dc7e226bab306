import type { Evidence, Outcome } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { Priority, Status } from "@/lib/language/work";
import { isOpen, type TaskState } from "./states";

export interface TaskFields {
  state: TaskState;
  title: string;
  goal: string;
  owners: string[];
  priority: Priority | null;
  due: Day | null;
}

export type TaskChange = Partial<TaskFields>;

/** What a meeting made of a task: as reported (`status`, `progress`), as said, and what became of it. */
export interface Review {
  outcome: Outcome;
  status?: Status;
  progress?: string;
  said?: string;
  saidStatus?: Status;
}

/** `person` is someone signed in, and `link` an owner on the page that their mail links to. */
export type Cause = "meeting" | "person" | "link" | "mail" | "secretary" | "merge";

export interface TaskEvent {
  id: number;
  day: Day;
  at: Date;
  cause: Cause;
  actor: string;
  /** It states the whole task. */
  opens: boolean;
  change: TaskChange;
  review: Review | null;
  note: string;
  evidence: Evidence[];
  documentId: string | null;
}

export interface Folded extends TaskFields {
  /** How often its deadline moved to a later day. */
  postponed: number;
  openedOn: Day;
  changedOn: Day;
}

/** An event, with the task just before and just after it. */
export interface Step {
  event: TaskEvent;
  before: Folded | null;
  after: Folded;
}

export const BLANK: TaskFields = { state: "pending", title: "", goal: "", owners: [], priority: null, due: null };

const TASK_FIELDS = Object.keys(BLANK) as (keyof TaskFields)[];

/** Only those of the wanted values that the task does not have yet. */
export const differences = (task: TaskFields, wanted: TaskChange): TaskChange =>
  Object.fromEntries(
    TASK_FIELDS.filter(
      (field) => wanted[field] !== undefined && JSON.stringify(wanted[field]) !== JSON.stringify(task[field]),
    ).map((field) => [field, wanted[field]]),
  );

export const isOverdue = ({ state, due }: Pick<TaskFields, "state" | "due">, today: Day): boolean =>
  isOpen(state) && due !== null && due < today;

/** A meeting that carries a task reopens it, but settles no question that the task is waiting on. */
function stateAfter(state: TaskState, { outcome, status, saidStatus }: Review): TaskState {
  if (outcome !== "carry") return outcome === "done" ? "done" : "cancelled";
  if (state === "waiting" || state === "clarifying") return state;
  const heard = saidStatus ?? status;
  if (heard === "blocked") return "blocked";
  return heard === "in_progress" || heard === "done" || !isOpen(state) ? "in_progress" : state;
}

const asTheyHappened = (a: TaskEvent, b: TaskEvent) =>
  a.day.localeCompare(b.day) || a.at.getTime() - b.at.getTime() || a.id - b.id;

/** A task's life in the order of the days it happened, whatever the order it was entered in. */
export function stepsOf(events: TaskEvent[]): Step[] {
  const steps: Step[] = [];
  // A deadline that lapsed, stood empty and was set again has still moved.
  let lastDue: Day | null = null;
  for (const event of events.toSorted(asTheyHappened)) {
    const before = steps.at(-1)?.after ?? null;
    const after = { ...BLANK, postponed: 0, openedOn: event.day, ...before, ...event.change, changedOn: event.day };
    if (event.review) after.state = stateAfter(after.state, event.review);
    if (lastDue && after.due && after.due > lastDue) after.postponed += 1;
    lastDue = after.due ?? lastDue;
    steps.push({ event, before, after });
  }
  return steps;
}

/** The task that these events leave. Null when none of them opens it. */
export const foldTask = (events: TaskEvent[]): Folded | null =>
  events.some(({ opens }) => opens) ? (stepsOf(events).at(-1)?.after ?? null) : null;
