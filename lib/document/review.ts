import type { Phrase } from "@/lib/language/phrase";
import type { EditedItem } from "./edits";

const isOpen = ({ reviewed, provisional }: EditedItem) => !reviewed && !provisional;

/** What code or the model's check found wrong with an item. Empty once a person has looked. */
export const flaggedOf = (item: EditedItem): Phrase[] =>
  item.flags
    .filter(({ code }) => isOpen(item) && code !== "suggested" && code !== "verbatim")
    .map(({ reason }) => reason);

/** Why a person should look at this item before publishing: what was found wrong, and what it lacks. */
export function concernsOf(item: EditedItem): Phrase[] {
  const concerns = flaggedOf(item);
  if (item.kind !== "task" || !isOpen(item)) return concerns;
  if (!item.fields.owners) concerns.push(["没有负责人", "No owner"]);
  if (!item.fields.due) concerns.push(["没有确切的截止日期", "No firm deadline"]);
  return concerns;
}
