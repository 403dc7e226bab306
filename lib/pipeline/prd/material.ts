import type { Evidence, Item } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { Language, Phrase } from "@/lib/language/phrase";
import type { Model } from "@/lib/model/types";
import { withDays } from "@/lib/sources/turns";
import type { TalkSource } from "@/lib/sources/types";
import { tokensOf } from "../chunks";
import { evidenceOf } from "../evidence";
import type { Line, Meeting } from "../minutes/meeting";
import { windowsFor } from "../minutes/windows";
import { segmentsOf } from "../segments";

/** An idea, and all that is known of it. */
export interface Brief {
  title: string;
  language: Language;
  /** The day it was captured. */
  day: Day;
  due: Day | null;
  /** The idea as typed, what the meeting said of it, and the answers. */
  sources: TalkSource[];
  members: string[];
  /** Every skill that someone in the team has. */
  skills: string[];
}

/** Who the idea's own words are put down to. */
export const PROPOSER: Phrase = ["提出人", "Proposer"];

export interface Remark {
  speaker: string | null;
  text: string;
  day?: Day | null;
}

/** Words that came from no file, as a source, so that they are cited and opened like any other. */
export function writtenSource(name: string, date: Day | null, remarks: Remark[]): TalkSource {
  const lines: string[] = [];
  const turns = remarks.map(({ speaker, text, day = null }) => {
    if (speaker) lines.push(speaker.replace(/\s+/g, " "));
    const said = text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
    const pieces = said.map((line) => ({ line: lines.push(line), text: line }));
    lines.push("");
    return { speaker, pieces, day };
  });
  return { kind: "notes", name, text: lines.join("\n"), date, filtered: [], turns };
}

export const linesIn = (sources: TalkSource[], copiedOn?: Day): Line[] =>
  sources.flatMap((source) =>
    segmentsOf(copiedOn ? withDays(source, copiedOn) : source).map((segment) => ({
      ...segment,
      day: segment.day ?? source.date,
      words: segment.text,
    })),
  );

/** Prompts number lines from 1. A number that is no line cites nothing. */
export const citedBy = (numbers: (number | undefined)[] | undefined, lines: Line[]): Line[] =>
  lines.filter((_, at) => numbers?.includes(at + 1));

/** A talk this short is kept whole. */
const WHOLE_TOKENS = 2000;

const within = (evidence: Evidence[]) => (line: Line) =>
  evidence.some(
    ({ source, lines: [first, last] }) => source === line.source && line.line >= first && line.line <= last,
  );

/**
 * What a meeting said about an idea: the lines it was taken from, their surroundings and those that its words find.
 * What was said as feedback on a person is left out, since a PRD is read by the whole team.
 */
export function excerptOf(
  meeting: Meeting,
  { text, evidence, minutes }: { text: string; evidence: Evidence[]; minutes: Item[] },
  model: Model | null,
): Remark[] {
  const cited = evidenceOf(meeting.lines.filter(within(evidence)));
  const origin: Item = { id: "", kind: "entry", chapter: "", fields: { text }, evidence: cited, flags: [] };
  const lines =
    tokensOf(meeting.lines) <= WHOLE_TOKENS
      ? meeting.lines
      : windowsFor({ items: [origin], index: [], instruction: text }, meeting, model);
  const feedback = minutes.filter(({ kind }) => kind === "feedback").flatMap((item) => item.evidence);
  const isFeedback = (line: Line) =>
    within(feedback)(line) && feedback.some(({ quote }) => quote.includes(line.text) || line.text.includes(quote));
  return lines.filter((line) => !isFeedback(line)).map(({ speaker, words, day }) => ({ speaker, text: words, day }));
}
