/** A cell's words may have single spaces between them. */
const CELL = /\S+(?: \S+)*/g;
/** A header's word may be padded as a name is: 岗　位. */
const TITLE = /\p{sc=Han}\s{1,2}\p{sc=Han}(?!\S)|\S+(?: \S+)*/gu;
const WORD = /\S+/g;
/** A two-character name at the start of a row, padded to the width of three. */
const PADDED = /^(\s*(?:\d+\s+)?\p{sc=Han})\s{1,4}(?=\p{sc=Han}(?:\s|$))/u;

const onScreen = (text: string): number => text.length + (text.match(/[\u2e80-\uff60]/g)?.length ?? 0);
/** People line columns up by eye, and programs by counting characters. */
const WIDTHS = [onScreen, (text: string) => text.length];

export interface SpacedHeader {
  cells: string[];
  /** The ways to cut a row under it into as many cells, the likeliest first. */
  cuts(row: string): string[][];
}

/** A line as the header of columns that are set apart by wide gaps, and as one of columns set apart by any space. */
export const spacedHeaders = (line: string): SpacedHeader[] =>
  [TITLE, WORD].flatMap((cell) => {
    const found = [...line.matchAll(cell)];
    const before = found.map(({ index }) => line.slice(0, index));
    const cuts = (row: string) => {
      const joined = row.replace(PADDED, "$1");
      const [gapped = [], spaced = []] = [CELL, WORD].map((one) => [...(joined.match(one) ?? [])]);
      const isTight = gapped.length === 1 && spaced.length <= found.length;
      const aligned = isTight ? [] : WIDTHS.map((width) => underColumns(row, before.map(width), width));
      // An address shows which column a short row ends in.
      const short = [gapped, spaced]
        .filter((cells) => cells.length < found.length && (spaced.length === 1 || cells.at(-1)?.includes("@")))
        .map((cells) => found.map((_, i) => cells[i] ?? ""));
      return [gapped, ...aligned, spaced, ...short].filter(({ length }) => length === found.length);
    };
    return found.length > 1 ? { cells: found.map(([text]) => text), cuts } : [];
  });

/** Empty cells show only by where the others stand. No cells if one begins under no header. */
function underColumns(row: string, starts: number[], width: (text: string) => number): string[] {
  const cells = starts.map(() => "");
  let column = -1;
  for (const { 0: word, index } of row.matchAll(WORD)) {
    const before = row.slice(0, index);
    const goesOn = /\S $/.test(before) || (word.length === 1 && PADDED.exec(row)?.[0] === before);
    const at = starts.findIndex((start) => Math.abs(start - width(before)) <= (goesOn ? 0 : 1));
    if (at > column) column = at;
    else if (!goesOn) return [];
    cells[column] = `${cells[column]} ${word}`.trim();
  }
  return cells;
}
