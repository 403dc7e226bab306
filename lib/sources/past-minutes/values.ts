import { findDate } from "@/lib/language/dates";
import { addDays, type Day, isDay } from "@/lib/language/days";
import { findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";

/** What names and deadlines are read against. */
export interface Facts {
  date: Day | null;
  attendees: string[];
}

export const OWNER = /^(?:负责人员?|责任人|执行人|跟进人|成员|姓名|owners?|owner\(s\)|assignees?|who|responsible)$/;
export const DEADLINE =
  /^(?:(?:截止|(?:预计|计划)?完成|交付)(?:时间|日期)|截止|期限|时间|日期|ddl|eta|deadline|due(?: date)?|when)$/;

const isUndecided = (text: string): boolean => /^(?:待定|未定|暂无|无|tbd|n\/a|none|[-—–/?]*)$/.test(fold(text).trim());

const BETWEEN_NAMES = /[、，;；/\n@&]| and |(?<=\p{Script=Han}{2})\s+(?=\p{Script=Han}{2})/u;

/** A comma parts names too, unless they are parted by semicolons or it is inside a known name: "Ott, Renée". */
export function namesIn(text: string, known: string[] = []): string[] {
  if (isUndecided(text)) return [];
  const keepsCommas = /[;、]/.test(text);
  const names = text.split(BETWEEN_NAMES).flatMap((part) => {
    const whole = known.includes(part.trim()) || (keepsCommas && /[a-z], /i.test(part));
    return whole ? part : part.split(",");
  });
  return [...new Set(names.map((name) => name.trim()).filter((name) => !isUndecided(name)))];
}

export const deadlinesIn = (text: string, date: Day) =>
  findDeadlines(text, { saidOn: date, nextMeeting: addDays(date, 7) });

/** A date with no year, or 周五, is counted from the meeting's own date. */
export function deadlineOf(words: string, { date }: Facts): { due: Day | null; dueWords: string } {
  if (isUndecided(words)) return { due: null, dueWords: "" };
  if (isDay(words)) return { due: words, dueWords: "" };
  return { due: findDate(words) ?? (date && deadlinesIn(words, date)[0]?.day) ?? null, dueWords: words };
}
