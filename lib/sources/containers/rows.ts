const cellText = (cell: string): string =>
  cell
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
  return pipeLines(filled);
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
  rows.forEach((row, top) => {
    let left = 0;
    for (const { text, colSpan, rowSpan } of row) {
      while (grid[top]?.[left] !== undefined) left++;
      const width = Math.min(colSpan, MOST_COLUMNS);
      for (const cells of grid.slice(top, top + (left < MOST_COLUMNS ? rowSpan : 1))) {
        for (let i = 0; i < width; i++) cells[left + i] = i === 0 ? text : "";
      }
    }
  });
  return grid.map((cells) => Array.from(cells, (cell) => cell ?? ""));
}
