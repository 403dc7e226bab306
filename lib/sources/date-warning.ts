import { datesIn, findDate } from "@/lib/language/dates";
import { type Day, makeDay } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import type { Source } from "./types";

const YEAR_LAST = /(?<![\d/-])\d\d?[-/]\d\d?[-/](?:20)?\d\d(?![\d/-])/g;

/** Month first, then day first. */
function readingsOf(written: string): (Day | null)[] {
  const [first = 0, second = 0, year = 0] = written.split(/\D/).map(Number);
  return [makeDay(2000 + (year % 100), first, second), makeDay(2000 + (year % 100), second, first)];
}

function daysTakenFrom(source: Source): (Day | null)[] {
  if (source.kind === "roster") return [];
  if (source.kind === "minutes") return source.tasks.map(({ due }) => due);
  if (source.kind !== "report") return source.turns.map(({ day }) => day);
  return source.reports.flatMap(({ doing, next }) => [...doing, ...next].map(({ dueWords }) => findDate(dueWords)));
}

/** Says how a date such as 03/02/2027 was taken, unless another date in the file bears that reading out. */
export function dateWarning(source: Source): Phrase | undefined {
  const text = `${source.name}\n${source.text}`;
  const days = new Set([source.date, ...daysTakenFrom(source)]);
  const dates = [...new Set(text.match(YEAR_LAST))]
    .map((written) => ({ written, readings: readingsOf(written) }))
    .filter(({ readings: [one, other] }) => one !== other);
  const open = dates.find(({ readings }) => !readings.includes(null) && readings.some((day) => days.has(day)));
  if (!open) return;
  const way = open.readings.findIndex((day) => days.has(day));
  const spelt = datesIn(text.slice(0, 500).replace(YEAR_LAST, ""));
  if (dates.some(({ readings }) => !readings[1 - way] || spelt.some(({ day }) => day === readings[way]))) return;
  const [taken, other] = [open.readings[way], open.readings[1 - way]];
  const [zh, en] =
    source.kind === "chat"
      ? [`请在最前面加一行 ${other}`, `put ${other} on a line at the top`]
      : [`请把它改写成 ${other}`, `write it as ${other}`];
  return [
    `“${open.written}”分不清日和月，已按 ${taken} 读入，这会影响截止时间。如果不对，${zh}，再重新添加。`,
    `"${open.written}" does not show which is the day. It was read as ${taken}, and deadlines depend on that. If that is wrong, ${en} and add it again.`,
  ];
}
