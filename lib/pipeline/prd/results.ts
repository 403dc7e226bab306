import type { TalkSource } from "@/lib/sources/types";
import { tokensOf } from "../chunks";
import type { Line } from "../minutes/meeting";
import { searchIn } from "../search";
import { linesIn, writtenSource } from "./material";

/** What came of a subtask: its owner's notes, and the text of its deliverable. */
export interface Result {
  title: string;
  owner: string;
  cancelled: boolean;
  notes: string[];
  delivered: string[];
}

export const resultsSource = (name: string, results: Result[]): TalkSource =>
  writtenSource(
    name,
    null,
    results
      .filter(({ cancelled }) => !cancelled)
      .map(({ title, notes, delivered }) => ({ speaker: title, text: [...notes, ...delivered].join("\n") })),
  );

/** The results' lines in order. When they exceed the room, those that bear on the query are kept. */
export function resultLines(results: Result[], query: string, room: number, name = ""): Line[] {
  const lines = linesIn([resultsSource(name, results)]);
  const relevant = searchIn(lines, ({ text }) => text)(query).map(({ passage }) => passage);
  let left = room;
  const kept = new Set(
    [...new Set([...relevant, ...lines])].filter((line) => {
      left -= tokensOf([line]);
      return left >= 0;
    }),
  );
  return lines.filter((line) => kept.has(line));
}
