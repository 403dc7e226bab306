import type { Phrase } from "./phrase";

export const PRIORITIES = ["P0", "P1", "P2"] as const;
export type Priority = (typeof PRIORITIES)[number];

export const STATUSES = ["done", "in_progress", "blocked", "not_done"] as const;
export type Status = (typeof STATUSES)[number];

export const STATUS_WORDS: Record<Status, Phrase> = {
  done: ["已完成", "Done"],
  in_progress: ["进行中", "In progress"],
  blocked: ["受阻", "Blocked"],
  not_done: ["未完成", "Not done"],
};

/** What stands for a task's progress when no report gave any. */
export const NOT_MENTIONED: Phrase = ["周报未提及", "Not in the weekly report"];
export const NO_REPORT: Phrase = ["未交周报", "No weekly report"];
