import { escapeUTF8 } from "entities/escape";
import type { Content } from "../draft";
import { type Block, type List, linesOf, type Table } from "./block";
import { blocksOf } from "./blocks";

// Styles are inline because mail clients and Feishu drop style sheets.
const FONTS =
  "-apple-system,'Segoe UI','PingFang SC','Hiragino Sans GB','Microsoft YaHei','Noto Sans CJK SC',sans-serif";
export const PAGE_STYLE = `font-family:${FONTS};font-size:15px;line-height:1.75;color:#1f2329;max-width:50em;overflow-wrap:anywhere`;
const HEADINGS = {
  1: "font-size:24px;margin:0 0 16px",
  2: "font-size:19px;margin:28px 0 8px",
  3: "font-size:17px;margin:22px 0 8px",
  4: "font-size:15px;margin:18px 0 4px",
};
const CELL = "border:1px solid #d0d4da;padding:6px 10px;text-align:left;vertical-align:top";
const URGENT_CELL = `${CELL};color:#c62828;font-weight:600`;

const inline = (text: string) => linesOf(text).map(escapeUTF8).join("<br>");

const tag = (name: string, style: string, inner: string) => `<${name} style="${style}">${inner}</${name}>`;

function listHtml({ style, entries }: List): string {
  const sign = { bullet: "", number: "", check: "☐ ", done: "✓ " }[style];
  const marker = sign ? "none" : style === "number" ? "decimal" : "disc";
  const items = entries.map((entry) => `<li>${sign}${inline(entry)}</li>`).join("");
  return tag(
    style === "number" ? "ol" : "ul",
    `margin:0 0 8px;padding-left:${sign ? 8 : 24}px;list-style:${marker}`,
    items,
  );
}

function tableHtml({ columns, rows, urgent }: Table): string {
  const head = columns.map(({ title, width }) =>
    tag("th", `${CELL};width:${width}%;background:#f2f3f5`, inline(title)),
  );
  const body = rows.map((row, i) => {
    const cells = row.map((cell, at) => tag("td", at === 0 && i < urgent ? URGENT_CELL : CELL, inline(cell)));
    return tag("tr", "break-inside:avoid", cells.join(""));
  });
  const inner = `<thead><tr>${head.join("")}</tr></thead><tbody>${body.join("")}</tbody>`;
  return tag("table", "border-collapse:collapse;width:100%;margin:8px 0;font-size:14px;line-height:1.6", inner);
}

function htmlOf(block: Block, colon: string): string {
  if (block.type === "table") return tableHtml(block);
  if (block.type === "heading") {
    return tag(
      `h${block.level}`,
      `${HEADINGS[block.level]};font-weight:600;line-height:1.4;break-after:avoid`,
      inline(block.text),
    );
  }
  const lead = block.label ? `<strong>${inline(block.label)}${colon}</strong>` : "";
  if (block.type === "paragraph") return tag("p", "margin:8px 0", lead + inline(block.text));
  return (lead && tag("p", "margin:8px 0 0;break-after:avoid", lead)) + listHtml(block);
}

/** A fragment, for the clipboard, a mail's body or a page to print. */
export function toHtml(content: Content): string {
  const [lang, colon] = content.language === "zh" ? ["zh-CN", "："] : ["en", ": "];
  const blocks = blocksOf(content).map((block) => htmlOf(block, colon));
  return `<div lang="${lang}" style="${PAGE_STYLE}">\n${blocks.join("\n")}\n</div>\n`;
}
