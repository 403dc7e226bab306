import { type Day, nextWeekday, weekdayOf } from "@/lib/language/days";
import { applyGlossary } from "@/lib/language/glossary";
import { languageOf } from "@/lib/language/language-of";
import type { Person } from "@/lib/language/person";
import { type Language, Refusal } from "@/lib/language/phrase";
import { withDays } from "@/lib/sources/turns";
import type { TalkSource } from "@/lib/sources/types";
import { withoutFillers } from "../fillers";
import { type Hit, searchIn } from "../search";
import { type Segment, segmentsOf } from "../segments";
import type { MinutesInput } from "./input";
import { type Names, namesIn, peopleOf } from "./people";
import { givenRoster, meetingDayOf, reportsIn, talkIn } from "./sources";

/** A segment whose speaker has the roster's spelling. */
export interface Line extends Segment {
  /** The text as it is read: no fillers, and the glossary applied. */
  words: string;
}

export interface Talk {
  kind: TalkSource["kind"];
  lines: Line[];
}

/** What code knows of a meeting before anything is read for its meaning. */
export interface Meeting {
  input: MinutesInput;
  day: Day;
  nextMeeting: Day;
  language: Language;
  people: MinutesInput["members"];
  /** Empty when `people` is only proposed. Scans see this one, since a late report can change a proposal. */
  roster: Person[];
  names: Names;
  talks: Talk[];
  /** Every line of every talk, in spoken order. */
  lines: Line[];
  search(query: string): Hit<Line>[];
}

export function linesOf(source: Pick<TalkSource, "name" | "turns">, input: MinutesInput, names: Names): Line[] {
  const spelled = (written: string | null) => written && names.spelled(written);
  return segmentsOf(source).map((segment) => ({
    ...segment,
    speaker: spelled(segment.speaker),
    quoted: segment.quoted && { ...segment.quoted, speaker: spelled(segment.quoted.speaker) },
    words: withoutFillers(applyGlossary(segment.text, input.glossary)),
  }));
}

export function meetingOf(input: MinutesInput): Meeting {
  const roster = givenRoster(input);
  const rosterNames = namesIn(roster, input);
  const day = meetingDayOf(input);
  const talks = talkIn(input)
    .map((source) => ({ kind: source.kind, lines: linesOf(withDays(source, day), input, rosterNames) }))
    .filter(({ lines }) => lines.length > 0);
  const lines = talks.flatMap((talk) => talk.lines);
  const reports = reportsIn(input);
  if (lines.length === 0 && reports.length === 0) {
    throw new Refusal(
      "没有可以整理的内容。请添加会议转写、周报，或粘贴聊天的文字（图片和合并转发的记录读不到）。",
      "There is nothing to write minutes from. Add a transcript or weekly reports, or paste the chat's text (pictures and forwarded histories cannot be read).",
    );
  }
  const people = peopleOf(input);
  const written = lines.length > 0 ? lines : reports.map(({ source }) => source);
  let search: Meeting["search"] | undefined;
  return {
    input,
    day,
    nextMeeting: nextWeekday(day, input.meetingWeekday ?? weekdayOf(day)),
    language: input.language ?? languageOf(written.map(({ text }) => text).join("\n")),
    people,
    roster,
    names: namesIn(people, input),
    talks,
    lines,
    search(query) {
      search ??= searchIn(lines, ({ words }) => words);
      return search(query);
    },
  };
}
