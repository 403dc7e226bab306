import type { Content } from "@/lib/document/draft";
import { finishDays, subtasksOf } from "@/lib/document/subtasks";
import { addWorkingDays } from "@/lib/language/calendar";
import { translator } from "@/lib/language/phrase";
import type { Brief } from "./material";

/** How long the longest chain of subtasks takes, and whether that meets the deadline. Dates are never a model's. */
export function timelineText({ day, due, language }: Brief, prd: Content): string {
  const t = translator(language);
  const finishes = [...finishDays(subtasksOf(prd)).values()];
  const known = finishes.filter((finish) => finish !== null);
  if (known.length === 0 || known.length < finishes.length)
    return due ? t(`期望 ${due} 前完成，工期尚未估算。`, `Wanted by ${due}. The work is not estimated yet.`) : "";
  const days = Math.max(...known);
  const end = addWorkingDays(day, days);
  const length = t(
    `按依赖关系最少需要 ${days} 个工作日，从 ${day} 算起最早 ${end} 完成（未计节假日和人手冲突）`,
    `The longest chain takes ${days} working days: from ${day}, it ends on ${end} at the earliest (holidays and other work aside)`,
  );
  if (!due) return length + t("。", ".");
  return end > due
    ? length + t(`，晚于期望的 ${due}。`, `, later than the wanted ${due}.`)
    : length + t(`，赶得上期望的 ${due}。`, `, in time for ${due}.`);
}
