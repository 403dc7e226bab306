import {
  Document,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from "docx";
import { translator } from "@/lib/language/phrase";
import { titleOf } from "../derive";
import type { Content } from "../draft";
import { type Block, linesOf, printable, type Table as TableBlock } from "./block";
import { blocksOf } from "./blocks";
import { BORDERS, CELL_MARGINS, NUMBERING, PAGE, stylesFor, TEXT_WIDTH } from "./word-styles";

const runs = (text: string, bold?: true) =>
  linesOf(printable(text)).map((line, i) => new TextRun({ text: line, bold, break: i > 0 ? 1 : undefined }));

function tableOf({ columns, rows, urgent }: TableBlock): Table {
  const columnWidths = columns.map(({ width }) => Math.round((TEXT_WIDTH * width) / 100));
  const row = (cells: string[], titleStyle: string, header?: true) =>
    new TableRow({
      tableHeader: header,
      cantSplit: true,
      children: cells.map(
        (cell, i) =>
          new TableCell({
            width: { size: columnWidths[i] ?? 0, type: "dxa" },
            shading: header && { fill: "F2F3F5" },
            children: [
              new Paragraph({ style: i === 0 ? titleStyle : "Cell", keepNext: header, children: runs(cell, header) }),
            ],
          }),
      ),
    });
  const titles = columns.map(({ title }) => title);
  return new Table({
    width: { size: TEXT_WIDTH, type: "dxa" },
    layout: "fixed",
    columnWidths,
    borders: BORDERS,
    margins: CELL_MARGINS,
    rows: [row(titles, "Cell", true), ...rows.map((cells, i) => row(cells, i < urgent ? "UrgentCell" : "Cell"))],
  });
}

/** `instance` makes each numbered list start again from 1. */
function partsOf(block: Block, instance: number, colon: string): (Paragraph | Table)[] {
  if (block.type === "table") return [tableOf(block)];
  if (block.type === "heading") {
    return [new Paragraph({ heading: HeadingLevel[`HEADING_${block.level}`], children: runs(block.text) })];
  }
  const lead = block.label ? [new TextRun({ text: printable(block.label) + colon, bold: true })] : [];
  if (block.type === "paragraph") return [new Paragraph({ style: "Body", children: [...lead, ...runs(block.text)] })];
  const numbering = { reference: block.style, level: 0, instance };
  return [
    ...lead.map((label) => new Paragraph({ style: "Body", keepNext: true, children: [label] })),
    ...block.entries.map((entry) => new Paragraph({ numbering, children: runs(entry) })),
  ];
}

export async function toWord(content: Content): Promise<Uint8Array<ArrayBuffer>> {
  const colon = translator(content.language)("：", ": ");
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT], size: 18, color: "646A73" });
  const document = new Document({
    title: printable(titleOf(content)),
    creator: "Jiyao",
    lastModifiedBy: "Jiyao",
    styles: stylesFor(content.language),
    numbering: NUMBERING,
    sections: [
      {
        properties: { page: PAGE },
        footers: {
          default: new Footer({ children: [new Paragraph({ alignment: "center", children: [pageNumber] })] }),
        },
        children: blocksOf(content).flatMap((block, i) => partsOf(block, i, colon)),
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
