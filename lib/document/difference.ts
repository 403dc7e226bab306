import type { Content } from "./draft";
import { type Field, ITEM_FIELDS, type Item } from "./items";

export type Difference =
  | { change: "added" | "removed"; item: Item }
  | { change: "changed"; item: Item; fields: { field: Field; before: string; after: string }[] };

function changedFields(before: Item, after: Item) {
  return ITEM_FIELDS[after.kind]
    .map((field) => ({ field, before: before.fields[field] ?? "", after: after.fields[field] ?? "" }))
    .filter((values) => values.before !== values.after);
}

export function differenceOf(before: Content, after: Content): Difference[] {
  const earlier = new Map(before.items.map((item) => [item.id, item]));
  const remaining = new Set(after.items.map(({ id }) => id));
  const present = after.items.flatMap((item): Difference[] => {
    const old = earlier.get(item.id);
    if (!old) return [{ change: "added", item }];
    const fields = changedFields(old, item);
    return fields.length > 0 ? [{ change: "changed", item, fields }] : [];
  });
  const removed = before.items.filter(({ id }) => !remaining.has(id));
  return [...present, ...removed.map((item): Difference => ({ change: "removed", item }))];
}

const placesIn = ({ items }: Content): string =>
  items
    .toSorted((a, b) => a.chapter.localeCompare(b.chapter))
    .map(({ chapter, id }) => `${chapter} ${id}`)
    .join("\n");

/** Whether a reader would see a change, if only of a row's place. */
export const hasChanged = (before: Content, after: Content): boolean =>
  placesIn(before) !== placesIn(after) || differenceOf(before, after).length > 0;
