import type { Phrase } from "@/lib/language/phrase";

/**
 * Every kind of item and its fields. A field is plain text, and a missing one is empty.
 * `attendees`, `owners` and `solutions` hold one value a line; `date` and `due` hold a day.
 */
export const ITEM_FIELDS = {
  facts: ["date", "number", "attendees", "recorder"],
  /** An open or newly reported task: as promised, as reported (`progress`) and as said in the meeting. */
  progress: ["title", "owners", "priority", "due", "status", "promised", "progress", "said", "saidStatus", "outcome"],
  /** `solvedBy` is the id of the task whose owners and deadline the problem shows. */
  problem: ["title", "description", "solutions", "owners", "due", "solvedBy"],
  /** A problem of the last meeting; its `status` is `done` once solved. */
  pastProblem: ["title", "owners", "status"],
  /** `dueWords` is the deadline as it was said, whether or not it could be placed on a day. */
  task: ["title", "goal", "owners", "priority", "due", "dueWords"],
  /** A piece of a PRD's work. `after` holds the ids of the subtasks it waits for, one a line; `days` are working days. */
  subtask: ["title", "goal", "owners", "skills", "after", "days"],
  /** One thing that a member did (`status` is `done`) or is doing. */
  work: ["member", "status", "text"],
  feedback: ["member", "tone", "text"],
  decision: ["text"],
  topic: ["title", "text"],
  /** A list entry in a report or a PRD, grouped under `member` when it has one. */
  entry: ["member", "text"],
  paragraph: ["text"],
  /** The heading of a chapter that a person added. Its items name its id as their chapter. */
  heading: ["title"],
} as const;

export type ItemKind = keyof typeof ITEM_FIELDS;
export type Field = (typeof ITEM_FIELDS)[ItemKind][number];
export type Fields = Partial<Record<Field, string>>;

export const TONES = ["praise", "criticism", "advice"] as const;
export type Tone = (typeof TONES)[number];

export const TONE_WORDS: Record<Tone, Phrase> = {
  praise: ["表扬", "Praise"],
  criticism: ["批评", "Criticism"],
  advice: ["建议", "Advice"],
};

/** What publishing does with a task that was open. */
export const OUTCOMES = ["done", "carry", "drop"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Words found verbatim on those lines of the source with that name. */
export interface Evidence {
  source: string;
  lines: [number, number];
  quote: string;
}

/** `suggested` and `verbatim` only mark an item; every other code puts it in the review queue. */
export const FLAG_CODES = [
  "unsupported",
  "unsureName",
  "hedge",
  "conflict",
  "private",
  "suggested",
  "verbatim",
] as const;

/** Something that code or the model's check wants a person to look at. */
export interface Flag {
  code: (typeof FLAG_CODES)[number];
  reason: Phrase;
  field?: Field;
  /** The number that the quotes lack. */
  figure?: number;
}

export interface Item {
  id: string;
  kind: ItemKind;
  chapter: string;
  fields: Fields;
  evidence: Evidence[];
  flags: Flag[];
  /** The open task that this item continues. */
  taskId?: string;
  /** Found in one chunk, and not yet weighed against the rest of the meeting. */
  provisional?: boolean;
}

/** What an item is called. */
export const wordsOf = ({ fields }: Item): string => fields.title || fields.text || "";

export const listOf = (value: string | undefined): string[] => value?.split("\n").filter((line) => line.trim()) ?? [];

export const listField = (values: readonly string[]): string => values.join("\n");
