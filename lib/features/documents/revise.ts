import { isDeepStrictEqual } from "node:util";
import type { Draft } from "@/lib/document/draft";
import type { Edit } from "@/lib/document/edits";
import { fromColumn, toColumn } from "@/lib/platform/db";
import { type Locked, writeDraft, writeProposal } from "./store";

/** A change that must hold wherever a document's items are kept. */
export interface Reviser {
  draft(draft: Draft): Draft;
  edit(edit: Edit): Edit;
}

async function reviseVersions({ tx, id: documentId }: Locked, reviser: Reviser): Promise<void> {
  for (const { number, draft, edits } of await tx.version.findMany({ where: { documentId } })) {
    const revised = {
      draft: reviser.draft(fromColumn<Draft>(draft)),
      edits: fromColumn<Edit[]>(edits).map(reviser.edit),
    };
    if (isDeepStrictEqual(revised, { draft, edits })) continue;
    const data = { draft: toColumn(revised.draft), edits: toColumn(revised.edits) };
    await tx.version.update({ where: { documentId_number: { documentId, number } }, data, select: { number: true } });
  }
}

/** Changes a document and all its versions in place. Each edit keeps its author. */
export async function reviseThroughout(document: Locked, reviser: Reviser): Promise<void> {
  const { tx, id: documentId } = document;
  await writeDraft(document, reviser.draft(document.draft));
  if (document.proposal) await writeProposal(document, reviser.draft(document.proposal));
  const edits = document.edits.map(reviser.edit);
  for (const { itemId, field, value } of edits.filter((edit, at) => edit.value !== document.edits[at]?.value))
    await tx.edit.updateMany({ where: { documentId, itemId, field }, data: { value } });
  document.edits = edits;
  await reviseVersions(document, reviser);
}
