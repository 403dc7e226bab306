import type { Draft } from "@/lib/document/draft";
import { type Change, type Edit, isMark } from "@/lib/document/edits";
import { fromColumn } from "@/lib/platform/db";
import { contentOf, type Locked, writeDraft, writeEdits } from "./store";

const isStored = ({ draft, edits }: Locked, id: string) =>
  draft.items.some((item) => item.id === id) || edits.some(({ itemId, field }) => itemId === id && field === "added");

/** Items that a regeneration or a restore took away, from the last version that had them. */
async function bringFromVersions(document: Locked, ids: string[], editor: string): Promise<void> {
  const versions = await document.tx.version.findMany({
    where: { documentId: document.id },
    orderBy: { number: "asc" },
  });
  const generated = versions.flatMap(({ draft }) => fromColumn<Draft>(draft).items);
  const added = versions.flatMap(({ edits }) => fromColumn<Edit[]>(edits)).filter(({ field }) => field === "added");
  const items = ids.flatMap((id) => generated.findLast((item) => item.id === id) ?? []);
  await writeDraft(document, { ...document.draft, items: [...document.draft.items, ...items] });
  const additions = ids.flatMap((id) => added.findLast(({ itemId }) => itemId === id) ?? []);
  await writeEdits(document, additions, editor);
}

/** An item can be deleted or dropped while someone types in it. Their words bring it back. */
export async function reviveItems(document: Locked, changes: Change[], editor: string): Promise<void> {
  const shown = new Set(contentOf(document).items.map(({ id }) => id));
  // Whoever marks an item, or gives it an outcome, knows how it stands.
  const known = changes.filter(({ field }) => isMark(field) || field === "outcome").map(({ itemId }) => itemId);
  const gone = [...new Set(changes.map(({ itemId }) => itemId))].filter((id) => !shown.has(id) && !known.includes(id));
  const deletions = document.edits.filter(
    ({ itemId, field, value }) => field === "deleted" && value && gone.includes(itemId),
  );
  await writeEdits(
    document,
    deletions.map((edit) => ({ ...edit, value: "" })),
    editor,
  );
  const missing = gone.filter((id) => !isStored(document, id));
  if (missing.length > 0) await bringFromVersions(document, missing, editor);
}
