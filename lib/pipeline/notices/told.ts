import type { Outcome } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { Language } from "@/lib/language/phrase";

/** A task as a message states it. `priority` and `deadline` are worded; `due` is the deadline's day, if it has one. */
export interface ToldTask {
  id: string;
  title: string;
  goal: string;
  owners: string[];
  priority: string;
  deadline: string;
  due: Day | null;
}

/** All that published minutes let out. It holds no feedback, quote or progress remark. */
export interface Outcomes {
  language: Language;
  title: string;
  topics: string[];
  decisions: string[];
  tasks: (ToldTask & { outcome: Outcome; formerOwners: string[] })[];
}

/** What one recipient has been told of a meeting. */
export interface Told {
  tasks: ToldTask[];
  /** Tasks that were theirs before the meeting, and were handed over or cancelled. */
  released: ToldTask[];
  decisions: string[];
}

const told = ({ outcome, formerOwners, ...task }: Outcomes["tasks"][number]): ToldTask => task;

export function toldToOwner({ tasks, decisions }: Outcomes, name: string): Told {
  const own = tasks.filter(({ outcome, owners }) => outcome === "carry" && owners.includes(name));
  const released = tasks.filter(
    (task) => task.formerOwners.includes(name) && task.outcome !== "done" && !own.includes(task),
  );
  return { tasks: own.map(told), released: released.map(told), decisions };
}

/** A group gets an overview, so a reworded goal is no news to it. */
export const toldToGroup = ({ tasks, decisions }: Outcomes): Told => ({
  tasks: tasks.filter(({ outcome }) => outcome === "carry").map((task) => ({ ...told(task), goal: "" })),
  released: [],
  decisions,
});

export const TOLD_FIELDS = ["title", "goal", "owners", "priority", "deadline"] as const;

export const changedFields = (was: ToldTask, is: ToldTask) =>
  TOLD_FIELDS.filter((field) => [was[field]].flat().sort().join("\n") !== [is[field]].flat().sort().join("\n"));

/** By id; or by title, for a task that was linked to another of the ledger in between. */
function twinOf(task: ToldTask, own: ToldTask[], others: ToldTask[]): ToldTask | undefined {
  const isFree = (other: ToldTask) => !own.some(({ id }) => id === other.id);
  return others.find(({ id }) => id === task.id) ?? others.find((other) => other.title === task.title && isFree(other));
}

const NOTHING: Told = { tasks: [], released: [], decisions: [] };

/** What is new to someone who was told `before`. */
export function newsOf(now: Told, before = NOTHING) {
  const pairs = now.tasks.map((is) => ({ is, was: twinOf(is, now.tasks, before.tasks) }));
  const lost = before.tasks.filter((task) => !pairs.some(({ was }) => was === task));
  const known = [...before.released, ...before.tasks];
  return {
    added: pairs.flatMap(({ is, was }) => (was ? [] : [is])),
    changed: pairs.flatMap(({ is, was }) => (was && changedFields(was, is).length > 0 ? [{ is, was }] : [])),
    released: [...lost, ...now.released.filter((task) => !known.some(({ id }) => id === task.id))],
    decided: now.decisions.filter((decision) => !before.decisions.includes(decision)),
    undone: before.decisions.filter((decision) => !now.decisions.includes(decision)),
  };
}

export type News = ReturnType<typeof newsOf>;

export const isNews = (news: News): boolean => Object.values(news).some(({ length }) => length > 0);
