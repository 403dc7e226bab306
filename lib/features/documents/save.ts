import { factsOf } from "@/lib/document/derive";
import { type Edit, isMark, keyOf } from "@/lib/document/edits";
import type { Phrase } from "@/lib/language/phrase";
import { problemIn } from "@/lib/platform/input";
import { reviveItems } from "./revive";
import { type BasedChange, changeSchema } from "./schema";
import { changeDocument, contentOf, outdateChapters, writeEdits } from "./store";

/** The chapters with deadlines, which are counted from the meeting's day. */
const DATED = ["progress", "problems", "tasks"];

export interface Saved {
  revision: number;
  /** What someone else wrote meanwhile in the same fields. */
  conflicts: Edit[];
  /** The changes that can never be saved, by their place in the list. */
  refused: { at: number; cause: Phrase }[];
}

/** Each change is judged by itself, so that one that can't be saved holds up no other. */
export const saveChanges = (id: string, given: unknown[], editor: string) =>
  changeDocument(id, async (document): Promise<Saved> => {
    const parsed = given.map((change) => changeSchema.safeParse(change));
    const changes = parsed.flatMap(({ data }) => data ?? []);
    const refused = parsed.flatMap(({ error }, at) => (error ? { at, cause: problemIn(error) } : []));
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
    return { revision: document.revision, conflicts: changes.flatMap((change) => rivalOf(change) ?? []), refused };
  });
