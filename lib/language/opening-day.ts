import { dayOfWeek } from "./calendar";
import { datesIn, MONTH_NAME, monthOf } from "./dates";
import { addDays, type Day, makeDay, weekdayOf } from "./days";
import { fold } from "./fold";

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
  [
    new RegExp(`^(?:\\w+day, )?(${MONTH_NAME}) (\\d\\d?)(?:st|nd|rd|th)`),
    ([month = "", date = ""], from) => lastDate(String(monthOf(month)), date, from),
  ],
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
  [
    /^(\d\d?)(?:\/(?=\d\d?(?:[:,]| \d\d?:))|[-/.](?=\d\d?$))(\d\d?)/,
    ([month = "", date = ""], from) => lastDate(month, date, from),
  ],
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
