import { addDays } from "@/lib/language/days";
import { fold } from "@/lib/language/fold";
import { priorityIn, statusIn } from "@/lib/language/marks";
import type { Table, TableRow } from "../table";
import type { Piece } from "../types";
import { AUTHOR_LABEL } from "./authors";
import { entryOf } from "./entry";
import { labelOf, namesWeek, saysNothing, sectionOf } from "./labels";
import { ASIDE, type Line, linesOf, narrowed } from "./lines";
import { holdsFigures, workColumnOf } from "./odd-tables";

const COLUMNS = [
  ["skip", /^(?:序号|编号|#|no\.?|id|)$/],
  ["author", new RegExp(`^(?:${AUTHOR_LABEL}|成员|人员|组员|员工|member|who)$`)],
  ["owner", /^(?:负责人|责任人|执行人|owner|assignee)$/],
  ["priority", /优先级|^[级等][别级]|(?:重要|紧急)程度|^pri/],
  [
    "due",
    /截止|期限|[交到]期|(?:预计|计划)(?:完成|上线|时间|日期)|(?:完成|目标|交付)(?:时间|日)|时间节点|^(?:due|deadline|eta|ddl|target date)/,
  ],
  ["status", /状态|现状|进度|完成(?:情况|度|率|比例)|是否完成|status|state|progress|^%/],
  ["section", /^(?:类别|分类|类型|栏目|板块|周次|category|type|section)$/],
  [
    "title",
    /^(?:[本下上]?周)?(?:主要|重点|具体)?(?:工作|任务|事项|需求|计划|内容|问题|风险|阻塞|标题|现象|困难|条目|做什么)(?:事?项|任务|内容|名称?|描述|计划|点)?$|^(?:task|item|work(?: item)?|title|issue|problem|risk|blocker|what|plan|deliverable|activity)s?(?: name)?$/,
  ],
  ["project", /^(?:项目|模块|课题|目标|名称|project|feature|workstream|goal|description)(?:名称?| name)?$/],
] as const;
type Column = (typeof COLUMNS)[number][0] | "detail";

const DETAIL =
  /说明|备注|描述|详情|目标|现象|原因|分析|判断|影响|方案|措施|结果|成果|产出|交付|进展|类型|部门|岗位|日期|时间|工时|链接|note|detail|comment|result|impact|cause|link|team|date/;

/** In a table with no column of states, a row's one such cell is its state. */
const ONLY_A_STATE = /^(?:[已未]?完成|进行中|未开始|受阻|阻塞)(?:[（(].*)?$/;

interface Header {
  names: string[];
  columns: Column[];
  /** Whether a row is a whole report, with a column for each section. */
  wide: boolean;
  /** Whether it has a column of unknown meaning, which may hold problems or plans. */
  guessed: boolean;
}

/** A date cell that lost its format is saved as a count of days. */
const serialDay = (serial: string): string => addDays("1899-12-30", Number(serial));

const asPercentage = (cell: string): string =>
  cell.replace(/^0?\.\d+$|^1$/, (share) => `${Math.round(Number(share) * 100)}%`);
const statusOfCell = (cell: string) =>
  statusIn(cell.replace(/^(?:是|yes)$/i, "done").replace(/^(?:否|no|0%?)$/i, "not done"));

const columnOf = (name: string): Column =>
  COLUMNS.find(([, sign]) => sign.test(fold(name).replace(/\(.*/, "").trim()))?.[0] ?? "detail";

function headerOf(names: string[]): Header | null {
  if (names.some((name) => name.length > 24)) return null;
  // 上周状态 stands beside this week's only for comparison.
  const columns = names.map((name) =>
    /^上周状态$/.test(name) && names.some((one) => /^(?:本周|当前)?状态$/.test(one)) ? "skip" : columnOf(name),
  );
  if (/^(?:描述|说明|情况)$/.test(names[0] ?? "") && !columns.includes("title")) columns[0] = "title";
  // Only work has a priority, whatever its column is called: 下周 | 优先级 | 日期.
  if (columns[0] === "detail" && columns[1] === "priority" && !columns.includes("title")) columns[0] = "title";
  // A date before the work is the day of a log; after it, it is when the work is due.
  const dated = names.findIndex((name) => /^(?:日期|时间|节点|哪天|何时|date|when)$/.test(fold(name).trim()));
  if (!columns.includes("due") && columns.slice(0, Math.max(0, dated)).includes("title")) columns[dated] = "due";
  const weeks = names.filter((name) => namesWeek(name) && labelOf(name));
  // A label merged down the side of its table names the section, not a column.
  if (weeks.length === 1 && weeks[0] === names[0] && columns.lastIndexOf("title") > 0) columns[0] = "section";
  const severalWeeks = new Set(weeks.map(labelOf)).size > 1;
  const isWork =
    columns.includes("title") ||
    (columns.includes("project") && (weeks.length > 0 || columns.some((one) => /status|due|priority/.test(one))));
  if (!isWork && !severalWeeks && !(weeks.length && columns.includes("author"))) return null;
  const wide = severalWeeks || !isWork;
  const guessed = names.some(
    (name, i) => columns[i] === "detail" && !DETAIL.test(fold(name)) && !(wide && labelOf(name)),
  );
  return { names, columns, wide, guessed };
}

/** Reads the tables of a file whose lines are `raw`. */
export function tableReader(raw: string[]): (table: Table) => Line[] {
  const pieceAt = (line: number): Piece => ({ line, text: raw[line - 1]?.trim() ?? "" });
  const heightOf = ({ line, cells }: TableRow) =>
    pieceAt(line).text.includes("|") ? 1 : cells.join("").split("\n").length;
  const piecesOf = (row: TableRow) =>
    Array.from({ length: heightOf(row) }, (_, i) => pieceAt(row.line + i)).filter(({ text }) => text);
  const aside = (piece: Piece): Line => ({ piece, text: piece.text, style: ASIDE, indent: 0, guessed: true });

  function cellLines(row: TableRow, cell: string): Line[] {
    const pieces = piecesOf(row);
    let at = 0;
    return cell.split("\n").flatMap((text) => {
      if (pieces[at + 1] && !pieces[at]?.text.includes(text.trim()))
        at = Math.max(
          at,
          pieces.findIndex((piece, i) => i > at && piece.text.includes(text.trim())),
        );
      return linesOf(narrowed(pieces[at] ?? pieceAt(row.line), text.trim()), text);
    });
  }

  const label = (row: TableRow, text: string): Line => ({
    piece: pieceAt(row.line),
    text,
    style: "cell",
    indent: 0,
    section: sectionOf(text) ?? "other",
  });

  function wideRow(row: TableRow, header: Header): Line[] {
    const { names, columns } = header;
    const isSection = (i: number) => labelOf(names[i] ?? "") && (namesWeek(names[i] ?? "") || columns[i] !== "status");
    const subject = columns.findIndex((column, i) => column === "project" || (column === "title" && !isSection(i)));
    return row.cells.flatMap((cell, i) => {
      if (saysNothing(cell) || /skip|author|owner/.test(columns[i] ?? "")) return [];
      if (subject < 0 || columns.includes("author")) return [label(row, names[i] ?? ""), ...cellLines(row, cell)];
      if (i === subject || !isSection(i)) return [];
      // A row for each project: it is an item in every section that says something of it.
      const own = columns.map((column, j) =>
        j === subject ? "title" : j === i ? "detail" : isSection(j) ? "skip" : column,
      );
      return workRow(row, { ...header, columns: own }).map((line) => ({
        ...line,
        section: labelOf(names[i] ?? "") ?? "work",
      }));
    });
  }

  function workRow(row: TableRow, { names, columns }: Header): Line[] {
    const cell = (column: Column) => row.cells[columns.indexOf(column)] ?? "";
    const titleAt = columns.indexOf(cell("title") ? "title" : "project");
    const title = row.cells[titleAt] ?? "";
    if (saysNothing(title)) return title ? [] : piecesOf(row).map(aside);
    const section =
      labelOf(cell("section")) ??
      (namesWeek(names[titleAt] ?? "") || /问题|风险|接下来|下一步|issue|risk|blocker|next/i.test(names[titleAt] ?? "")
        ? labelOf(names[titleAt] ?? "")
        : null);
    const [worded, another] = columns.includes("status") ? [] : row.cells.filter((text) => ONLY_A_STATE.test(text));
    const states = row.cells.map((text, i) =>
      columns[i] === "status" || (text === worded && !another) ? asPercentage(text) : "",
    );
    // A state in words says more than a percentage, in whichever order their columns stand.
    const status = [...states.filter((state) => !/\d/.test(state)), ...states].map(statusOfCell).find(Boolean);
    const notes = row.cells.flatMap((text, i) => {
      const state = states[i];
      if (state) return state.length > 11 || /[\d，,（(]/.test(state) || !statusOfCell(state) ? state : [];
      return i !== titleAt && /detail|project|title/.test(columns[i] ?? "") ? text : [];
    });
    const level = cell("priority") || row.cells.find((text) => /^p[0-4](?:$|[，,；; ])/i.test(text));
    const priority = level ? (priorityIn(`优先级 ${level}`) ?? priorityIn(`priority ${level}`)) : null;
    const dueWords = saysNothing(cell("due")) ? "" : cell("due").replace(/^[45]\d{4}$/, serialDay);
    const entry = entryOf(
      title,
      notes.filter((note) => !saysNothing(note)),
      piecesOf(row),
    );
    const line: Line = { piece: pieceAt(row.line), text: title, style: "row", indent: 0, owner: cell("owner") };
    line.entry = {
      ...entry,
      priority: priority ?? entry.priority,
      status: status ?? entry.status,
      dueWords: dueWords || entry.dueWords,
    };
    return [section ? { ...line, section } : line];
  }

  /** A form's row is labels and their values: 姓名 | 林岚 | 部门 | 平台, or 本周工作 | …. */
  function formRow(row: TableRow, filled: string[]): Line[] {
    const [first = "", ...rest] = filled;
    if (!rest.length) return cellLines(row, first);
    if (labelOf(first)) return [label(row, first), ...rest.flatMap((cell) => cellLines(row, cell))];
    const at = filled.findIndex((cell) => new RegExp(`^(?:${AUTHOR_LABEL}):?$`).test(fold(cell)));
    const piece = pieceAt(row.line);
    const text = at < 0 ? filled.join("  ") : `${filled[at]?.replace(/[:：]$/, "")}：${filled[at + 1] ?? ""}`;
    return piecesOf(row).map((one) => (one.line === piece.line ? { ...aside(one), text } : aside(one)));
  }

  /** Each row is a piece of work, and what a column of obstacles says of it is a problem as well. */
  function oddTable(table: Table, titleAt: number): Line[] {
    const names = table[0]?.cells ?? [];
    const columns = names.map((name, i) => (i === titleAt ? "title" : i < titleAt ? "skip" : columnOf(name)));
    const obstacles = names.findIndex((name, i) => i > titleAt && sectionOf(name) === "problems");
    return table.flatMap((row, at) => {
      if (at === 0 && !names.some(priorityIn)) return piecesOf(row).map(aside);
      const work = workRow(row, { names, columns, wide: false, guessed: true });
      const obstacle = row.cells[obstacles] ?? "";
      const entry = entryOf(`${work[0]?.entry?.title ?? ""}：${obstacle}`, [], piecesOf(row));
      const problems = saysNothing(obstacle) ? [] : work.map((line): Line => ({ ...line, section: "problems", entry }));
      return [...work, ...problems].map((line) => ({ ...line, guessed: true }));
    });
  }

  function knownTable(table: Table): Line[] {
    let header: Header | null = null;
    let [author, side] = ["", ""];
    return table.flatMap((row, at) => {
      const above = table[at - 1]?.cells ?? [];
      const filled = row.cells.filter(Boolean);
      const opened = filled.length > 1 ? headerOf(row.cells) : null;
      const known = opened?.columns.filter((column, i) => column !== "detail" && row.cells[i]).length ?? 0;
      const isForm = filled.length === 2 && known < 2 && namesWeek(filled[0] ?? "") && !labelOf(filled[1] ?? "");
      const isSideLabel = header?.columns[0] === "section" && row.cells[0] === above[0];
      if (opened && !isForm && !isSideLabel && (!header || known > 1)) {
        [header, author, side] = [opened, "", row.cells[opened.columns.indexOf("section")] ?? ""];
        return [];
      }
      const isBanner =
        filled.length < 2 && (row.cells[0] || !header) && (labelOf(filled[0] ?? "") || header?.columns[0] !== "title");
      if (!header || isBanner) return formRow(row, filled);
      const { columns, guessed } = header;
      // Word copies a numbered list with a tab after each number.
      if (columns[0] === "title" && /^\d+[.、]$/.test(row.cells[0] ?? "")) return cellLines(row, filled.join(" "));
      // A merged cell is either empty or repeated in every row but its first.
      const repeats = columns.includes("author") && row.cells[columns.indexOf("author")] === author;
      const fresh = row.cells.map((cell, i) => (repeats && cell === above[i] ? "" : cell));
      author = row.cells[columns.indexOf(columns.includes("author") || !header.wide ? "author" : "owner")] || author;
      side = row.cells[columns.indexOf("section")] || side;
      const cells = row.cells.map((cell, i) => (columns[i] === "section" ? side : cell));
      const lines = header.wide ? wideRow({ ...row, cells: fresh }, header) : workRow({ ...row, cells }, header);
      return lines.map((line) => ({
        ...line,
        ...(author && { author: author.replace(/^@/, "") }),
        ...(guessed && { guessed }),
      }));
    });
  }

  return (table) => {
    const lines = knownTable(table);
    if (lines.some(({ style }) => style !== ASIDE)) return lines;
    if (holdsFigures(table)) return lines.map((line) => ({ ...line, guessed: false }));
    const titleAt = workColumnOf(table);
    return titleAt < 0 ? lines : oddTable(table, titleAt);
  };
}
