import type { Outcome } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";

export const OPEN_STATES = ["pending", "clarifying", "in_progress", "waiting", "blocked"] as const;
export const TASK_STATES = [...OPEN_STATES, "done", "cancelled"] as const;
export type TaskState = (typeof TASK_STATES)[number];

export const STATE_WORDS: Record<TaskState, Phrase> = {
  pending: ["待开始", "Pending"],
  clarifying: ["澄清中", "Clarifying"],
  in_progress: ["进行中", "In progress"],
  waiting: ["待决策", "Waiting for a decision"],
  blocked: ["受阻", "Blocked"],
  done: ["已完成", "Done"],
  cancelled: ["已取消", "Cancelled"],
};

/** Where a task may go from each state. */
export const MOVES: Record<TaskState, readonly TaskState[]> = {
  pending: ["clarifying", "in_progress", "waiting", "blocked", "done", "cancelled"],
  clarifying: ["pending", "in_progress", "waiting", "cancelled"],
  in_progress: ["pending", "waiting", "blocked", "done", "cancelled"],
  waiting: ["pending", "clarifying", "in_progress", "blocked", "done", "cancelled"],
  blocked: ["pending", "in_progress", "waiting", "done", "cancelled"],
  done: ["pending", "in_progress", "blocked"],
  cancelled: ["pending", "in_progress"],
};

export const mayMove = (from: TaskState, to: TaskState): boolean => from === to || MOVES[from].includes(to);

export const isOpen = (state: TaskState): boolean => state !== "done" && state !== "cancelled";

/** The states that a task's owner may choose. */
export const OWNER_STATES: readonly TaskState[] = ["pending", "in_progress", "blocked", "done"];

export const OUTCOME_WORDS: Record<Outcome, Phrase> = {
  done: ["完成", "Done"],
  carry: ["延续", "Carry"],
  drop: ["放弃", "Drop"],
};
