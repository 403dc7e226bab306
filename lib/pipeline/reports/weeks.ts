import { dayOfWeek } from "@/lib/language/calendar";
import { addDays, type Day, daysBetween, mondayOf, weekdayOf } from "@/lib/language/days";
import type { Translate } from "@/lib/language/phrase";

/** Both days count. */
export interface Period {
  from: Day;
  to: Day;
}

export interface Calendar {
  /** Monday is 1. Null when the team has not said. */
  weekday: number | null;
  /** The days on which it met. */
  meetings: Day[];
}

/** A meeting at most this far from the usual day is that week's meeting, moved. */
const MOVED_DAYS = 3;
/** Meetings further apart than this were not one after the other: those between were never entered. */
const LONGEST_PERIOD_DAYS = 22;
const WEEKS_AROUND = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

export const isIn = (day: Day, { from, to }: Period): boolean => day >= from && day <= to;

export const isoWeekOf = (day: Day): Period => ({ from: mondayOf(day), to: addDays(mondayOf(day), 6) });

export const periodText = ({ from, to }: Period, t: Translate): string => t(`${from} 至 ${to}`, `${from} to ${to}`);

/** The days on which periods end, around a day: each week's meeting, or else its usual day unless it was skipped. */
function endsAround(day: Day, weekday: number, meetings: Day[]): Day[] {
  const weeks = WEEKS_AROUND.map((offset) => {
    const usual = dayOfWeek(day, offset, weekday);
    const distance = (meeting: Day) => Math.abs(daysBetween(usual, meeting));
    const near = meetings.filter((meeting) => distance(meeting) <= MOVED_DAYS).sort();
    return { usual, held: near.sort((a, b) => distance(a) - distance(b))[0] };
  });
  const held = weeks.flatMap((week) => week.held ?? []);
  const wasSkipped = (usual: Day) => {
    const [before, after] = [held.findLast((one) => one < usual), held.find((one) => one > usual)];
    return before && after && daysBetween(before, after) <= LONGEST_PERIOD_DAYS;
  };
  return weeks.flatMap((week) => week.held ?? (wasSkipped(week.usual) ? [] : week.usual));
}

/** From the day after one meeting to the day of the next. A team that has never met goes by the ISO week. */
export function periodOf(day: Day, { weekday, meetings }: Calendar): Period {
  const latest = meetings.toSorted().at(-1);
  const ends = endsAround(day, weekday ?? (latest ? weekdayOf(latest) : 7), meetings);
  return {
    from: addDays(ends.findLast((end) => end < day) ?? addDays(day, -7), 1),
    to: ends.find((end) => end >= day) ?? day,
  };
}

/** The period that a meeting looks back on, whether or not it is in the calendar yet. */
export function periodEndingAt(meeting: Day, { weekday, meetings }: Calendar): Period {
  const calendar = { weekday: weekday ?? weekdayOf(meeting), meetings: [...meetings, meeting] };
  return { from: periodOf(meeting, calendar).from, to: meeting };
}
