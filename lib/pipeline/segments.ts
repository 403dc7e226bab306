import type { Day } from "@/lib/language/days";
import { sentencesOf } from "@/lib/language/sentences";
import { estimateTokens } from "@/lib/language/tokens";
import type { TalkSource, Turn } from "@/lib/sources/types";

/** A sentence or a few short ones, verbatim from one line: the unit that is numbered in prompts and quoted. */
export interface Segment {
  source: string;
  line: number;
  text: string;
  speaker: string | null;
  /** Counts the source's turns. */
  turn: number;
  day: Day | null;
  /** On the first segment of a reply. */
  quoted?: Turn["quoted"];
}

const SEGMENT_TOKENS = 70;
const LONGEST_SENTENCE = 160;

function partsOf(text: string): string[] {
  if (estimateTokens(text) <= SEGMENT_TOKENS) return [text];
  const parts = [""];
  for (const sentence of sentencesOf(text, LONGEST_SENTENCE)) {
    const joined = parts.at(-1) + sentence;
    if (estimateTokens(joined) <= SEGMENT_TOKENS) parts[parts.length - 1] = joined;
    else parts.push(sentence);
  }
  return parts;
}

export function segmentsOf({ name, turns }: Pick<TalkSource, "name" | "turns">): Segment[] {
  return turns.flatMap(({ speaker, pieces, day, quoted }, turn) =>
    pieces
      .flatMap(({ line, text }) => partsOf(text).map((part) => ({ line, text: part.trim() })))
      .filter(({ text }) => text)
      .map((part, i) => ({ ...part, source: name, speaker, turn, day, ...(i === 0 && quoted && { quoted }) })),
  );
}
