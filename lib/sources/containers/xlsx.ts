import readXlsxFile from "read-excel-file/node";
import { dayOf } from "@/lib/language/days";
import { tableLines } from "./rows";

const cellText = (cell: unknown): string => (cell instanceof Date ? dayOf(cell) : String(cell ?? ""));

/** Each sheet as Markdown rows, under its name when there are several. */
export async function xlsxText(bytes: Uint8Array): Promise<string> {
  const sheets = (await readXlsxFile(Buffer.from(bytes)))
    .map(({ sheet, data }) => ({ sheet, lines: tableLines(data.map((cells) => cells.map(cellText))) }))
    .filter(({ lines }) => lines.length > 0);
  return sheets.map(({ sheet, lines }) => (sheets.length > 1 ? `# ${sheet}\n\n` : "") + lines.join("\n")).join("\n\n");
}
