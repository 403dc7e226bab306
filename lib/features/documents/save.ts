import type { Draft } from "@/lib/document/draft";
import { type Edit, isMark, keyOf } from "@/lib/document/edits";
import { fromColumn } from "@/lib/platform/db";
import type { BasedChange } from "./schema";
import { changeDocument, type Locked, writeDraft, writeEdits } from "./store";

/** A regeneration can drop an item while someone types in it. Their words bring it back from the version before. */
async function reviveItems(document: Locked, changes: BasedChange[]): Promise<void> {
  const added = [...document.edits, ...changes].filter(({ field }) => field === "added");
  const present = new Set([...document.draft.items.map(({ id }) => id), ...added.map(({ itemId }) => itemId)]);
  const missing = changes.filter(({ itemId, field }) => !isMark(field) && !present.has(itemId));
  if (missing.length === 0) return;
  const versions = await document.tx.version.findMany({
    where: { documentId: document.id },
    orderBy: { number: "asc" },
  });
  const known = versions.flatMap(({ draft }) => fromColumn<Draft>(draft).items);
  const revived = new Map(known.filter(({ id }) => missing.some(({ itemId }) => itemId === id)).map((i) => [i.id, i]));
  await writeDraft(document, { ...document.draft, items: [...document.draft.items, ...revived.values()] });
}

/** Saves each change unless someone else wrote that field meanwhile; those edits come back as conflicts. */
export const saveChanges = (id: string, changes: BasedChange[], editor: string) =>
  changeDocument(id, async (document): Promise<{ revision: number; conflicts: Edit[] }> => {
    const stored = new Map(document.edits.map((edit) => [keyOf(edit), edit]));
    const rivalOf = (change: BasedChange) => {
      const edit = stored.get(keyOf(change));
      return edit && !isMark(edit.field) && edit.version !== change.base && edit.value !== change.value ? edit : null;
    };
    const accepted = changes.filter((change) => !rivalOf(change));
    await reviveItems(document, accepted);
    await writeEdits(document, accepted, editor);
    return { revision: document.revision, conflicts: changes.flatMap((change) => rivalOf(change) ?? []) };
  });
