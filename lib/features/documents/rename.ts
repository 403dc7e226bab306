import { isDeepStrictEqual } from "node:util";
import type { Draft } from "@/lib/document/draft";
import type { Edit } from "@/lib/document/edits";
import { type Renaming, renameInChange, renameInDraft } from "@/lib/document/rename";
import { fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import { changeDocumentIn, type Locked, writeDraft, writeProposal } from "./store";

async function renameInVersions({ tx, id: documentId }: Locked, renaming: Renaming): Promise<void> {
  for (const { number, draft, edits } of await tx.version.findMany({ where: { documentId } })) {
    const renamed = {
      draft: renameInDraft(fromColumn<Draft>(draft), renaming),
      edits: fromColumn<Edit[]>(edits).map((edit) => renameInChange(edit, renaming)),
    };
    if (isDeepStrictEqual(renamed, { draft, edits })) continue;
    const data = { draft: toColumn(renamed.draft), edits: toColumn(renamed.edits) };
    await tx.version.update({ where: { documentId_number: { documentId, number } }, data, select: { number: true } });
  }
}

/** Renames a person in a document and all its versions. Each edit keeps its author. */
export const renameInDocument = (tx: Transaction, id: string, renaming: Renaming) =>
  changeDocumentIn(tx, id, async (document) => {
    await writeDraft(document, renameInDraft(document.draft, renaming));
    if (document.proposal) await writeProposal(document, renameInDraft(document.proposal, renaming));
    for (const edit of document.edits) {
      const { itemId, field, value } = renameInChange(edit, renaming);
      if (value !== edit.value) await tx.edit.updateMany({ where: { documentId: id, itemId, field }, data: { value } });
    }
    await renameInVersions(document, renaming);
  });
