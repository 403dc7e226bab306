import type { Day } from "@/lib/language/days";
import { NO_REPORT, NOT_MENTIONED } from "@/lib/language/work";
import { isOverdue, stepsOf, type TaskEvent, type TaskFields } from "./fold";

/** Why a P0 is on the next agenda, the most pressing first. */
const REASONS = ["overdue", "unmentioned", "blocked", "open"] as const;
export type AgendaReason = (typeof REASONS)[number];

/** The last meeting heard nothing of it, in a report or aloud, and nobody has touched it since. */
function isUnmentioned(events: TaskEvent[]): boolean {
  const review = stepsOf(events).at(-1)?.event.review;
  return Boolean(review && !review.said && [...NOT_MENTIONED, ...NO_REPORT].includes(review.progress ?? ""));
}

function reasonFor(task: TaskFields & { events: TaskEvent[] }, today: Day): AgendaReason {
  if (isOverdue(task, today)) return "overdue";
  if (isUnmentioned(task.events)) return "unmentioned";
  return task.state === "blocked" ? "blocked" : "open";
}

export const agendaOf = <T extends TaskFields & { events: TaskEvent[] }>(open: T[], today: Day) =>
  open
    .map((task) => ({ task, reason: reasonFor(task, today) }))
    .sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
