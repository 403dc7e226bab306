import { dayOfWeek } from "@/lib/language/calendar";
import { datesIn } from "@/lib/language/dates";
import { addDays, type Day, daysBetween, makeDay, mondayOf, weekdayOf } from "@/lib/language/days";
import { findDeadlines } from "@/lib/language/deadlines";
import { fold, pattern } from "@/lib/language/fold";

const WEEKDAYS = ["一|mon", "二|tue", "三|wed", "四|thu", "五|fri", "六|sat", "日|天|sun"];
const WEEKDAY = "[一二三四五六日天](?![个件次篇直共些])|(?:mon|tues|wednes|thurs|fri|satur|sun)day";
/** A whole week is placed on its Friday, which every team's period for that week holds. */
const FRIDAY = 5;

const weekdayIn = (word: string): number =>
  WEEKDAYS.findIndex((names) => new RegExp(`^(?:${names})`).test(word)) + 1 || FRIDAY;

/** The latest such date that is not in the future. */
function lastDate(month: string, date: string, from: Day): Day | null {
  const days = [0, 1].map((back) => makeDay(Number(from.slice(0, 4)) - back, Number(month), Number(date)));
  return days.find((day) => day !== null && day <= from) ?? null;
}

const PAST: [RegExp, (parts: string[], from: Day) => Day | null][] = [
  [/^(?:今[天日早晚]|today\b)/, (_, from) => from],
  [/^(?:昨[天日晚]|yesterday\b)/, (_, from) => addDays(from, -1)],
  [/^前天/, (_, from) => addDays(from, -2)],
  [
    new RegExp(`^(上{1,2})个?(?:周|星期|礼拜)(${WEEKDAY})?`),
    ([back = "", weekday = ""], from) => dayOfWeek(from, -back.length, weekdayIn(weekday)),
  ],
  [/^last week\b/, (_, from) => dayOfWeek(from, -1, FRIDAY)],
  [
    new RegExp(`^(?:周|星期|礼拜|on |last |)((?<=[周期拜 ])(?:${WEEKDAY})|(?=[a-z])(?:${WEEKDAY}))`),
    ([weekday = ""], from) => addDays(from, -((weekdayOf(from) - weekdayIn(weekday) + 7) % 7)),
  ],
  [/^(\d\d?) ?月 ?(\d\d?) ?[日号]?/, ([month = "", date = ""], from) => lastDate(month, date, from)],
  [/^(\d\d?)\/(\d\d?)(?=[:,]| \d\d?:)/, ([month = "", date = ""], from) => lastDate(month, date, from)],
];

/** The day that a text opens with, read backwards from the day it was written, and the words after it. */
export function openingDay(text: string, writtenOn: Day): { day: Day; rest: string } | null {
  const [date] = datesIn(text);
  if (date?.index === 0) return { day: date.day, rest: text.slice(date.end).replace(/^[日号]/, "") };
  const folded = fold(text);
  for (const [words, place] of PAST) {
    const match = words.exec(folded);
    const day = match && place(match.slice(1), writtenOn);
    if (match && day) return { day, rest: text.slice(match[0].length) };
  }
  return null;
}

const LATE = /^(?:[【[(]|补(?:交|记|发|充|上)?(?:一下|一条)?[:, ]?|我们?)+/;
const NAMES_A_REPORT = /^的?(?:周报|工作|进展)/;
/** After these the date belongs to a thing, or is a deadline: 上周遗留的问题, 周五前. */
const NOT_WHEN = pattern("")`
  ^(?:[之以]?前|截止|要|再|将|会(?!上)|计划|遗留|以来|开始|起|'s|[^,。]{0,4}的(?![时过]))`;
const THIS_WEEK = /[本这]个?(?:周|星期)|今[天日]|昨[天日]|this week|today|yesterday/;
/** Further back than this, a date with no year is more likely one that is still to come. */
const FURTHEST_DAYS = 300;

const NEAREST_DAYS = 90;

/** Whether a sentence opens with a day that is still to come. A bare weekday that has passed this week is not one. */
export function isAhead(sentence: string, writtenOn: Day): boolean {
  const [{ index, words = "", day } = {}] = findDeadlines(sentence, { saidOn: writtenOn, nextMeeting: null });
  if (index !== 0 || !day || day <= writtenOn || /了|完成?$|[过好]$|ed\b/.test(sentence)) return false;
  return (
    mondayOf(day) === mondayOf(writtenOn) || (/前|\d|by /i.test(words) && daysBetween(writtenOn, day) < NEAREST_DAYS)
  );
}

/** When the thing that a sentence tells of happened, if the sentence says so. */
export function happenedOn(sentence: string, writtenOn: Day): Day | null {
  const words = sentence.slice(LATE.exec(fold(sentence))?.[0].length);
  if (/^(?:[本这]个?(?:周|星期)|this week)/.test(fold(words))) return writtenOn;
  const { day, rest = "" } = openingDay(words, writtenOn) ?? {};
  if (!day || day > writtenOn) return null;
  if (daysBetween(day, writtenOn) > FURTHEST_DAYS && datesIn(words)[0]?.index !== 0) return null;
  const after = fold(rest);
  if (THIS_WEEK.test(after)) return writtenOn;
  return NOT_WHEN.test(after) && !NAMES_A_REPORT.test(after) ? null : day;
}
