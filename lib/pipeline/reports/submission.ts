import { heading, paragraph, table, under } from "@/lib/document/export/block";
import { markdownOf } from "@/lib/document/export/markdown";
import type { Day } from "@/lib/language/days";
import { type Language, type Phrase, translator } from "@/lib/language/phrase";
import { tablesIn } from "@/lib/sources/table";
import type { InputFile, Source } from "@/lib/sources/types";
import { quotesOf } from "../evidence";
import { FIELDS, type FieldLines, headingOf, KIND_WORDS, type ReportField } from "./fields";
import type { WorkRecord } from "./records";

/** A personal report as its author submitted it. */
export interface Submission {
  author: string;
  /** The day that its deadlines count from. */
  day: Day;
  language: Language;
  lines: FieldLines;
}

/** Tells a submitted report from an uploaded one, among a document's sources. */
export const SUBMITTED_FOLDER = "已提交 Submitted/";

export const fileNameOf = (author: string): string => `${SUBMITTED_FOLDER}${author}.md`;

/** Under its heading here, what was read is kept but is not taken for the author's work. */
const labelOf = (field: ReportField): Phrase =>
  field === "reading" ? ["论文与阅读心得", "Reading notes"] : headingOf(field);

/**
 * Every entry is a table row that names its author. In a list, an entry that begins with a name or with 下周：
 * would be read as someone else's, or as a plan.
 */
export function fileOf({ author, day, language, lines }: Submission): InputFile {
  const t = translator(language);
  const columns = [t("姓名", "Name"), t("事项", "Item")].map((title) => ({ title, width: 50 }));
  const sections = FIELDS.flatMap((field) => {
    const rows = lines[field].map((line) => [author, line.replace(/\s*\n\s*/g, " ")]);
    return under(heading(2, t(...labelOf(field))), table(columns, rows));
  });
  const title = heading(1, t(KIND_WORDS.personal[0], "Weekly report"));
  const blocks = [title, ...paragraph(t(`日期：${day}`, `Date: ${day}`)), ...sections];
  return { name: fileNameOf(author), bytes: new TextEncoder().encode(`${blocks.map(markdownOf).join("\n\n")}\n`) };
}

/** The entries of a member's submitted report among these sources, each in its field. */
export function submittedRecords(sources: Source[], author: string): WorkRecord[] {
  const source = sources.find(({ name }) => name === fileNameOf(author));
  if (!source) return [];
  const lines = source.text.split("\n");
  return tablesIn(source.text).flatMap(([header, ...rows]) => {
    const above = lines.slice(0, header?.line).findLast((line) => line.startsWith("## "));
    const field = FIELDS.find((one) => labelOf(one).some((words) => above === `## ${words}`)) ?? "work";
    return rows.map(({ line, cells: [, text = ""] }) => {
      const written = lines[line - 1] ?? "";
      const evidence = quotesOf(source.name, [{ line, text: written.includes(text) ? text : written }]);
      return { day: source.date ?? "", text, field, evidence, listed: true };
    });
  });
}
