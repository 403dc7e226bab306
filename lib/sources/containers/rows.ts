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
  const [header = [], ...body] = filled.map((cells) => cells.map(cellText));
  return [row(header), row(header.map(() => "---")), ...body.map(row)];
}
