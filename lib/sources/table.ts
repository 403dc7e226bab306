import { parse } from "csv-parse/sync";

export interface TableRow {
  /** The line on which the row starts, from 1. */
  line: number;
  /** Plain text. A line break inside a cell is "\n". */
  cells: string[];
}

export type Table = TableRow[];

/** How many rows may stand above a header. */
export const MAX_TITLE_ROWS = 8;

/** Text without its Markdown dress: emphasis, code marks, links, escapes and spaces written as entities. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/(?<![!\\])\[([^[\]\n]{1,300})\]\([^()\s]{1,500}\)/g, "$1")
    .replace(/(?<!\\)&(?:nbsp|e[mn]sp|#160);/g, " ")
    .replace(/\\([\\`*_{}[\]()#+.!|<>~&-])|\*\*|`|<\/?(?:b|strong|u)>/g, "$1")
    .trim();
}

const BAR = /(?<!\\)\|/;
const BORDER = /^\s*(?:\+[-=]{2}[-=+]*|[\u2500-\u257f]{3,})\s*$/;
const isRule = (line = ""): boolean => /^[\s|:-]+$/.test(line) && line.includes("-") && line.includes("|");

function cellsOf(line: string): string[] {
  // Escaped backslashes are set aside, so that the bar after one still ends its cell.
  const cells = line.trim().replaceAll("\\\\", "\0").split(BAR);
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => plainText(cell.replaceAll("\0", "\\\\")));
}

/** A list item with a bar in it, such as `- [ ] P0|task`, is no row. */
const hasBars = (line: string): boolean => BAR.test(line) && !/^\s*(?:[-*+•]\s|#|\d+(?:\.\s|、))/.test(line);

function barTables(lines: string[]): Table[] {
  const tables: Table[] = [];
  let open: Table | null = null;
  for (const [i, line] of lines.entries()) {
    const next = lines[i + 1] ?? "";
    // Only a table's second line is its rule: later, `| - | - |` is a row of empty cells.
    if (isRule(line) && (line.includes("--") || open?.length === 1)) continue;
    if (BORDER.test(line)) continue;
    const isHeader = isRule(next) && next.includes("--");
    const opens =
      /^\s*\|/.test(line) ||
      (hasBars(line) && (isHeader || (hasBars(next) && cellsOf(line).length > 2 && cellsOf(next).length > 2)));
    if (opens && (!open || isHeader)) {
      open = [];
      tables.push(open);
    } else if (!opens && !hasBars(line)) open = null;
    open?.push({ line: i + 1, cells: cellsOf(line) });
  }
  return tables;
}

function separatedRows(text: string, delimiter: string): Table {
  const rows: Table = [];
  let line = 1;
  const options = {
    delimiter,
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  };
  for (const record of parse(text, options)) {
    if (record.some((cell) => cell.trim())) rows.push({ line, cells: record.map(plainText) });
    line += record.join("").split("\n").length;
  }
  return rows;
}

/** The whole text as one table, when it is CSV or TSV: most of its rows have the same number of cells. */
export function separatedTable(text: string): Table | null {
  const body = text.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(?:sep=.(?=\n))?/, "");
  const sample = body.slice(0, 5000);
  const fits = ["\t", ",", ";"]
    .filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => {
      const all = separatedRows(sample, delimiter).map(({ cells }) => cells.length);
      // Titles and export details above the header are narrower than the table.
      const widths = all.slice(Math.min(all.indexOf(Math.max(...all)), MAX_TITLE_ROWS, all.length - 2));
      const width = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
      const even = widths.filter((one) => one === width).length;
      return { delimiter, score: width > 1 && even > 1 && even >= widths.length / 2 ? even * width : 0 };
    });
  const [best] = fits.sort((a, b) => b.score - a.score);
  return best?.score ? separatedRows(body, best.delimiter) : null;
}

/** The Markdown tables of a text, each with its header as the first row and without its `---` rule. */
export const tablesIn = (text: string): Table[] => barTables(text.split(/\r\n|[\r\n]/));

const CELL_BREAK = /[\t｜│┃]/;
const WORK_HEADER =
  /^(?:[本下]周)?(?:任务|事项|工作|项目|问题|计划)(?:名称|内容|事?项|描述)?$|^(?:task|item|project)s?$/i;

/**
 * Puts bars into tables of work that were pasted from a spreadsheet or a terminal, or typed with ｜. People also line
 * up plain lists with tabs, so it takes a header to begin one. Every line keeps its number.
 */
export function withBars(text: string): string {
  let open = false;
  const barred = (line: string) => {
    if (BORDER.test(line)) return line;
    const cells = line
      .replace(/^ *[｜│┃]|[｜│┃] *$/g, "")
      .split(CELL_BREAK)
      .map((cell) => cell.trim());
    const isHeader =
      cells.filter(Boolean).length > 2 && cells.some((cell) => WORK_HEADER.test(cell)) && !/\d/.test(line);
    open = !BAR.test(line) && cells.length > 2 && (open || isHeader);
    return open ? `| ${cells.join(" | ")} |` : line;
  };
  return text
    .split(/\r\n|[\r\n]/)
    .map(barred)
    .join("\n");
}
