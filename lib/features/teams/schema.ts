import { z } from "zod";
import { dayIn } from "@/lib/language/days";
import { LANGUAGES } from "@/lib/language/phrase";
import { explained } from "@/lib/platform/input";

/** One line of text. Documents list names a line each, so a line break would make two people of one. */
export const lineSchema = z
  .string()
  .overwrite((text) => text.replace(/[\p{Cc}\p{Surrogate}\u200b\ufeff]+/gu, " ").trim())
  .max(100);

export const nameSchema = explained(
  lineSchema.min(1),
  "名称不能为空，且最多 100 个字符。",
  "A name must have 1 to 100 characters.",
);

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(dayIn(zone));
  } catch {
    return false;
  }
}

export const timeZoneSchema = explained(
  z.string().refine(isTimeZone),
  "无法识别这个时区，请从列表中选择。",
  "That time zone is unknown. Choose one from the list.",
);

export const teamSchema = z.object({
  name: nameSchema,
  timeZone: timeZoneSchema,
  language: z.enum(LANGUAGES),
  meetingWeekday: z.int().min(1).max(7).nullable(),
});

export type TeamSettings = z.output<typeof teamSchema>;

export const termSchema = z.object({ heard: lineSchema.min(1), term: lineSchema.min(1) });
