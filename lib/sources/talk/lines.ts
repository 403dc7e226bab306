import type { Day } from "@/lib/language/days";
import type { Piece } from "../types";

/** A line that is not blank, trimmed, with what its white space said. */
export interface Line extends Piece {
  afterBlank: boolean;
  indented: boolean;
}

/** One stamped message or cue, before cleaning and merging. */
export interface Message {
  speaker: string | null;
  day: Day | null;
  stamp?: string;
  body: Line[];
}

/** Zero-width and direction marks that apps put before a line. */
const INVISIBLE_START = /^[\s\u200b\u200e\u200f\u202a-\u202e]+/;

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  text.split("\n").forEach((raw, i) => {
    const words = raw.replace(INVISIBLE_START, "").trimEnd();
    if (words) lines.push({ line: i + 1, text: words, afterBlank, indented: /^\s/.test(raw) });
    afterBlank = !words;
  });
  return lines;
}

/** The same line with only part of its words, or nothing when that part is blank. */
export const partOf = (line: Line, words: string): Line[] => (words.trim() ? [{ ...line, text: words.trim() }] : []);

export const pieceOf = ({ line, text }: Piece): Piece => ({ line, text });

/** Headers and system lines are short. Skipping longer lines keeps every pattern's cost bounded. */
export const matchesShort = (patterns: readonly RegExp[], text: string): boolean =>
  text.length <= 300 && patterns.some((pattern) => pattern.test(text));
