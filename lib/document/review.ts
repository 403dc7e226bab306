import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { factsOf } from "./derive";
import type { Change, Edited, EditedItem } from "./edits";
import type { Flag, Item } from "./items";

const isOpen = ({ reviewed, provisional }: EditedItem) => !reviewed && !provisional;

/** What code or the model's check found wrong with an item. Empty once a person has looked. */
export const flaggedOf = (item: EditedItem): Phrase[] =>
  item.flags
    .filter(({ code }) => isOpen(item) && code !== "suggested" && code !== "verbatim")
    .map(({ reason }) => reason)
    .filter(([words], at, all) => all.findIndex(([other]) => other === words) === at);

/** What may be private in an item, until a person has looked. */
export const privateFlagsOf = (item: EditedItem): Flag[] =>
  item.flags.filter(({ code }) => code === "private" && !item.reviewed);

/** Each doubt, with the words it is about where those may be private. */
const doubtsOf = ({ flags, fields }: Item): string[] =>
  flags.map(({ code, field, reason }) =>
    JSON.stringify([reason, code === "private" && (field ? fields[field] : fields)]),
  );

/** Takes back the reviews of items that came out of a regeneration with doubts that nobody has seen. */
export function lapsedReviews(before: Edited, after: Edited): Change[] {
  const seen = new Map(before.items.map((item) => [item.id, item]));
  return after.items.flatMap((item): Change[] => {
    const old = seen.get(item.id);
    if (!item.reviewed || !old || doubtsOf(item).every((doubt) => doubtsOf(old).includes(doubt))) return [];
    return [{ itemId: item.id, field: "reviewed", value: "" }];
  });
}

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
