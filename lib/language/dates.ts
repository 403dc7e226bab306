import { type Day, makeDay } from "./days";
import { fold, matchesOf, pattern } from "./fold";
import { numberOf } from "./numbers";

const MONTHS = "january february march april may june july august september october november december".split(" ");

export const MONTH_NAME = `(?:${MONTHS.join("|")}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\.?)(?![a-z])`;

/** From 1, for digits, Chinese numerals or an English name. */
export const monthOf = (written: string): number =>
  MONTHS.findIndex((name) => name.startsWith(written.slice(0, 3))) + 1 || (written === "元" ? 1 : numberOf(written));

const YEAR = String.raw`(?<y>(?:19|20)\d\d)`;
const NUMERAL = String.raw`(?:\d{1,2}|[一二三四五六七八九十]{1,3})`;
const ORDINAL = String.raw`(?<d>\d{1,2})(?:st|nd|rd|th)?`;

const SPELLINGS = [
  pattern("g")`(?<!\d)${YEAR}(?<s>[-/._])(?<m>\d\d?)\k<s>(?<d>\d\d?)(?!\d)`,
  pattern(
    "g",
  )`(?<!\d)(?<y>(?:19|20)?\d\d|二[〇零○][〇零○一二三四五六七八九]{2}) ?年 ?(?<m>${NUMERAL}|元) ?月 ?(?<d>${NUMERAL})(?!\d)`,
  pattern(
    "g",
  )`(?<!\d|\d\.\d{0,3}(?=\d{9}))(?<y>20\d\d)(?<m>\d\d)(?<d>\d\d)(?:(?:[01]\d|2[0-3])(?:[0-5]\d){1,2})?(?!\d)`,
  pattern("g")`\b(?<m>${MONTH_NAME})[ _-]?${ORDINAL}(?:, ?|[ _-])${YEAR}(?!\d)`,
  pattern("g")`(?<!\d)${ORDINAL}(?: of |[ _-])?(?<m>${MONTH_NAME}),?[ _-]?${YEAR}(?!\d)`,
  pattern("g")`(?<![\d.])(?<m>\d\d?)(?<s>[-/])(?<d>\d\d?)\k<s>${YEAR}(?!\d)`,
  pattern("g")`(?<![\d.])(?<d>\d\d?)(?<s>[-/.])(?<m>\d\d?)\k<s>${YEAR}(?!\d)`,
];

export interface WrittenDate {
  index: number;
  end: number;
  day: Day;
}

/** Every date that has a year, in order. 03/04/2026 comes month first, and then day first. */
export function datesIn(text: string): WrittenDate[] {
  const folded = fold(text);
  return SPELLINGS.flatMap((spelling) => matchesOf(folded, spelling))
    .flatMap(({ 0: words, index, groups: { y = "", m = "", d = "" } = {} }) => {
      const day = makeDay(numberOf(y) + (y.length === 2 ? 2000 : 0), monthOf(m), numberOf(d));
      return day ? [{ index, end: index + words.length, day }] : [];
    })
    .sort((a, b) => a.index - b.index);
}

/** The first date with a year in a text or a file name. */
export const findDate = (text: string): Day | null => datesIn(text)[0]?.day ?? null;
