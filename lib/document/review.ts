import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { factsOf } from "./derive";
import type { Edited, EditedItem } from "./edits";

const isOpen = ({ reviewed, provisional }: EditedItem) => !reviewed && !provisional;

/** What code or the model's check found wrong with an item. Empty once a person has looked. */
export const flaggedOf = (item: EditedItem): Phrase[] =>
  item.flags
    .filter(({ code }) => isOpen(item) && code !== "suggested" && code !== "verbatim")
    .map(({ reason }) => reason);

/** The built-in rules took it word for word, and nobody has touched it since. */
export const isUnreadQuote = (item: EditedItem): boolean =>
  isOpen(item) && !item.edited && item.flags.some(({ code }) => code === "verbatim");

/** Why a person should look at this item before publishing: what was found wrong, and what it lacks. */
function concernsOf(item: EditedItem, day: Day | undefined): Phrase[] {
  const concerns = flaggedOf(item);
  if (item.kind !== "task" || !isOpen(item)) return concerns;
  if (!item.fields.owners) concerns.push(["没有负责人", "No owner"]);
  if (!item.fields.due) concerns.push(["没有确切的截止日期", "No firm deadline"]);
  else if (day && item.fields.due < day) concerns.push(["截止日期早于这次会议", "The deadline is before this meeting"]);
  return concerns;
}

export function reviewQueueOf(content: Edited): { item: EditedItem; concerns: Phrase[] }[] {
  const { date } = factsOf(content);
  return content.items
    .map((item) => ({ item, concerns: concernsOf(item, date) }))
    .filter(({ concerns }) => concerns.length > 0);
}
