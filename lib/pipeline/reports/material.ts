import type { Day } from "@/lib/language/days";
import { termsOf } from "@/lib/language/likeness";
import { type Language, type Phrase, translator } from "@/lib/language/phrase";
import type { TalkSource } from "@/lib/sources/types";
import { quotesOf } from "../evidence";
import { corrected } from "./corrections";
import type { ReportField } from "./fields";
import { recordsIn, type WorkRecord } from "./records";
import { isIn, type Period } from "./weeks";

/** Something that a member wrote, or that the ledger holds of them, and the day it was written. */
export interface Jotting {
  origin: "note" | "request" | "task";
  day: Day;
  text: string;
  /** Set for a task, which is one record as it stands. */
  field?: ReportField;
  silent?: boolean;
}

/** What a personal report or a brief is written from. */
export interface Material {
  author: string;
  language: Language;
  period: Period;
  jottings: Jotting[];
  /** Word for word. Empty when a button was pressed. */
  request: string;
}

export const MATERIAL_NAME = "工作记录 Records.txt";

const ORIGIN_WORDS: Record<Jotting["origin"], Phrase> = {
  note: ["随手记", "Note"],
  request: ["请求", "Request"],
  task: ["任务", "Task"],
};

/** Each jotting takes a line for its day, its own lines, and an empty one. */
function laidOut(jottings: Jotting[]) {
  let line = 0;
  return jottings.map((jotting) => {
    const pieces = jotting.text.split("\n").map((text, at) => ({ line: line + 2 + at, text }));
    line += pieces.length + 2;
    return { ...jotting, pieces };
  });
}

/** The text that a report's evidence points into. */
export function materialSource(jottings: Jotting[], language: Language): TalkSource {
  const t = translator(language);
  const text = jottings.map(({ day, origin, text }) => `${day} ${t(...ORIGIN_WORDS[origin])}\n${text}\n`).join("\n");
  const turns = laidOut(jottings).map(({ day, pieces }) => ({ speaker: null, day, pieces }));
  return { name: MATERIAL_NAME, kind: "notes", text, date: null, filtered: [], turns };
}

/** What happened in the period, oldest first. A correction counts whenever it was written. */
export function recordsOf({ jottings, period }: Pick<Material, "jottings" | "period">): WorkRecord[] {
  const records = laidOut(jottings).flatMap(({ day, text, field, silent, pieces }): WorkRecord[] =>
    field
      ? [{ day, text, field, silent, listed: true, evidence: quotesOf(MATERIAL_NAME, pieces) }]
      : recordsIn(MATERIAL_NAME, pieces, day),
  );
  const inPeriod = corrected(records).filter(({ day }) => isIn(day, period));
  return [...new Map(inPeriod.map((record) => [`${record.field} ${record.text}`, record])).values()];
}

const essence = (text: string) => termsOf(text).join(" ");

/** A generated report that was pasted back is no evidence of anything. */
export const withoutGenerated = (jottings: Jotting[], generated: string[]): Jotting[] =>
  jottings.filter(({ text }) => !generated.some((report) => essence(text).includes(essence(report))));

/** Those that tell of the period, or correct what does. The others are needed only to see what each correction is about. */
export function bearingOn(period: Period, jottings: Jotting[]): Jotting[] {
  const used = new Set(
    recordsOf({ jottings, period }).flatMap(({ evidence }) => evidence.map(({ lines }) => lines[0])),
  );
  const bears = laidOut(jottings).map(({ pieces }) => pieces.some(({ line }) => used.has(line)));
  return jottings.filter((_, at) => bears[at]);
}
