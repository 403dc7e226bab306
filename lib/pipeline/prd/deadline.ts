import { workingDaysBetween } from "@/lib/language/calendar";
import type { Day } from "@/lib/language/days";
import { findDeadlines } from "@/lib/language/deadlines";
import { translator } from "@/lib/language/phrase";
import type { Brief, Remark } from "./material";

/** The last day that these words name, unless it has passed: an old meeting's deadline is none to plan for. */
export function deadlineIn(said: Omit<Remark, "speaker">[], today: Day): Day | null {
  const due = said
    .flatMap(({ text, day }) => findDeadlines(text, { saidOn: day ?? today, nextMeeting: null }))
    .findLast(({ day }) => day)?.day;
  return due && due >= today ? due : null;
}

/** The deadline and the working days until it. Dates are never a model's. */
export function deadlineText({ day, due, language }: Brief): string {
  if (!due) return "";
  const days = workingDaysBetween(day, due);
  return translator(language)(
    `期望 ${due} 前完成，从 ${day} 算起有 ${days} 个工作日（未扣除节假日）。`,
    `Wanted by ${due}: ${days} working days from ${day}, public holidays aside.`,
  );
}
