import { applyEdits, type Change, type EditedItem } from "@/lib/document/edits";
import type { Item, Outcome } from "@/lib/document/items";

/** Minutes as they are stored. Deleted items matter here, since deleting a carried task drops it. */
export interface Minutes {
  draft: { items: Item[] };
  edits: Change[];
}

/** One task as these minutes have it: the follow-up on it, its row among next week's tasks, or both. */
export interface Thread {
  /** The id of its first item, which lasts through regeneration and edits. */
  key: string;
  /** As its items name it. It starts with "new:", or is missing, for a task that these minutes bring. */
  taskId?: string;
  progress?: EditedItem;
  row?: EditedItem;
  deletedRow?: EditedItem;
  /** The follow-up if there is no row. */
  item: EditedItem;
  outcome: Outcome;
}

export const ledgerIdOf = ({ taskId }: { taskId?: string }): string | undefined =>
  taskId?.startsWith("new:") ? undefined : taskId;

/** The minutes have the last word: a task with a row goes on, whatever was proposed. */
function outcomeWithoutRow({ fields, edited }: EditedItem, deletedRow?: EditedItem): Outcome {
  if (fields.outcome === "done" || fields.outcome === "drop") return fields.outcome;
  if (!deletedRow) return "carry";
  return fields.status === "done" && edited?.includes("status") ? "done" : "drop";
}

/** Tasks that were followed up, then the other rows. No two threads name the same task. */
export function threadsOf({ draft, edits }: Minutes): Thread[] {
  const shown = new Set(applyEdits(draft, edits).items.map(({ id }) => id));
  const { items } = applyEdits(
    draft,
    edits.filter(({ field }) => field !== "deleted"),
  );
  const isShown = ({ id, provisional }: Item) => shown.has(id) && !provisional;
  const followUps = items.filter(({ kind, taskId }) => kind === "progress" && taskId);
  const rows = items.filter(({ kind }) => kind === "task");

  const followed = [...new Set(followUps.map(({ taskId }) => taskId))].flatMap((taskId): Thread[] => {
    const ofTask = (item: Item) => item.taskId === taskId;
    const progress = followUps.filter(ofTask).find(isShown) ?? followUps.find(ofTask);
    const row = rows.filter(ofTask).find(isShown);
    const deletedRow = rows.filter(ofTask).find(({ id }) => !shown.has(id));
    if (!progress || !(row || isShown(progress) || ledgerIdOf(progress))) return [];
    const outcome = row ? "carry" : outcomeWithoutRow(progress, deletedRow);
    return [{ key: progress.id, taskId, progress, row, deletedRow, item: row ?? progress, outcome }];
  });

  const threads = [...followed];
  for (const row of rows.filter((row) => isShown(row) && (row.fields.title || row.fields.goal))) {
    if (followed.some((thread) => thread.row === row)) continue;
    const taken = threads.some(({ taskId }) => taskId === row.taskId);
    threads.push({ key: row.id, taskId: taken ? undefined : row.taskId, row, item: row, outcome: "carry" });
  }
  return threads;
}
