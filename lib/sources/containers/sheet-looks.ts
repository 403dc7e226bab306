// The spreadsheet library gives bare values. What else a person sees in a cell is read from the package's own parts.

/** The text of each XML part, by its path. */
export type Parts = Map<string, string>;

type Attributes = Partial<Record<string, string>>;

function elementsOf(xml: string, tag: string): Attributes[] {
  return [...xml.matchAll(new RegExp(`<(?:\\w+:)?${tag}\\b([^<>]{0,2000})>`, "g"))].map(([, attributes = ""]) =>
    Object.fromEntries([...attributes.matchAll(/\s(?:\w+:)?(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value])),
  );
}

/** From 0: B3 is row 2, column 1. */
export function placeOf(reference: string): { row: number; column: number } {
  const letters = reference.replace(/\d+/, "");
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(reference.slice(letters.length)) - 1, column: column - 1 };
}

/** In the order of their tabs. */
export function sheetsOf(parts: Parts): string[] {
  const links = elementsOf(parts.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship");
  return elementsOf(parts.get("xl/workbook.xml") ?? "", "sheet").map(({ id }) => {
    const target = links.find(({ Id }) => Id === id)?.Target ?? "";
    return parts.get(target.startsWith("/") ? target.slice(1) : `xl/${target}`) ?? "";
  });
}

const BUILT_IN_PERCENTAGES = ["9", "10"];

/** For each cell style, whether it shows a number as a percentage. */
export function percentStylesOf(parts: Parts): boolean[] {
  const styles = parts.get("xl/styles.xml") ?? "";
  const custom = elementsOf(styles, "numFmt")
    .filter(({ formatCode = "" }) => /[0#] ?%/.test(formatCode))
    .map(({ numFmtId }) => numFmtId);
  const formats = new Set([...BUILT_IN_PERCENTAGES, ...custom]);
  return elementsOf(styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? "", "xf").map(({ numFmtId }) => formats.has(numFmtId));
}

export function percentCellsOf(sheet: string, percentStyles: boolean[]) {
  if (!percentStyles.includes(true)) return [];
  return elementsOf(sheet, "c").flatMap(({ r, s }) => (r && percentStyles[Number(s)] ? placeOf(r) : []));
}

/** A merged cell holds for every row that it spans, if the row says anything else. */
export function fillMerged(rows: string[][], sheet: string): void {
  const filled = rows.map((cells) => cells.some(Boolean));
  // Merged ranges never overlap, so the sheet's area bounds the work for any that is not damaged.
  let budget = rows.length * (rows[0]?.length ?? 0);
  for (const { ref = "" } of elementsOf(sheet, "mergeCell")) {
    const [top, bottom] = ref.split(":").map(placeOf);
    const value = top && rows[top.row]?.[top.column];
    if (!value || !bottom) continue;
    for (let row = top.row + 1; row <= bottom.row && row < rows.length && budget-- > 0; row++) {
      const cells = rows[row];
      if (cells && filled[row]) cells[top.column] = value;
    }
  }
}
