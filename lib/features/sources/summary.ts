import type { Day } from "@/lib/language/days";
import { speakersOf } from "@/lib/sources/turns";
import type { Piece, Source } from "@/lib/sources/types";

const SHOWN_FILTERED = 200;

/** What a source was taken for, small enough to list. */
export interface SourceSummary {
  date: Day | null;
  warning?: Source["warning"];
  /** Its speakers, its authors or its members. */
  people: string[];
  /** Its turns, entries, tasks or members. */
  count: number;
  /** The days that a chat covers. */
  days: Day[];
  filteredCount: number;
  filtered: Piece[];
}

function particulars(source: Source): Pick<SourceSummary, "people" | "count"> & { days?: Day[] } {
  switch (source.kind) {
    case "report":
      return {
        people: source.reports.map(({ author }) => author ?? ""),
        count: source.reports.flatMap(({ done, doing, problems, next }) => [done, doing, problems, next].flat()).length,
      };
    case "minutes":
      return { people: [], count: source.tasks.length };
    case "roster":
      return { people: source.members.map(({ name }) => name), count: source.members.length };
    default: {
      const days = [...new Set(source.turns.flatMap(({ day }) => day ?? []))].sort();
      return { people: speakersOf(source), count: source.turns.length, days };
    }
  }
}

export const summarize = (source: Source): SourceSummary => ({
  date: source.date,
  warning: source.warning,
  days: [],
  filteredCount: source.filtered.length,
  filtered: source.filtered.slice(0, SHOWN_FILTERED),
  ...particulars(source),
});
