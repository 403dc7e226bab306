// A person's choices about a thread, as changes to its minutes.
import { addition, type Change } from "@/lib/document/edits";
import type { Item, Outcome } from "@/lib/document/items";
import { ledgerIdOf, type Minutes, type Thread } from "./threads";

const set = (item: Item | undefined, field: Change["field"], value: string): Change[] =>
  item ? [{ itemId: item.id, field, value }] : [];

function rowFrom({ fields, evidence, taskId }: Item, itemId?: string): Change {
  const { title, promised: goal, owners, priority, due } = fields;
  const row = { title, goal, owners, priority, due };
  return addition({ kind: "task", chapter: "tasks", fields: row, evidence, taskId }, itemId);
}

/** Carrying a task gives it a row among next week's tasks, and ending it takes the row away. */
export function chooseOutcome({ progress, row, deletedRow }: Thread, outcome: Outcome): Change[] {
  if (!progress) return [];
  const chosen = set(progress, "outcome", outcome);
  if (outcome !== "carry") return [...chosen, ...set(row, "deleted", "1")];
  const rowBack = deletedRow ? set(deletedRow, "deleted", "") : [rowFrom(progress)];
  return [...chosen, ...set(progress, "deleted", ""), ...(row ? [] : rowBack)];
}

/** The rows that carried tasks lack, as when a run was cut short. */
export const missingRows = (threads: Thread[]): Change[] =>
  threads.flatMap(({ key, progress, row, outcome }) =>
    progress && !row && outcome === "carry" ? rowFrom(progress, `own-carried-${key}`) : [],
  );

/** Makes a new task the continuation of one in the ledger. Its items replace those that `carried` had here. */
export function link({ progress, row, deletedRow }: Thread, taskId: string, carried?: Thread): Change[] {
  const promised = carried?.progress?.fields.promised;
  return [
    ...[progress, row, deletedRow].flatMap((item) => set(item, "linked", taskId)),
    ...set(carried?.row, "deleted", "1"),
    ...(progress ? set(carried?.progress, "deleted", "1") : []),
    ...(promised ? set(progress, "promised", promised) : []),
  ];
}

/** Makes it a task of its own. The one in the ledger stays open. */
export function unlink({ key, taskId, progress, row, deletedRow }: Thread, { draft }: Minutes): Change[] {
  const written = draft.items.find(({ id }) => id === progress?.id);
  if (progress && written && ledgerIdOf(written)) {
    return [...set(row, "linked", `new:${row?.id}`), ...set(progress, "outcome", "carry"), rowFrom(progress)];
  }
  const own = [progress, row].flatMap((item) => set(item, "linked", `new:${key}`));
  const replaced = draft.items.filter((item) => item.taskId === taskId && item.id !== progress?.id);
  const back = replaced.filter(({ id }) => id !== row?.id).flatMap((item) => set(item, "deleted", ""));
  return [...own, ...back, ...(replaced.length > 0 ? [] : set(deletedRow, "linked", `new:${key}`))];
}
