import readXlsxFile from "read-excel-file/node";
import { dayOf } from "@/lib/language/days";
import { refuse } from "../refusals";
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

const MOST_CELLS = 2_000_000;

/** The library fills the whole rectangle up to the furthest value, so one stray cell could take all memory. */
function areaOf(sheetXml: Uint8Array): number {
  let [columns, rows] = [0, 0];
  const filledCells = Buffer.from(sheetXml)
    .toString()
    .matchAll(/[<:]c [^<>]{0,99}?\br="([A-Z]{1,3})(\d+)"[^<>/]{0,99}>/g);
  for (const [, letters = "", row] of filledCells) {
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}

/** Each sheet as Markdown rows, under its name when there are several. */
export async function xlsxText(bytes: Uint8Array, sheetXmls: Uint8Array[]): Promise<string> {
  if (sheetXmls.reduce((sum, xml) => sum + areaOf(xml), 0) > MOST_CELLS) throw refuse("vastSheet");
  const sheets = (await readXlsxFile(Buffer.from(bytes)))
    .map(({ sheet, data }) => ({ sheet, lines: tableLines(data.map((cells) => cells.map(cellText))) }))
    .filter(({ lines }) => lines.length > 0);
  return sheets.map(({ sheet, lines }) => (sheets.length > 1 ? `# ${sheet}\n\n` : "") + lines.join("\n")).join("\n\n");
}
