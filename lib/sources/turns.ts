import { addDays, type Day } from "@/lib/language/days";
import { openingDay } from "@/lib/language/opening-day";
import type { Source, TalkSource, Turn } from "./types";

/** A turn's words, one piece a line. */
export const turnText = (turn: Turn): string => turn.pieces.map((piece) => piece.text).join("\n");

/** Names as written, in order of first appearance. Only talk has speakers. */
export function speakersOf(source: Source): string[] {
  if (!("turns" in source)) return [];
  return [...new Set(source.turns.flatMap((turn) => turn.speaker ?? []))];
}

/** A chat may run on past the day of its meeting. */
const DAYS_AHEAD = 30;

/** Gives a day to the messages that show only 3/24 or 昨天, by the day on which the chat was copied. */
export function withDays(source: TalkSource, copiedOn: Day): TalkSource {
  const dayOf = (stamp: string) => openingDay(stamp, /\d/.test(stamp) ? addDays(copiedOn, DAYS_AHEAD) : copiedOn)?.day;
  const days = new Map([...new Set(source.turns.map(({ stamp }) => stamp))].map((one) => [one, one && dayOf(one)]));
  return {
    ...source,
    turns: source.turns.map((turn) => ({ ...turn, day: turn.day ?? (days.get(turn.stamp) || null) })),
  };
}
