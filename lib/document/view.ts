import type { Content } from "./draft";
import type { EditedItem } from "./edits";
import type { Evidence, Item } from "./items";
import { privateFlagsOf } from "./review";

/** An editor, or someone who sees only their own feedback and the quotes from their own reports. */
export type Reader = "editor" | { member: string | null; ownSources: { name: string; text: string }[] };

/** The share version: no feedback and no quotes. */
export const ANYONE: Reader = { member: null, ownSources: [] };

/** The item without the fields that may be private. Nothing, when that is its main words or could be any of them. */
function withoutPrivate(item: EditedItem): Item[] {
  const withheld = privateFlagsOf(item).map(({ field }) => field);
  if (withheld.some((field) => !field || field === "title" || field === "text")) return [];
  const shown = Object.entries(item.fields).filter(([field]) => !withheld.some((other) => other === field));
  return [{ ...item, fields: Object.fromEntries(shown) }];
}

/** All that a reader may see of a document. Every page, search, answer, export and message starts here. */
export function viewFor(reader: Reader, { template, language, title, members, items }: Content): Content {
  const settled = items.filter((item) => !item.provisional);
  if (reader === "editor") return { template, language, title, members, items: settled };
  // The name is not enough: a file that was removed, or an earlier meeting's, may have had it too.
  const isOwn = ({ source, quote }: Evidence) =>
    reader.ownSources.some(({ name, text }) => name === source && text.includes(quote));
  const visible = settled
    .filter(({ kind, fields }) => kind !== "feedback" || (reader.member !== null && fields.member === reader.member))
    .flatMap(withoutPrivate)
    .map(
      ({ id, kind, chapter, fields, taskId, evidence, flags }): Item => ({
        id,
        kind,
        chapter,
        fields,
        taskId,
        evidence: evidence.filter(isOwn),
        flags: flags.filter(({ code }) => code === "suggested"),
      }),
    );
  return { template, language, title, members, items: visible };
}
