import type { Item } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";
import type { Chunk } from "../chunks";
import type { Finding } from "./finding";
import type { Line, Talk } from "./meeting";

export interface Scan {
  topics: string[];
  /** What the chunk was about, in a sentence or two. May be empty. */
  gist: string;
  findings: Finding[];
}

/** The parts of the minutes that are composed, each on its own. */
export const PARTS = ["progress", "tasks", "problems", "decisions", "overview"] as const;
export type Part = (typeof PARTS)[number];

export interface Edit {
  id: string;
  changes: Partial<Pick<Finding, "title" | "detail" | "status">>;
  flags?: Finding["flags"];
  /** For a problem: the tasks and decisions that answer it. */
  solvedBy?: string[];
}

/** A patch on a part's findings. One that it does not name stands as it is, so none is lost by being forgotten. */
export interface Verdict {
  merges: string[][];
  /** An edit to any finding of a merged set applies to the set. */
  edits: Edit[];
  drops: { id: string; reason: Phrase }[];
  /** Written from the whole meeting: its topics and its summary. */
  added: Finding[];
}

export const NO_CHANGE: Verdict = { merges: [], edits: [], drops: [], added: [] };

export const DROP_REASONS = {
  cancelled: ["后来取消或改了", "Cancelled or reversed later"],
  joke: ["是玩笑或假设", "A joke or a supposition"],
  finished: ["会上已经解决", "Already dealt with"],
  minor: ["是细节或没有定论，不必写入", "A detail, or never settled"],
} satisfies Record<string, Phrase>;

export interface Material {
  findings: Finding[];
  scans: Scan[];
}

/** What reads for meaning: a model, or the built-in rules. */
export interface Engine {
  chunksOf(talk: Talk): Chunk<Line>[];
  scan(chunk: Chunk<Line>, onFindings: (soFar: Finding[]) => void): Promise<Scan>;
  /** Reads a report that has no clear structure, in place of its reader's guess. */
  readProse(chunk: Chunk<Line>, guessed: Finding[]): Promise<Scan>;
  compose(part: Part, material: Material): Promise<Verdict>;
}

/** What a rewrite works from. */
export interface Brief {
  /** The scope's items as they stand. */
  items: Item[];
  kinds: Finding["kind"][];
  lines: Line[];
  instruction: string;
  member?: string;
  /** Set when the scope is one item, so that nothing can be added beside it. */
  itemId?: string;
}

/** A patch on a brief's items. */
export interface Revision {
  changes: { id: string; to: Finding }[];
  additions: Finding[];
  drops: Verdict["drops"];
}
