import { plainText, type Table } from "../table";
import type { PastProblem } from "../types";
import { type Line, valueAfter } from "./outline";
import { recordsOf } from "./records";
import { DEADLINE, type Facts, namesIn, OWNER } from "./values";

const NUMBERED = /^(?:问题|problem|issue) ?(?:\d+|[一二三四五六七八九十]+)$/;
const DESCRIPTION = /^(?:(?:问题)?描述|现象|description)$/;
const SOLUTIONS = /^(?:解决(?:方案|办法)|方案|对策|solutions?)$/;
const COLUMNS = { title: /^(?:问题(?:名称|标题)?|problem|issue)$/, description: DESCRIPTION, owners: OWNER };

const hasLabel = (line: Line) =>
  [DESCRIPTION, SOLUTIONS, OWNER, DEADLINE].some((label) => valueAfter(label, line) !== null);

/** The lines that carry on the one at `at`. Word breaks a paragraph into lines, which may look like anything. */
function linesAfter(lines: Line[], at: number): Line[] {
  const later = lines.slice(at + 1);
  const label = later.findIndex(hasLabel);
  return label < 0 ? later.filter(({ beyond }) => !beyond) : later.slice(0, label);
}

const textOf = (first: string, more: Line[]) =>
  [first, ...more.map(({ markdown }) => plainText(markdown))].join("\n").trim();

function problemOf(head: Line, body: Line[], facts: Facts): PastProblem {
  const title = valueAfter(NUMBERED, head) ?? head.text;
  const unlabelled = linesAfter(body, -1);
  const described = body.find((line) => valueAfter(DESCRIPTION, line) !== null);
  const owners = body.map((line) => valueAfter(OWNER, line)).findLast((value) => value !== null);
  return {
    title: described ? textOf(title, unlabelled) : title,
    description: described
      ? textOf(valueAfter(DESCRIPTION, described) ?? "", linesAfter(body, body.indexOf(described)))
      : textOf("", unlabelled),
    owners: namesIn(owners ?? "", facts.attendees),
    pieces: described ? [head.piece, described.piece] : [head.piece],
  };
}

/** How problems begin, from the surest sign: the first that occurs in the chapter is used for all of it. */
const STARTS: ((line: Line) => boolean)[] = [
  (line) => valueAfter(NUMBERED, line) !== null,
  (line) => line.level > 0 && !line.beyond,
  (line) => line.listed && !line.beyond && !hasLabel(line),
];

export function problemsIn(tables: Table[], lines: Line[], facts: Facts): PastProblem[] {
  const rows = tables
    .flatMap((table) => recordsOf(table, COLUMNS, lines))
    .filter(({ line }) => line.chapter === "problems");
  if (rows.length > 0) {
    return rows.map(({ line, cells: { title = "", description = "", owners = "" } }) => ({
      title,
      description,
      owners: namesIn(owners, facts.attendees),
      pieces: [line.piece],
    }));
  }
  const chapter = lines.filter((line) => line.chapter === "problems" && !line.opens);
  const starts = STARTS.find((sign) => chapter.some(sign));
  const groups: { head: Line; body: Line[] }[] = [];
  for (const line of chapter) {
    if (starts?.(line)) groups.push({ head: line, body: [] });
    else groups.at(-1)?.body.push(line);
  }
  return groups.map(({ head, body }) => problemOf(head, body, facts)).filter(({ title }) => title);
}
