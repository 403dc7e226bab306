import readXlsxFile from "read-excel-file/node";
import { dayOf } from "@/lib/language/days";
import { refuse } from "../refusals";
import { tableLines } from "./rows";
import { fillMerged, type Parts, percentCellsOf, percentStylesOf, placeOf, sheetsOf } from "./sheet-looks";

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
function areaOf(xml: string): number {
  let [columns, rows] = [0, 0];
  for (const [, reference = ""] of xml.matchAll(/[<:]c [^<>]{0,99}?\br="([A-Z]{1,3}\d+)"[^<>/]{0,99}>/g)) {
    const { row, column } = placeOf(reference);
    [columns, rows] = [Math.max(columns, column + 1), Math.max(rows, row + 1)];
  }
  return columns * rows;
}

function shownRows(data: unknown[][], sheet: string, percentStyles: boolean[]): string[][] {
  const rows = data.map((cells) => cells.map(cellText));
  for (const { row, column } of percentCellsOf(sheet, percentStyles)) {
    const [cells, value] = [rows[row], data[row]?.[column]];
    if (cells && typeof value === "number") cells[column] = `${Number((value * 100).toFixed(2))}%`;
  }
  fillMerged(rows, sheet);
  return rows;
}

/** Each sheet as Markdown rows, under its name when there are several. */
export async function xlsxText(bytes: Uint8Array, parts: Parts): Promise<string> {
  if ([...parts.values()].reduce((sum, xml) => sum + areaOf(xml), 0) > MOST_CELLS) throw refuse("vastSheet");
  const [xmls, percentStyles] = [sheetsOf(parts), percentStylesOf(parts)];
  const sheets = (await readXlsxFile(Buffer.from(bytes)))
    .map(({ sheet, data }, i) => ({ sheet, lines: tableLines(shownRows(data, xmls[i] ?? "", percentStyles)) }))
    .filter(({ lines }) => lines.length > 0);
  return sheets.map(({ sheet, lines }) => (sheets.length > 1 ? `# ${sheet}\n\n` : "") + lines.join("\n")).join("\n\n");
}
