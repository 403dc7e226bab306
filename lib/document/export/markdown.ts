import type { Content } from "../draft";
import { type Block, type List, linesOf, type Table } from "./block";
import { blocksOf } from "./blocks";

/** Marks that act anywhere. An underscore inside a word does not, nor does "<" before a number. */
const ALWAYS = /[\\`*]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu;

/** Marks that act only in company, and are left readable otherwise. */
const WHEN: [company: RegExp, marks: RegExp][] = [
  [/<(?:[a-z/!?]|\S*@)/i, /[<>]/g],
  [/\][(:]|^\s*\[/, /[[\]]/g],
  [/~.*~/s, /~/g],
];

function inline(text: string): string {
  const escaped = WHEN.reduce(
    (result, [company, marks]) => (company.test(text) ? result.replace(marks, "\\$&") : result),
    text.replace(ALWAYS, "\\$&"),
  );
  return linesOf(escaped).join("<br>");
}

/** Text at the start of a line, where more marks act. */
const opening = (text: string): string =>
  inline(text)
    .replace(/^[#>+|-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");

const lead = (label: string) => `**${inline(label)}**:`;

// Only Markdown gets emoji: a Word file or a printout shows boxes where the font is missing.
const RED_DOT = "🔴 ";

function listLines({ label, style, entries }: List): string[] {
  const lines = entries.map((entry, i) => {
    const check = `- [ ] ${entry.startsWith("P0") ? RED_DOT : ""}`;
    return { bullet: "- ", done: "- ✅ ", check, number: `${i + 1}. ` }[style] + opening(entry);
  });
  return label ? [lead(label), ...lines] : lines;
}

const ruleUnder = (title: string) => "-".repeat(title.length + 5);

function tableLines({ columns, rows, urgent }: Table): string[] {
  const row = (cells: string[]) => `| ${cells.map((cell) => inline(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  const titles = columns.map(({ title }) => title);
  const body = rows.map(([title, ...rest], i) => row([(i < urgent ? RED_DOT : "") + title, ...rest]));
  return [row(titles), `|${titles.map(ruleUnder).join("|")}|`, ...body];
}

export function markdownOf(block: Block): string {
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${inline(block.text).replace(/(?<=^| )#+$/, "\\$&")}`;
    case "paragraph":
      return block.label ? `${lead(block.label)} ${inline(block.text)}`.trimEnd() : opening(block.text);
    case "list":
      return listLines(block).join("\n");
    case "table":
      return tableLines(block).join("\n");
  }
}

export const toMarkdown = (content: Content): string => `${blocksOf(content).map(markdownOf).join("\n\n")}\n`;
