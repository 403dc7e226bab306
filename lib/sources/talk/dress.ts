import { refuse } from "../refusals";
import { tablesIn } from "../table";
import type { TextFile } from "../types";

/** A text as layouts expect it, without what the format that it was saved in has put around it. */
export const undressed = (file: TextFile): string => transcriptCell(file.text) ?? withoutMarkdown(file);

/** Transcripts saved as Markdown or Word have bold names, headings and escapes. Every line keeps its number. */
function withoutMarkdown({ name, text }: TextFile): string {
  if (!/\.(?:md|markdown|docx)$/i.test(name) && !/^\*\*[^*\n]{1,60}(?:[:：]\*\*|\*\*[:：\s])/m.test(text)) return text;
  return text
    .replace(/^#{1,6} /gm, "")
    .replace(/^(?:!\[[^\]\n]{0,40}\][([][^\n)\]]{0,200}[)\]])?\*\*([^*\n]{1,120})\*\*/gm, "$1")
    .replace(/\\([-+.!#*_=~[\]()<>&])/g, "$1");
}

/** 钉钉 exports a sheet with a row for each meeting, and the whole transcript in one cell. */
function transcriptCell(text: string): string | undefined {
  if (!text.slice(0, 1000).includes("| 转写原文 |")) return;
  const [header, ...rows] = tablesIn(text)[0] ?? [];
  if (rows.length > 1) throw refuse("manyMeetings");
  const cell = (column: string) => rows[0]?.cells[header?.cells.indexOf(column) ?? -1] ?? "";
  return ["标题", "开始时间", "转写原文"].map(cell).join("\n");
}
