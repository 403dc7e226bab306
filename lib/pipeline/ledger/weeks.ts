import { addDays, type Day } from "@/lib/language/days";
import { isOverdue, type Step } from "./fold";
import { isOpen } from "./states";

export type WeekMark = "opened" | "going" | "blocked" | "postponed" | "overdue" | "done" | "cancelled";

/** How a task fared in the week that starts on that Monday. Null before it began and after it ended. */
export function markOfWeek(steps: Step[], monday: Day): WeekMark | null {
  const soFar = steps.filter(({ event }) => event.day <= addDays(monday, 6));
  const before = soFar.findLast(({ event }) => event.day < monday)?.after;
  const task = soFar.at(-1)?.after;
  if (!task) return null;
  if (task.state === "done" || task.state === "cancelled") return before && !isOpen(before.state) ? null : task.state;
  if (task.postponed > (before?.postponed ?? 0)) return "postponed";
  if (task.state === "blocked") return "blocked";
  // Work due on Friday is often heard of only at the next meeting, so a week is judged by what was known in it.
  if (isOverdue(task, monday) || isOverdue(task, task.changedOn)) return "overdue";
  return before ? "going" : "opened";
}
