import { LIMITS, pastLimit } from "../limits";

const RULE = /^\|(?: --- \|)+$/m;

/** A table has no room in a cell, so each of its rows becomes a line. */
const flattened = (cell: string): string =>
  cell.replace(/^\| (.*) \|$/gm, (line, cells: string) =>
    RULE.test(line) ? "" : cells.split(" | ").filter(Boolean).join("，").replaceAll("\\|", "|"),
  );

const cellText = (cell: string): string =>
  (RULE.test(cell) ? flattened(cell) : cell)
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join("<br>")
    .replaceAll("|", "\\|");

const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;

/** A table as Markdown, one row a line. A single column is only a frame around text, so it stays plain lines. */
export function tableLines(rows: string[][]): string[] {
  const filled = rows.filter((cells) => cells.some((cell) => cell.trim()));
  if (filled.every((cells) => cells.length < 2)) return filled.flat();
  const worded = filled.map((cells) => cells.filter((cell) => cell.trim()));
  const isForm = worded.every(({ length }) => length < 3) && worded.flat().some((cell) => RULE.test(cell));
  return isForm ? worded.map(formLines) : pipeLines(filled);
}

/** A label and its field. A table in the field stays one. */
function formLines([label = "", field]: string[]): string {
  if (field === undefined) return label;
  if (label.includes("\n")) return `${label}\n\n${field}`;
  return `${label.replace(/[:：]$/, "")}：${field.includes("\n") ? "\n" : ""}${field}`;
}

export function pipeLines(rows: string[][]): string[] {
  const [header = [], ...body] = rows.map((cells) => cells.map(cellText));
  return [row(header), row(header.map(() => "---")), ...body.map(row)];
}

interface Cell {
  text: string;
  colSpan: number;
  rowSpan: number;
}

/** Word allows no more, whatever a file claims. */
const MOST_COLUMNS = 63;

/** A cell merged down repeats in each of its rows, so that every row stands alone; one merged across is followed by blanks. */
export function gridOf(rows: Cell[][]): string[][] {
  const grid = rows.map((): string[] => []);
  let characters = 0;
  rows.forEach((row, top) => {
    let left = 0;
    for (const { text, colSpan, rowSpan } of row) {
      while (grid[top]?.[left] !== undefined) left++;
      const width = Math.min(colSpan, MOST_COLUMNS);
      for (const cells of grid.slice(top, top + (left < MOST_COLUMNS ? rowSpan : 1))) {
        characters += text.length + width;
        if (characters > LIMITS.characters) throw pastLimit("characters");
        for (let i = 0; i < width; i++) cells[left + i] = i === 0 ? text : "";
      }
    }
  });
  return grid.map((cells) => Array.from(cells, (cell) => cell ?? ""));
}
