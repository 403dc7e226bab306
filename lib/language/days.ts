import type { Phrase } from "./phrase";

/** A calendar date, `YYYY-MM-DD`. Never an instant. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Midnight UTC of the day, which is how Postgres `date` columns travel. */
export const dateOf = (day: Day): Date => new Date(`${day}T00:00:00Z`);

export const dayOf = (date: Date): Day => date.toISOString().slice(0, 10);

/** Null when the calendar has no such day. */
export function makeDay(year: number, month: number, day: number): Day | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? dayOf(date) : null;
}

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && makeDay(+text.slice(0, 4), +text.slice(5, 7), +text.slice(8)) !== null;

export const addDays = (day: Day, count: number): Day => dayOf(new Date(dateOf(day).getTime() + count * DAY_MS));

export const daysBetween = (from: Day, to: Day): number => (dateOf(to).getTime() - dateOf(from).getTime()) / DAY_MS;

/** Monday is 1 and Sunday is 7. */
export const weekdayOf = (day: Day): number => dateOf(day).getUTCDay() || 7;

/** From Monday. */
export const WEEKDAY_WORDS: Phrase[] = [
  ["周一", "Monday"],
  ["周二", "Tuesday"],
  ["周三", "Wednesday"],
  ["周四", "Thursday"],
  ["周五", "Friday"],
  ["周六", "Saturday"],
  ["周日", "Sunday"],
];

export const mondayOf = (day: Day): Day => addDays(day, 1 - weekdayOf(day));

/** The first such weekday after `day`, never `day` itself. */
export const nextWeekday = (day: Day, weekday: number): Day => addDays(day, (weekday - weekdayOf(day) + 7) % 7 || 7);

export const dayIn = (timeZone: string, instant = new Date()): Day => instant.toLocaleDateString("sv", { timeZone });

export const hourIn = (timeZone: string, instant: Date): number =>
  Number(instant.toLocaleTimeString("sv", { timeZone }).slice(0, 2));
