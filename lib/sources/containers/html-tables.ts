import { compile, type DomNode, type FormatCallback } from "html-to-text";
import { refuse } from "../refusals";
import { gridOf, pipeLines, tableLines } from "./rows";

const named = (parent: DomNode, names: RegExp): DomNode[] =>
  (parent.children ?? []).filter((node) => names.test(node.name ?? ""));

const table: FormatCallback = (element, walk, builder) => {
  const textIn = (node: DomNode): string => {
    let text = "";
    builder.openBlock();
    walk(node.children, builder);
    builder.closeBlock({
      blockTransform: (written) => {
        text = written;
        return "";
      },
    });
    return text;
  };
  const rows = named(element, /^t(?:r|head|body|foot)$/)
    .flatMap((node) => (node.name === "tr" ? node : named(node, /^tr$/)))
    .map((row) =>
      named(row, /^t[dh]$/).map((cell) => ({
        text: textIn(cell),
        colSpan: Number(cell.attribs?.colspan) || 1,
        rowSpan: Number(cell.attribs?.rowspan) || 1,
      })),
    );
  const grid = gridOf(rows);
  // One column of one-line cells is a list under a header, not a frame around text.
  const isList = grid.length > 1 && grid.every((cells) => cells.length === 1 && !cells[0]?.includes("\n"));
  const lines = [...named(element, /^caption$/).map(textIn), ...(isList ? pipeLines : tableLines)(grid)];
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
/** Cells may hold Markdown, whose paragraphs and lists HTML would run together. */
const MARKDOWN_BREAK = /\n(?= *(?:\n|[-*+] |\d+[.、]))/g;

/** Markdown with its HTML tables as pipe tables. One in a code fence or within a sentence is somebody's words, and stays. */
export function withPipeTables(markdown: string): string {
  const lines: string[] = [];
  let open: string[] = [];
  let [depth, fenced] = [0, false];
  for (const line of markdown.split("\n")) {
    if (depth === 0 && /^\s*```/.test(line)) fenced = !fenced;
    if (depth === 0 && (fenced || !/^\s*<(?:.*<)?table\b/i.test(line))) {
      lines.push(!fenced && WRAPPER.test(line) ? "" : line);
      continue;
    }
    open.push(line);
    depth = Math.max(0, depth + line.split(/<table\b/i).length - line.split(/<\/table\b/i).length);
    if (depth > 0) continue;
    lines.push(asMarkdown(open.join("\n").replace(MARKDOWN_BREAK, "<br>")).replaceAll("\u00a0", " ").trim());
    open = [];
  }
  if (open.length > 0) throw refuse("openTable");
  return lines.join("\n");
}
