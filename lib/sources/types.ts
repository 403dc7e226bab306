import type { Day } from "@/lib/language/days";
import type { Person } from "@/lib/language/person";
import type { Phrase } from "@/lib/language/phrase";
import type { Priority, Status } from "@/lib/language/work";

export const SOURCE_KINDS = ["transcript", "chat", "notes", "report", "minutes", "roster"] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** An upload. `name` keeps its folders, and is unique within a meeting. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

/** Words that stand verbatim on one line of a source's text. Lines count from 1. */
export interface Piece {
  line: number;
  text: string;
}

/** What one speaker said without interruption. */
export interface Turn {
  /** As written; null when unknown. */
  speaker: string | null;
  pieces: Piece[];
  /** The day of a chat message, when the chat gives one. */
  day: Day | null;
  /** What the chat shows in place of a full date: 3/24, 昨天. */
  stamp?: string;
  /** What this turn replies to. The words are the quoted person's. */
  quoted?: { speaker: string | null; text: string };
}

/** One entry of a weekly report, with its sub-points. */
export interface ReportEntry {
  title: string;
  detail: string;
  priority: Priority | null;
  status: Status | null;
  /** The deadline as written, or empty. */
  dueWords: string;
  pieces: Piece[];
}

export interface Report {
  author: string | null;
  /** False for plain prose, whose fields are only the reader's best guess. */
  structured: boolean;
  done: ReportEntry[];
  doing: ReportEntry[];
  problems: ReportEntry[];
  next: ReportEntry[];
  /** Lines that fit no field. */
  other: Piece[];
}

export interface PromisedTask {
  title: string;
  goal: string;
  owners: string[];
  priority: Priority | null;
  due: Day | null;
  dueWords: string;
  pieces: Piece[];
}

export interface PastProblem {
  title: string;
  description: string;
  owners: string[];
  pieces: Piece[];
}

export interface RosterEntry extends Person {
  email: string;
  feishuId: string;
}

interface SourceBase {
  name: string;
  /** What line numbers count in: a text file's decoded text, or the text taken out of any other file. */
  text: string;
  /** Null when neither the text nor the file name gives a full date. */
  date: Day | null;
  /** What had to be guessed, and how to put it right. */
  warning?: Phrase;
  /** System lines and placeholders that were left out. */
  filtered: Piece[];
}

export interface TalkSource extends SourceBase {
  kind: "transcript" | "chat" | "notes";
  turns: Turn[];
}

export interface ReportSource extends SourceBase {
  kind: "report";
  /** One for each person in the file. */
  reports: Report[];
}

export interface MinutesSource extends SourceBase {
  kind: "minutes";
  number: number | null;
  attendees: string[];
  recorder: string;
  tasks: PromisedTask[];
  problems: PastProblem[];
}

export interface RosterSource extends SourceBase {
  kind: "roster";
  members: RosterEntry[];
}

export type Source = TalkSource | ReportSource | MinutesSource | RosterSource;

/** A file's name and text. Tables of Word files and spreadsheets appear in it as Markdown rows. */
export type TextFile = Pick<SourceBase, "name" | "text">;

/** What a person said about a file that was taken for something else. */
export interface Correction {
  kind?: SourceKind;
  author?: string;
  /** The days of a chat to keep. */
  from?: Day;
  to?: Day;
}

export type Reading = { file: InputFile; source: Source } | { file: InputFile; refusal: Phrase };
