import type { Source, Turn } from "./types";

/** A turn's words, one piece a line. */
export const turnText = (turn: Turn): string => turn.pieces.map((piece) => piece.text).join("\n");

/** Names as written, in order of first appearance. Only talk has speakers. */
export function speakersOf(source: Source): string[] {
  if (!("turns" in source)) return [];
  return [...new Set(source.turns.flatMap((turn) => turn.speaker ?? []))];
}
