import { workingDaysBetween } from "@/lib/language/calendar";
import { translator } from "@/lib/language/phrase";
import type { Brief } from "./material";

/** The deadline and the working days until it. Dates are never a model's. */
export function deadlineText({ day, due, language }: Brief): string {
  if (!due) return "";
  const days = workingDaysBetween(day, due);
  return translator(language)(
    `期望 ${due} 前完成，从 ${day} 算起有 ${days} 个工作日（未扣除节假日）。`,
    `Wanted by ${due}: ${days} working days from ${day}, public holidays aside.`,
  );
}
