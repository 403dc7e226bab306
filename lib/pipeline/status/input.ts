import type { Day } from "@/lib/language/days";
import type { Language, Phrase } from "@/lib/language/phrase";
import type { Report } from "@/lib/sources/types";
import type { Folded, TaskEvent } from "../ledger/fold";
import type { Period } from "../reports/weeks";

export interface TrackedTask extends Folded {
  id: string;
  parentId?: string | null;
  events: TaskEvent[];
}

interface Happening {
  /** The same in every run. */
  id: string;
  day: Day;
  /** Orders one day's inputs, in milliseconds. 0 when only the day is known. */
  at: number;
  /** A name on the roster, where there is one. */
  who: string;
}

/** One thing that came in. `unused` is one that could not be read or has nothing to do with tasks. */
export type Input = Happening &
  (
    | { kind: "update"; taskId: string; event: TaskEvent }
    | { kind: "meeting"; title: string }
    | { kind: "report"; report: Report; mailed: boolean }
    | { kind: "reply"; text: string; aboutTasks: string[] }
    | { kind: "unused"; what: Phrase; why: Phrase }
  );

/** Stage 1: everything of the period, neither sorted out nor judged. */
export interface Collected {
  language: Language;
  title: string;
  period: Period;
  /** As they stood at the period's end: the open ones, and those that ended in it. */
  tasks: TrackedTask[];
  inputs: Input[];
  /** The keys of claims that a person has accepted or turned down. */
  settled: string[];
  /** Limits the report to these tasks. */
  only?: string[];
}

export const inOrder = (a: Happening, b: Happening): number =>
  a.day.localeCompare(b.day) || a.at - b.at || a.id.localeCompare(b.id);
