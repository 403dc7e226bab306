import type { Evidence } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { GlossaryEntry, Person } from "@/lib/language/person";
import type { Language } from "@/lib/language/phrase";
import type { Priority, Status } from "@/lib/language/work";
import type { Source } from "@/lib/sources/types";

/** A task that was open on the meeting's day. */
export interface OpenTask {
  id: string;
  title: string;
  goal: string;
  owners: string[];
  priority: Priority | null;
  due: Day | null;
  /** Where it was promised. */
  evidence: Evidence[];
  /** The owner's own latest word on it since the last meeting. It counts when no report mentions the task. */
  update?: { status: Status; note: string };
}

export interface MinutesInput {
  sources: Source[];
  /** The team's roster. When empty, it comes from a roster among the sources, or from speakers and authors. */
  members: (Person & { owesReport: boolean })[];
  /** For this meeting only: a speaker or owner as written, and who they are. Null is "not a member". */
  speakers: Record<string, string | null>;
  glossary: GlossaryEntry[];
  /** Null to follow the sources. */
  language: Language | null;
  /** The meeting's day as a person gave it. Null to take it from the sources, and failing that `today`. */
  date: Day | null;
  today: Day;
  /** Monday is 1. Null when the team meets on the weekday of this meeting. */
  meetingWeekday: number | null;
  /** From the ledger. Tasks in uploaded last minutes are reconciled with these. */
  openTasks: OpenTask[];
  /** What the last published meeting left behind. */
  previous: { number: number | null; problems: { title: string; owners: string[] }[] } | null;
  recorder: string;
}

/** A meeting known only by its files: no team, no ledger. */
export const inputOf = (sources: Source[], today: Day): MinutesInput => ({
  sources,
  members: [],
  speakers: {},
  glossary: [],
  language: null,
  date: null,
  today,
  meetingWeekday: null,
  openTasks: [],
  previous: null,
  recorder: "",
});
