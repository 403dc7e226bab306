import { type Renaming, renameInChange, renameInDraft } from "@/lib/document/rename";
import type { Transaction } from "@/lib/platform/db";
import { reviseThroughout } from "./revise";
import { changeDocumentIn } from "./store";

/** Renames a person in a document and all its versions. */
export const renameInDocument = (tx: Transaction, id: string, renaming: Renaming) =>
  changeDocumentIn(tx, id, (document) =>
    reviseThroughout(document, {
      draft: (draft) => renameInDraft(draft, renaming),
      edit: (edit) => renameInChange(edit, renaming),
    }),
  );
