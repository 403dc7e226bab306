import type { Content } from "./draft";
import type { Item } from "./items";

/** An editor, or someone who sees only their own feedback and the quotes from their own reports. */
export type Reader = "editor" | { member: string | null; ownSources: string[] };

/** The share version: no feedback and no quotes. */
export const ANYONE: Reader = { member: null, ownSources: [] };

/** All that a reader may see of a document. Every page, search, answer, export and message starts here. */
export function viewFor(reader: Reader, { template, language, title, members, items }: Content): Content {
  const settled = items.filter((item) => !item.provisional);
  if (reader === "editor") return { template, language, title, members, items: settled };
  const visible = settled
    .filter(({ kind, fields }) => kind !== "feedback" || (reader.member !== null && fields.member === reader.member))
    .map(
      ({ id, kind, chapter, fields, taskId, evidence, flags }): Item => ({
        id,
        kind,
        chapter,
        fields,
        taskId,
        evidence: evidence.filter(({ source }) => reader.ownSources.includes(source)),
        flags: flags.filter(({ code }) => code === "suggested"),
      }),
    );
  return { template, language, title, members, items: visible };
}
