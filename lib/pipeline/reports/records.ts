import type { Evidence } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import { fold } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import { saysNothing } from "@/lib/sources/report/labels";
import { isSmallTalk } from "@/lib/sources/report/prose";
import type { Piece } from "@/lib/sources/types";
import { quotesOf } from "../evidence";
import { clausesOf, fieldOf, fieldOfLabel, PLANNED, withoutStop } from "./cues";
import type { ReportField } from "./fields";
import { happenedOn, isAhead } from "./happened";

/** One thing that somebody wrote about their work. */
export interface WorkRecord {
  /** When it happened, which need not be when it was written. */
  day: Day;
  text: string;
  field: ReportField;
  evidence: Evidence[];
  /** Its field is certain, and it is never left out: a ledger task, or an entry of a submitted report. */
  listed?: boolean;
  /** A task of which the ledger has heard nothing in the period. */
  silent?: boolean;
}

const LONGEST_RECORD = 300;
export const BULLET = /^(?:[-*•·]\s+|\d\d?(?:[、)）]|\.(?!\d))\s*|[①-⑳]\s*)/;
const NEXT_NUMBER = /(?<=[\s。])(?=\d\d?(?:[、)）]|\.(?!\d)))|(?=[②-⑳])/;
const ANNOUNCES = /^[^，。]{0,14}(?:周报|report)(?:如下)?[:：]$/i;
const LABELLED = /^([^:：]{1,16}[:：]|【[^】]{1,14}】)(.*)$/;

/** A sentence that turns from what was done to what is planned is two things. */
function turningPoints(sentence: string): string[] {
  const clauses = clausesOf(sentence);
  const turn = clauses.findIndex((clause) => PLANNED.test(fold(clause)));
  return turn > 0 ? [clauses.slice(0, turn).join(""), clauses.slice(turn).join("")] : [sentence];
}

const partsOf = (text: string): string[] =>
  (BULLET.test(text) ? text.split(NEXT_NUMBER) : [text])
    .flatMap((item) => sentencesOf(item.trim().replace(BULLET, ""), LONGEST_RECORD))
    .flatMap(turningPoints)
    .map(withoutStop)
    .filter((part) => /[\p{L}\d]/u.test(part) && !saysNothing(part) && !isSmallTalk(part));

/** The field that a line opens, if it does, and its words besides. */
function headed(line: string): { field: ReportField | null; words: string } {
  const plain = line.replace(BULLET, "");
  const whole = fieldOfLabel(plain);
  if (whole && /^[^:：]*[:：]?$/.test(plain) && !/】./.test(plain)) return { field: whole, words: "" };
  const [, label = "", words = ""] = LABELLED.exec(plain) ?? [];
  const field = fieldOfLabel(label);
  return field ? { field, words: words.trim() } : { field: null, words: line };
}

/** 本周工作：…；下周计划：… is two lines written as one. */
function apartAtHeadings({ line, text }: Piece): Piece[] {
  const texts: string[] = [];
  for (const clause of clausesOf(text)) {
    const opens = /[:：]|】/.test(clause) && headed(clause.trim()).field;
    texts.push(opens ? clause : (texts.pop() ?? "") + clause);
  }
  return texts.map((part) => ({ line, text: part }));
}

/** Cuts one note or message into records. A heading holds for the lines under it, and so does a date on its own line. */
export function recordsIn(source: string, pieces: Piece[], writtenOn: Day): WorkRecord[] {
  let heading: ReportField | null = null;
  let headingDay = writtenOn;
  return pieces.flatMap(apartAtHeadings).flatMap(({ line, text }) => {
    const { field, words } = headed(text.trim());
    heading = field ?? heading;
    if (!field && /周报|report|[:：]$/i.test(text)) headingDay = happenedOn(text.trim(), writtenOn) ?? headingDay;
    if (ANNOUNCES.test(text.trim())) return [];
    let day = headingDay;
    return partsOf(words).map((part): WorkRecord => {
      const ahead = isAhead(part, writtenOn);
      day = ahead ? writtenOn : (happenedOn(part, writtenOn) ?? day);
      const own = ahead ? "plan" : fieldOf(part);
      const evidence = quotesOf(source, [{ line, text: part }]);
      return { day, text: part, field: heading && (own !== "plan" || heading !== "work") ? heading : own, evidence };
    });
  });
}

export const inOrder = (records: WorkRecord[]): WorkRecord[] => records.toSorted((a, b) => a.day.localeCompare(b.day));

/** As a prompt shows them: numbered from 1. */
export const numbered = (records: WorkRecord[]): string[] =>
  records.map(({ day, field, listed, text }, at) => `${at + 1} ${day.slice(5)} ${listed ? `(${field}) ` : ""}${text}`);

export const cited = <T>(numbers: number[], among: T[]): T[] =>
  [...new Set(numbers)].flatMap((number) => among[number - 1] ?? []);
