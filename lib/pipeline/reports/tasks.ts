import { withAside } from "@/lib/document/derive";
import type { Translate } from "@/lib/language/phrase";
import { STATUS_WORDS, type Status } from "@/lib/language/work";
import { type Folded, stepsOf, type TaskEvent } from "../ledger/fold";
import { isOpen, type TaskState } from "../ledger/states";
import { oneLine } from "../minutes/model/asker";
import type { Jotting } from "./material";
import { isIn, type Period } from "./weeks";

export interface OwnTasks {
  tasks: (Folded & { events: TaskEvent[] })[];
  /** The names under which the member acts: on the roster, and their account's. */
  names: string[];
  period: Period;
}

/** Only words that a report's reader knows, so that an unfinished task is never taken for a finished one. */
const AS_REPORTED: Partial<Record<TaskState, Status>> = {
  pending: "not_done",
  in_progress: "in_progress",
  waiting: "blocked",
  blocked: "blocked",
  done: "done",
};

/** What people, not minutes, said of a task in the period. Only the member's own notes are their words. */
const updatesOf = (events: TaskEvent[], { names, period }: OwnTasks) =>
  stepsOf(events)
    .filter(({ event }) => isIn(event.day, period) && !event.opens && !["meeting", "merge"].includes(event.cause))
    .map(({ event, after }) => ({ ...event, after, note: names.includes(event.actor) ? event.note : "" }))
    .filter(({ change, note }) => change.state || note);

const joined = (parts: string[], t: Translate) => oneLine(parts.filter(Boolean).join(t("，", ", ")));

/** A personal report's start: how each task stands, and the open ones as the plan. */
export function taskJottings(own: OwnTasks, t: Translate): Jotting[] {
  const { period } = own;
  return own.tasks.flatMap(({ title, priority, state, due, openedOn, changedOn, events }) => {
    const status = AS_REPORTED[state];
    const updates = updatesOf(events, own);
    if (!status || (state === "done" && changedOn < period.from)) return [];
    const name = priority ? `[${priority}] ${title}` : title;
    const base = { origin: "task", day: updates.at(-1)?.day ?? period.from } as const;
    const note = updates.findLast((update) => update.note)?.note ?? "";
    const told = joined([withAside(name, t(...STATUS_WORDS[status]), t), note], t);
    const work: Jotting = { ...base, field: "work", text: told, silent: isOpen(state) && updates.length === 0 };
    const deadline = due && due > period.to ? t(`${due} 前`, `by ${due}`) : "";
    const plan: Jotting = { ...base, field: "plan", text: joined([name, deadline], t) };
    const justGiven = openedOn >= period.to && work.silent;
    return [...(justGiven ? [] : [work]), ...(isOpen(state) ? [plan] : [])];
  });
}

/** For a brief: only what moved in the week. A task that is merely open is no progress. */
export const moveJottings = (own: OwnTasks, t: Translate): Jotting[] =>
  own.tasks.flatMap(({ title, events }) =>
    updatesOf(events, own).flatMap(({ day, note, after }): Jotting[] => {
      const status = AS_REPORTED[after.state];
      if (!status || (!note && status !== "done" && status !== "blocked")) return [];
      const word = status === "not_done" ? "" : t(...STATUS_WORDS[status]);
      return [{ origin: "task", day, field: "work", text: joined([withAside(title, word, t), note], t) }];
    }),
  );
