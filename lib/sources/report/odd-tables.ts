import { priorityIn, statusIn } from "@/lib/language/marks";
import type { Table } from "../table";

const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{Script=Han}{3}|[a-z]{5}/iu.test(cell);
const hasWords = (cell = ""): boolean => /\p{Script=Han}{2}|[a-z]{4}/iu.test(cell);

/** Measurements, which are nobody's work, problem or plan. */
export function holdsFigures([, ...rows]: Table): boolean {
  const values = rows.flatMap(({ cells }) => cells.slice(1).filter(Boolean));
  return values.length > 0 && values.every(isFigure) && !rows.some(({ cells }) => priorityIn(cells[0] ?? ""));
}

/** The column that names the work, in a table whose headers say nothing but whose rows have priorities or states. */
export function workColumnOf([header, ...rows]: Table): number {
  const cells = rows.flatMap((row) => row.cells);
  if (!header || !cells.some((cell) => priorityIn(cell) ?? statusIn(cell))) return -1;
  const columns = header.cells.map((_, i) => rows.map((row) => row.cells[i] ?? ""));
  const ranked = columns.findIndex((column) =>
    column.some((cell) => priorityIn(cell) && hasWords(cell) && !statusIn(cell)),
  );
  return ranked >= 0 ? ranked : columns.findIndex((column) => column.filter(hasWords).length > column.length / 2);
}
