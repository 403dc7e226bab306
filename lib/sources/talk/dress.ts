import { refuse } from "../refusals";
import { MAX_TITLE_ROWS, separatedTable, tablesIn } from "../table";
import type { TextFile } from "../types";

/** A text as layouts expect it, without what the format that it was saved in has put around it. */
export const undressed = (file: TextFile): string =>
  transcriptCell(file.text) ?? messageRows(file) ?? withoutMarkdown(file);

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

const MESSAGE_COLUMNS = [
  /^(?:(?:开始|发送|发言|消息)?时间|(?:start|date)? ?time|start|timestamp)$/i,
  /^(?:发言人|说话人|发送[人者]|昵称|speaker(?: name)?|sender)$/i,
  /^(?:(?:发言|消息)?内容|消息|文本|text|content|message|transcript)$/i,
];

/** A sheet with a row for each message. Its times have seconds, which an agenda's have not. */
function messageRows({ name, text }: TextFile): string | undefined {
  if (!/\.(?:[ct]sv|xlsx)$/i.test(name)) return;
  const rows = (/\.xlsx$/i.test(name) ? tablesIn(text).flat() : separatedTable(text)) ?? [];
  const columnsIn = (cells: string[] = []) => MESSAGE_COLUMNS.map((sign) => cells.findIndex((cell) => sign.test(cell)));
  const top = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => !columnsIn(cells).includes(-1));
  const columns = columnsIn(rows[top]?.cells);
  const messages = rows.slice(top + 1).map(({ cells }) => columns.map((at) => cells[at] ?? ""));
  if (!/\d:\d\d:\d\d/.test(messages[0]?.[0] ?? "")) return;
  return messages.map(([time, speaker, words]) => `[${time}] ${speaker}：${words}`).join("\n");
}
