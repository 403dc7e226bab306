import { heading, paragraph, table, under } from "@/lib/document/export/block";
import { markdownOf } from "@/lib/document/export/markdown";
import type { Day } from "@/lib/language/days";
import { type Language, translator } from "@/lib/language/phrase";
import type { InputFile } from "@/lib/sources/types";
import { FIELDS, type FieldLines, headingOf, KIND_WORDS } from "./fields";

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

/**
 * Every entry is a table row that names its author. In a list, an entry that begins with a name or with 下周：
 * would be read as someone else's, or as a plan.
 */
export function fileOf({ author, day, language, lines }: Submission): InputFile {
  const t = translator(language);
  const columns = [t("姓名", "Name"), t("事项", "Item")].map((title) => ({ title, width: 50 }));
  const sections = FIELDS.flatMap((field) => {
    // Under this heading, what was read is kept but is not taken for the author's work.
    const title = field === "reading" ? t("论文与阅读心得", "Reading notes") : t(...headingOf(field));
    const rows = lines[field].map((line) => [author, line.replace(/\s*\n\s*/g, " ")]);
    return under(heading(2, title), table(columns, rows));
  });
  const title = heading(1, t(KIND_WORDS.personal[0], "Weekly report"));
  const blocks = [title, ...paragraph(t(`日期：${day}`, `Date: ${day}`)), ...sections];
  return { name: fileNameOf(author), bytes: new TextEncoder().encode(`${blocks.map(markdownOf).join("\n\n")}\n`) };
}
