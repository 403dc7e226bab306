import { addDays, type Day, dateOf, dayOf, daysBetween, makeDay, mondayOf, weekdayOf } from "./days";

/** A weekday of the week that lies `weeks` after the day's own. Weeks start on Monday. */
export const dayOfWeek = (day: Day, weeks: number, weekday: number): Day =>
  addDays(mondayOf(day), 7 * weeks + weekday - 1);

/** The end of a working week is its Friday, or its Sunday once that Friday has passed. */
export const endOfWeek = (day: Day, weeks: number): Day => dayOfWeek(day, weeks, !weeks && weekdayOf(day) > 5 ? 7 : 5);

export function endOfMonth(day: Day, months: number): Day {
  const date = dateOf(day);
  return dayOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months + 1, 0)));
}

/** Null when that month has no such day. */
export function dayOfMonth(day: Day, months: number, date: number): Day | null {
  const end = dateOf(endOfMonth(day, months));
  return makeDay(end.getUTCFullYear(), end.getUTCMonth() + 1, date);
}

export const addMonths = (day: Day, months: number): Day =>
  dayOfMonth(day, months, dateOf(day).getUTCDate()) ?? endOfMonth(day, months);

export function addWorkingDays(day: Day, count: number): Day {
  const from = weekdayOf(day) > 5 ? dayOfWeek(day, 0, 5) : day;
  return addDays(from, count + 2 * Math.floor((weekdayOf(from) - 1 + count) / 5));
}

/** Mondays to Fridays after `from`, up to and including `to`. */
export function workingDaysBetween(from: Day, to: Day): number {
  const weeks = daysBetween(mondayOf(from), mondayOf(to)) / 7;
  return Math.max(0, 5 * weeks + Math.min(weekdayOf(to), 5) - Math.min(weekdayOf(from), 5));
}

export const monthNumberOf = (day: Day): number => dateOf(day).getUTCMonth() + 1;

/** How many months lie between the day and a month named without a year: at most three back, or eight ahead. */
export const monthsUntil = (day: Day, month: number): number => ((month - monthNumberOf(day) + 15) % 12) - 3;
