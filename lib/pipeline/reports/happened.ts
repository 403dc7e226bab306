import { datesIn } from "@/lib/language/dates";
import { type Day, daysBetween, mondayOf } from "@/lib/language/days";
import { findDeadlines } from "@/lib/language/deadlines";
import { fold, pattern } from "@/lib/language/fold";
import { openingDay } from "@/lib/language/opening-day";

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
