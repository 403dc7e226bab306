import { compile, type DomNode, type FormatCallback } from "html-to-text";
import { LIMITS, pastLimit } from "../limits";
import { refuse } from "../refusals";
import { gridOf, pipeLines, tableLines } from "./rows";

const childrenOf = (parent: DomNode): DomNode[] =>
  (parent.children ?? []).flatMap((node) => (/^t(?:head|body|foot)$/.test(node.name ?? "") ? childrenOf(node) : node));

const isRow = ({ name }: DomNode): boolean => name === "tr";
const isCell = ({ name }: DomNode): boolean => name === "td" || name === "th";

const table: FormatCallback = (element, walk, builder) => {
  const textOf = (nodes: DomNode[]): string => {
    let text = "";
    builder.openBlock();
    walk(nodes, builder);
    builder.closeBlock({
      blockTransform: (written) => {
        text = written;
        return "";
      },
    });
    return text;
  };
  const parts = childrenOf(element);
  const rows = parts.filter(isRow).map((row) =>
    row.children.filter(isCell).map((cell) => ({
      text: textOf(cell.children),
      colSpan: Math.max(1, Number(cell.attribs?.colspan) || 1),
      rowSpan: Math.max(1, Number(cell.attribs?.rowspan) || 1),
    })),
  );
  // A caption, and whatever else stands in no cell, goes above the table, as in a browser.
  const loose = parts
    .flatMap((part) => (isRow(part) ? part.children.filter((node) => !isCell(node)) : part))
    .map((node) => textOf([node]))
    .filter(Boolean);
  const grid = gridOf(rows);
  // One column of one-line cells is a list under a header, not a frame around text.
  const isList = grid.length > 1 && grid.every((cells) => cells.length === 1 && !cells[0]?.includes("\n"));
  const lines = [...loose, ...(isList ? pipeLines : tableLines)(grid)];
  builder.openBlock();
  builder.addLiteral(lines.join("\n"));
  builder.closeBlock();
};

const box: FormatCallback = ({ attribs }, _, builder) => builder.addInline("checked" in attribs ? "[x] " : "[ ] ");

const asMarkdown = compile({
  wordwrap: false,
  formatters: { pipes: table, box },
  selectors: [
    { selector: "table", format: "pipes" },
    { selector: "input[type=checkbox]", format: "box" },
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "skip" },
    { selector: "ul", options: { itemPrefix: "- " } },
    ...["del", "s"].map((selector) => ({
      selector,
      format: "inlineSurround",
      options: { prefix: "~~", suffix: "~~" },
    })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

const WRAPPER = /^\s*(?:<\/?(?:div|figure|center)\b[^<>]*>\s*)+$/i;
/** With no row after it, `<table>` is a word, as in a front-end team's notes. */
const START = /<table(?:\s[^<>]*)?>\s*(?:<!--[^<>]*>\s*)?<(?:t[rdh]|thead|tbody|caption|col(?:group)?)[\s>/]/iy;
const ONLY_TAGS = /^\s*(?:<[^<>]*>\s*){0,8}$/;

function startsTable(text: string, at: number): boolean {
  START.lastIndex = at;
  return START.test(text);
}

/** Cells may hold Markdown, whose paragraphs and lists HTML would run together. */
const MARKDOWN_BREAK = /\n(?= *(?:\n|[-*+] |\d+[.、]))/g;
const NEEDS_NO_END = /^(?:t[rdh]|thead|tbody|tfoot|col|colgroup|p|li|br|hr|wbr|img|input)$/;

/** The `<` of `List<String>`, `a<b` or `<lan@example.com>` opens no element, and a parser would drop the words after it. */
function withTypedBrackets(html: string): string {
  const ended = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  return html.replace(/<(?!!--)(?:\/?([a-z][\w:-]*)(?:[\s/][^<>]*)?>)?/gi, (tag, written = "", at: number) => {
    const name = written.toLowerCase();
    const isElement = /^<table[\s>]/i.test(tag)
      ? startsTable(html, at)
      : ended.has(name) || NEEDS_NO_END.test(name) || tag.endsWith("/>");
    return isElement ? tag : `&lt;${tag.slice(1)}`;
  });
}

/** No editor nests elements so deep, and the parser's time grows with the square of the depth. */
const DEEPEST = 2000;

function isTooDeep(html: string): boolean {
  let depth = 0;
  for (const [tag, end, name = ""] of html.matchAll(/<(\/?)([\w:-]+)[^<>]*/g)) {
    if (!tag.endsWith("/") && !NEEDS_NO_END.test(name.toLowerCase())) depth += end ? -1 : 1;
    if (depth > DEEPEST) return true;
  }
  return false;
}

/** Markdown with its HTML tables as pipe tables. One in a code fence or within a sentence is somebody's words, and stays. */
export function withPipeTables(markdown: string): string {
  const lines: string[] = [];
  let open: string[] = [];
  let [at, depth, written, fenced] = [0, 0, 0, false];
  for (const line of markdown.split("\n")) {
    const starts = [...line.matchAll(/<table/gi)].filter(({ index }) => startsTable(markdown, at + index));
    at += line.length + 1;
    if (depth === 0 && /^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
    if (depth === 0 && (fenced || !starts[0] || !ONLY_TAGS.test(line.slice(0, starts[0].index)))) {
      lines.push(!fenced && WRAPPER.test(line) ? "" : line);
      continue;
    }
    open.push(line);
    depth = Math.max(0, depth + starts.length - (line.match(/<\/table\b/gi)?.length ?? 0));
    if (depth > 0) continue;
    const html = withTypedBrackets(open.join("\n"));
    if (isTooDeep(html)) throw refuse("damaged");
    const pipes = asMarkdown(html.replace(MARKDOWN_BREAK, "<br>"));
    written += pipes.length;
    if (written > LIMITS.characters) throw pastLimit("characters");
    lines.push(pipes.replaceAll("\u00a0", " ").trim());
    open = [];
  }
  if (open.length > 0) throw refuse("openTable");
  return written > 0 ? lines.join("\n") : markdown;
}
