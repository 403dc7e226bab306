import { isDeepStrictEqual } from "node:util";
import type { NewItem } from "@/lib/document/edits";
import type { Evidence } from "@/lib/document/items";
import { fromColumn, toColumn } from "@/lib/platform/db";
import { type Reviser, reviseThroughout } from "./revise";
import type { Locked } from "./store";

type IsGone = (quote: Evidence) => boolean;

function withoutQuotes(isGone: IsGone): Reviser {
  const bare = <I extends NewItem>(item: I): I => ({ ...item, evidence: item.evidence.filter((one) => !isGone(one)) });
  return {
    draft: (draft) => ({
      ...draft,
      items: draft.items.map(bare),
      setAside: draft.setAside.map((entry) => ({ ...entry, item: bare(entry.item) })),
    }),
    edit: (edit) =>
      edit.field === "added" && edit.value ? { ...edit, value: JSON.stringify(bare(JSON.parse(edit.value))) } : edit,
  };
}

/** Takes quotes out of a document, its versions and what it wrote to the ledger. The items that had them stay. */
export async function dropQuotes(document: Locked, isGone: IsGone): Promise<void> {
  const { tx, id: documentId } = document;
  await reviseThroughout(document, withoutQuotes(isGone));
  const events = await tx.taskEvent.findMany({ where: { documentId }, select: { id: true, evidence: true } });
  for (const { id, evidence } of events) {
    const kept = fromColumn<Evidence[]>(evidence).filter((one) => !isGone(one));
    if (!isDeepStrictEqual(kept, evidence))
      await tx.taskEvent.updateMany({ where: { id }, data: { evidence: toColumn(kept) } });
  }
}
