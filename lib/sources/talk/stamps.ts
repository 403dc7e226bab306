import { findDate } from "@/lib/language/dates";
import { type Day, daysBetween, makeDay } from "@/lib/language/days";

const { raw } = String;

export const CLOCK = raw`(?:(?:[上下中]午|[早晚]上|凌晨)\s?)?\d{1,3}:[0-5]\d(?::[0-5]\d)?(?:[.,]\d{1,3})?(?:\s?[AaPp]\.?\s?[Mm]\.?(?![A-Za-z]))?`;

export const FULL_DATE = raw`\d{4}\s?[-/.年]\s?\d{1,2}\s?[-/.月]\s?\d{1,2}\s?日?`;

export const ENGLISH_DATE = raw`(?:[A-Z][a-z]{2,8},? )?(?:[A-Z][a-z]{2,8}\.? \d{1,2}(?:st|nd|rd|th)?|\d{1,2} [A-Z][a-z]{2,8}),? \d{4}`;

/** Any way that a chat says which day, with a year or without. */
export const DATE = raw`(?:${FULL_DATE}|${ENGLISH_DATE}|\d{1,2}[-/.]\d{1,2}(?:[-/.](?:\d{4}|\d\d))?|\d{1,2}月\d{1,2}日|[今昨前]天|星期[一二三四五六日天]|[A-Z][a-z]{1,5}day|[A-Z][a-z]{2} \d{1,2}(?:st|nd|rd|th))`;

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

export const isWallClock = (clock: string): boolean => /[午上晨Mm]/.test(clock);

/** `12:30` is twelve minutes into a recording, but half past twelve in a chat. */
export function secondsOf(clock: string, wallClock: boolean): number {
  const [first = 0, second = 0, third] = numbersIn(clock.replace(/[.,]\d+/, ""));
  if (third === undefined && !wallClock && !isWallClock(clock)) return first * 60 + second;
  const afternoon = /下午|晚上|p/i.test(clock);
  const hour = afternoon || /凌晨|a/i.test(clock) ? (first % 12) + (afternoon ? 12 : 0) : first;
  return hour * 3600 + second * 60 + (third ?? 0);
}

const YEAR_LAST = /^\d{1,2}[-/.]\d{1,2}[-/.]\d+$/;

/**
 * Whether 3/4/26 has its day first. Any date in the same chat may show it, or the day that its heading or name gives;
 * else the reading in which the chat is shorter; else the clock, since phones that put the month first also write AM and PM.
 */
function dayComesFirst(all: string[], hasMeridiem: boolean, given: Day | null): boolean {
  const dates = all.filter((date) => YEAR_LAST.test(date));
  for (const date of dates) {
    const [first = 0, second = 0] = numbersIn(date);
    if (first > 12 || date.includes(".")) return true;
    if (second > 12) return false;
  }
  const fitting = [true, false].filter(
    (dayFirst) => given && dates.some((date) => dayOfStamp(date, dayFirst) === given),
  );
  if (fitting.length === 1) return fitting.includes(true);
  const [byDay = 0, byMonth = 0] = [true, false].map((dayFirst) => {
    const [from, to] = [dates[0], dates.at(-1)].map((date) => date && dayOfStamp(date, dayFirst));
    return from && to && from <= to ? daysBetween(from, to) : Number.POSITIVE_INFINITY;
  });
  return byDay === byMonth ? !hasMeridiem : byDay < byMonth;
}

/** The day of each stamp of a chat, in order. One with no year in sight is null. */
export function daysOf(dates: (string | undefined)[], hasMeridiem: boolean, given: Day | null): (Day | null)[] {
  const dayFirst = dayComesFirst(
    dates.flatMap((date) => date ?? []),
    hasMeridiem,
    given,
  );
  let last: { date: string; day: Day } | undefined;
  return dates.map((date) => {
    if (!date) return null;
    if (date === last?.date) return last.day;
    const day = dayOfStamp(date, dayFirst, last?.day);
    if (day) last = { date, day };
    return day;
  });
}

function dayOfStamp(date: string, dayFirst: boolean, previous?: Day): Day | null {
  const [first = 0, second = 0, year = 0] = numbersIn(date);
  if (YEAR_LAST.test(date)) {
    return makeDay(year < 100 ? 2000 + year : year, dayFirst ? second : first, dayFirst ? first : second);
  }
  if (/\d{4}/.test(date)) return findDate(date);
  if (!previous) return null;
  // Apps leave the year out once it is the current one.
  const candidates = [0, 1].map((later) => makeDay(Number(previous.slice(0, 4)) + later, first, second));
  return candidates.find((day) => day !== null && day >= previous) ?? null;
}
