import { factsOf } from "@/lib/document/derive";
import { type Edit, isMark, keyOf } from "@/lib/document/edits";
import { reviveItems } from "./revive";
import type { BasedChange } from "./schema";
import { changeDocument, contentOf, outdateChapters, writeEdits } from "./store";

/** The chapters with deadlines, which are counted from the meeting's day. */
const DATED = ["progress", "problems", "tasks"];

/** Saves each change unless someone else wrote that field meanwhile; those edits come back as conflicts. */
export const saveChanges = (id: string, changes: BasedChange[], editor: string) =>
  changeDocument(id, async (document): Promise<{ revision: number; conflicts: Edit[] }> => {
    const stored = new Map(document.edits.map((edit) => [keyOf(edit), edit]));
    const rivalOf = (change: BasedChange) => {
      const edit = stored.get(keyOf(change));
      return edit && !isMark(edit.field) && edit.version !== change.base && edit.value !== change.value ? edit : null;
    };
    const accepted = changes.filter((change) => !rivalOf(change));
    const newDay = accepted.find(({ field }) => field === "date")?.value;
    if (newDay && newDay !== factsOf(contentOf(document)).date) await outdateChapters(document, DATED);
    await reviveItems(document, accepted, editor);
    await writeEdits(document, accepted, editor);
    return { revision: document.revision, conflicts: changes.flatMap((change) => rivalOf(change) ?? []) };
  });
