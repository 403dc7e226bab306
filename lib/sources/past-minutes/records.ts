import { fold } from "@/lib/language/fold";
import type { Table } from "../table";
import type { Line } from "./outline";

export interface TableRecord<Column extends string> {
  line: Line;
  /** A column that the table lacks is missing; an empty cell is "". */
  cells: Partial<Record<Column, string>>;
}

/** A title may stand in the rows above the header. */
const HEADER_WITHIN = 3;

const isStruckOut = (title: string, line: Line) => /^(?:🔴 ?)?~~.+~~$/u.test(title) && !line.markdown.includes("\\~");

/** A table's rows by column name, in whatever order its columns stand. None unless it has a title column. */
export function recordsOf<Column extends string>(
  table: Table,
  columns: Record<Column | "title", RegExp>,
  lines: Line[],
): TableRecord<Column | "title">[] {
  const nameOf = (cell: string) => fold(cell).replace(/ ?\(.{2,}\)$/, "");
  const top = table
    .slice(0, HEADER_WITHIN)
    .findIndex(({ cells }) => cells.some((cell) => columns.title.test(nameOf(cell))));
  const header = table[top]?.cells.map(nameOf);
  if (!header) return [];
  const places = Object.entries<RegExp>(columns)
    .map(([column, pattern]) => ({ column, at: header.findIndex((name) => pattern.test(name)) }))
    .filter(({ at }) => at >= 0);
  return table.slice(top + 1).flatMap((row) => {
    const line = lines[row.line - 1];
    const cells = Object.fromEntries(places.map(({ column, at }) => [column, row.cells[at] ?? ""]));
    const repeatsHeader = row.cells.every((cell, i) => nameOf(cell) === header[i]);
    if (!line || !cells.title || repeatsHeader || isStruckOut(cells.title, line)) return [];
    return { line, cells: cells as TableRecord<Column | "title">["cells"] };
  });
}
