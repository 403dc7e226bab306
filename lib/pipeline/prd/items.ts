import type { Fields, Item, ItemKind } from "@/lib/document/items";
import { evidenceOf, unsupportedNumbers } from "../evidence";
import { UNCITED, unsupported, withPrivacyFlag } from "../minutes/flags";
import type { Line } from "../minutes/meeting";

export interface Written {
  fields: Fields;
  cited?: Line[];
}

/** A chapter's items, without the empty ones. Their ids count what was written, so that they can name each other. */
export const chapterOf = (chapter: string, kind: ItemKind, written: Written[]): Item[] =>
  written
    .map(({ fields, cited = [] }, at) => ({
      id: `${chapter}-${at + 1}`,
      kind,
      chapter,
      fields,
      evidence: evidenceOf(cited),
      flags: [],
    }))
    .filter(({ fields }) => fields.title?.trim() || fields.text?.trim())
    .map(withPrivacyFlag);

export const texts = (lines: (string | undefined)[] = []): Written[] => lines.map((text) => ({ fields: { text } }));

/** For what a PRD states as wanted: it must cite someone, and its figures must be theirs. */
export function heldToEvidence(item: Item, lines: Line[]): Item {
  const { title = "", text = "" } = item.fields;
  const cited = lines.filter(({ source, line }) =>
    item.evidence.some((quote) => quote.source === source && quote.lines[0] === line),
  );
  // An answer such as "yes" takes its figures from its question.
  const words = cited.flatMap(({ speaker, text }) => [speaker ?? "", text]);
  const missing = unsupportedNumbers(`${title}\n${text}`, words).map((number) => unsupported(String(number)));
  return { ...item, flags: [...item.flags, ...(cited.length > 0 ? missing : [UNCITED])] };
}
