import { itemsIn } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import { personal } from "@/lib/document/templates/reports";
import type { Phrase } from "@/lib/language/phrase";

export const REPORT_KINDS = ["personal", "group", "brief"] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const KIND_WORDS: Record<ReportKind, Phrase> = {
  personal: ["个人周报", "Personal report"],
  group: ["小组周报", "Group report"],
  brief: ["百字简报", "Brief"],
};

/** The fields of a personal report besides the name. Each is a chapter of entries. */
export const FIELDS = ["work", "plan", "reading", "problems", "support"] as const;
export type ReportField = (typeof FIELDS)[number];

export const REQUIRED: ReportField[] = ["work", "plan"];

export type FieldLines = Record<ReportField, string[]>;

export const byField = <T>(value: (field: ReportField) => T) =>
  Object.fromEntries(FIELDS.map((field) => [field, value(field)])) as Record<ReportField, T>;

export const headingOf = (field: ReportField): Phrase => personal.find(({ id }) => id === field)?.heading ?? ["", ""];

export const linesOf = (content: Content): FieldLines =>
  byField((field) => itemsIn(content, field).flatMap(({ fields }) => fields.text?.trim() || []));

/** Asks for the required fields that are empty. */
export function questionAbout(lines: FieldLines): Phrase | null {
  if (!lines.work.length && !lines.plan.length)
    return [
      "本周做了什么，下周计划做什么？“本周工作”和“下周计划”都要填写。",
      "What did you do this week, and what will you do next week? Both fields are required.",
    ];
  if (!lines.work.length)
    return ["本周做了什么？“本周工作”还空着。", "What did you do this week? That field is still empty."];
  if (!lines.plan.length)
    return ["下周计划做什么？“下周计划”还空着。", "What will you do next week? That field is still empty."];
  return null;
}
