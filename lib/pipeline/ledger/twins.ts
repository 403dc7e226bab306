import { listOf } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import { likeness } from "@/lib/language/likeness";
import { pairUp } from "../minutes/same-work";
import { stepsOf, type TaskEvent } from "./fold";
import { isOpen } from "./states";
import type { Thread } from "./threads";

/** Work that a meeting followed up is known to have a past, so a reworded title will do. */
const ALIKE_IF_FOLLOWED_UP = 0.6;
const ALIKE = 0.85;

interface Known {
  events: TaskEvent[];
}

function kinship({ item, progress, outcome }: Thread, { events }: Known, day: Day): number {
  const steps = stepsOf(events);
  const earlier = steps.findLast(({ event }) => event.day <= day);
  const step = earlier ?? steps[0];
  if (!step) return 0;
  // Work that ended and is then given out again is a new task. A person's own "done" may be news to the meeting.
  const isOver = earlier ? !isOpen(step.after.state) && (!progress || step.event.review) : outcome !== "carry";
  const owners = listOf(item.fields.owners);
  const shared = owners.some((name) => step.after.owners.includes(name));
  const titles = [item, progress].map((one) => one?.fields.title ?? "");
  if (isOver || !(shared || titles.includes(step.after.title))) return 0;
  if (!shared && owners.length > 0 && step.after.owners.length > 0) return 0;
  const alike = Math.max(...titles.map((title) => likeness(title, step.after.title)));
  const followedUp = earlier ? progress : step.event.review?.status;
  return alike >= (followedUp ? ALIKE_IF_FOLLOWED_UP : ALIKE) ? alike + Number(titles.includes(step.after.title)) : 0;
}

/**
 * New tasks that the ledger has after all: the minutes were written before the last ones were published, or a later
 * meeting was entered first.
 */
export const twinsOf = <T extends Known>(threads: Thread[], tasks: T[], day: Day): [Thread, T][] =>
  pairUp(threads, tasks, (thread, task) => kinship(thread, task, day));
