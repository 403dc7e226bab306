import mammoth from "mammoth";
import { gridOf, tableLines } from "./rows";

/** The parts of mammoth's document tree that carry text. */
interface Node {
  type: string;
  children?: Node[];
  value?: string;
  checked?: boolean;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { isOrdered: boolean; level: string } | null;
  colSpan?: number;
  rowSpan?: number;
}

/** One paragraph a line, with headings, lists and tables in Markdown. */
export async function docxText(bytes: Uint8Array): Promise<string> {
  let text = "";
  const transformDocument = (document: Node): Node => {
    text = blockLines(document).join("\n");
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { transformDocument });
  return text;
}

function blockLines(parent: Node): string[] {
  // The number reached at each depth of the list being read.
  const counts: number[] = [];
  return (parent.children ?? []).flatMap((node) => {
    if (node.type === "table") return ["", ...tableLines(tableCells(node)), ""];
    if (node.type !== "paragraph") return [];
    const text = inlineText(node);
    return text.trim() ? markOf(node, counts) + text : "";
  });
}

function markOf({ styleName, styleId, numbering }: Node, counts: number[]): string {
  const heading = /^(?:heading|标题) ?([1-6])$/i.exec(styleName ?? styleId ?? "");
  if (heading || !numbering) counts.length = 0;
  if (heading) return `${"#".repeat(Number(heading[1]))} `;
  if (!numbering) return "";
  const depth = Math.min(Number(numbering.level) || 0, 8);
  counts.length = depth + 1;
  counts[depth] = (counts[depth] ?? 0) + 1;
  return "   ".repeat(depth) + (numbering.isOrdered ? `${counts[depth]}. ` : "- ");
}

function inlineText(node: Node): string {
  if (node.type === "text") return node.value ?? "";
  if (node.type === "tab") return "\t";
  if (node.type === "break") return "\n";
  if (node.type === "checkbox") return node.checked ? "[x] " : "[ ] ";
  return (node.children ?? []).map(inlineText).join("");
}

function tableCells(table: Node): string[][] {
  const cellOf = (cell: Node) => ({
    text: blockLines(cell).join("\n"),
    colSpan: cell.colSpan ?? 1,
    rowSpan: cell.rowSpan ?? 1,
  });
  return gridOf((table.children ?? []).map((row) => (row.children ?? []).map(cellOf)));
}
