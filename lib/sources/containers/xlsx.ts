import readXlsxFile from "read-excel-file/node";
import { dayOf } from "@/lib/language/days";
import { tableLines } from "./rows";

function cellText(cell: unknown): string {
  // Excel shows 15 digits, which hides the noise of binary fractions.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? "");
  const minute = new Date(Math.round(cell.getTime() / 60_000) * 60_000);
  const time = minute.toISOString().slice(11, 16);
  // A time alone is stored as a time on the calendar's first day.
  if (minute.getUTCFullYear() < 1905) return time;
  return time === "00:00" ? dayOf(minute) : `${dayOf(minute)} ${time}`;
}

/** Each sheet as Markdown rows, under its name when there are several. */
export async function xlsxText(bytes: Uint8Array): Promise<string> {
  const sheets = (await readXlsxFile(Buffer.from(bytes)))
    .map(({ sheet, data }) => ({ sheet, lines: tableLines(data.map((cells) => cells.map(cellText))) }))
    .filter(({ lines }) => lines.length > 0);
  return sheets.map(({ sheet, lines }) => (sheets.length > 1 ? `# ${sheet}\n\n` : "") + lines.join("\n")).join("\n\n");
}
