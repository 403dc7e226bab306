/** What every format is written from. All text is plain, and may hold line breaks. */
export type Block = Heading | Paragraph | List | Table;

export interface Heading {
  type: "heading";
  level: 1 | 2 | 3 | 4;
  text: string;
}

export interface Paragraph {
  type: "paragraph";
  /** Runs in bold before the text. */
  label?: string;
  text: string;
}

export interface List {
  type: "list";
  /** Stands in bold above the entries. */
  label?: string;
  style: "bullet" | "number" | "check" | "done";
  entries: string[];
}

export interface Table {
  type: "table";
  /** Widths are percentages. */
  columns: { title: string; width: number }[];
  rows: string[][];
  /** How many of the first rows are P0 tasks, whose titles stand out. */
  urgent: number;
}

export const heading = (level: Heading["level"], text: string): Block => ({ type: "heading", level, text });

// These give nothing when there is nothing to say, so that no label or header stands alone.

export const paragraph = (text: string | undefined, label?: string): Block[] =>
  text?.trim() ? [{ type: "paragraph", label, text }] : [];

export function list(style: List["style"], texts: (string | undefined)[], label?: string): Block[] {
  const entries = texts.flatMap((text) => (text?.trim() ? text : []));
  return entries.length > 0 ? [{ type: "list", label, style, entries }] : [];
}

export const table = (columns: Table["columns"], rows: string[][], urgent = 0): Block[] =>
  rows.length > 0 ? [{ type: "table", columns, rows, urgent }] : [];

export const under = (title: Block, blocks: Block[]): Block[] => (blocks.length > 0 ? [title, ...blocks] : []);

export const linesOf = (text: string): string[] => text.trim().split(/\r\n|[\r\n]/);

/** Without the control characters that XML forbids: one of them makes a whole Office file unreadable. */
export const printable = (text: string): string => text.replace(/(?![\t\n\r])\p{Cc}|[\p{Cs}\ufffe\uffff]/gu, "");
