import { numbersIn } from "@/lib/language/numbers";
import { soundsPrivate } from "@/lib/language/private";
import type { Content } from "./draft";
import type { Field, Fields, Flag, Item } from "./items";
import { TEMPLATES, type TemplateId } from "./templates";

/**
 * Edits that are not a field's text. `added` holds an item that a person made, as JSON; `deleted` and `reviewed`
 * are set when not empty; `order` belongs to a chapter and lists its items' ids, one a line.
 * `linked` replaces the item's `taskId`.
 */
export const MARKS = ["added", "deleted", "reviewed", "order", "linked"] as const;
export type Mark = (typeof MARKS)[number];

export interface Change {
  itemId: string;
  field: Field | Mark;
  value: string;
}

/** The most characters in a change's value, and the most changes in one save. */
export const MAX_VALUE = 100_000;
export const MAX_CHANGES = 1000;

export interface Edit extends Change {
  version: number;
  editor: string;
}

export interface EditedItem extends Item {
  /** The fields that hold a person's words. */
  edited?: Field[];
  reviewed?: boolean;
}

export type Edited<C = Content> = Omit<C, "items"> & { items: EditedItem[] };

export type NewItem = Pick<Item, "kind" | "chapter" | "fields" | "evidence" | "taskId"> & {
  /** The doubts about words that came from a source and not from the person. */
  flags?: Flag[];
};

export const keyOf = ({ itemId, field }: Pick<Change, "itemId" | "field">): string => `${itemId}\n${field}`;

export const isMark = (field: Field | Mark): field is Mark => MARKS.some((mark) => mark === field);

export function addition({ kind, chapter, fields, evidence, taskId, flags }: NewItem, itemId = newItemId()): Change {
  return { itemId, field: "added", value: JSON.stringify({ kind, chapter, fields, evidence, taskId, flags }) };
}

export const reordering = (chapter: string, ids: string[]): Change => ({
  itemId: `chapter:${chapter}`,
  field: "order",
  value: ids.join("\n"),
});

/** Starts with the time, so that added items sort in the order they were made. */
const newItemId = () => `own-${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

function addedItem({ itemId, value }: Change): EditedItem {
  const item: NewItem = JSON.parse(value);
  return { flags: [], ...item, id: itemId, edited: Object.keys(item.fields) as Field[] };
}

const holds = (fields: Fields, figure: number) => numbersIn(Object.values(fields).join("\n")).includes(figure);

/** Whether a person's change to one field did away with what the flag is about. */
function isAnswered({ code, field, figure }: Flag, before: Fields, after: Fields, changed: Field): boolean {
  if (figure !== undefined) return holds(before, figure) && !holds(after, figure);
  return field === changed && !(code === "private" && soundsPrivate(after[changed] ?? ""));
}

function withChange(item: EditedItem, { field, value }: Change): EditedItem {
  if (field === "reviewed") return { ...item, reviewed: value !== "" };
  if (field === "linked" && value) return { ...item, taskId: value };
  if (isMark(field)) return item;
  const fields = { ...item.fields, [field]: value };
  // The deadline as it was said must not show through one that a person cleared.
  if (field === "due") delete fields.dueWords;
  return {
    ...item,
    fields,
    flags: item.flags.filter((flag) => !isAnswered(flag, item.fields, fields, field)),
    edited: [...(item.edited ?? []), field],
  };
}

/** The listed items trade places among themselves; the others stay where they are. */
function reorder(items: EditedItem[], order: string): EditedItem[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const listed = new Set(order.split("\n"));
  const queue = [...listed].flatMap((id) => byId.get(id) ?? []);
  return items.map((item) => (listed.has(item.id) ? (queue.shift() ?? item) : item));
}

/** A late report turns a discussion into weekly minutes, or its removal back. Both have topics. */
function withHome(item: EditedItem, template: TemplateId | undefined, byId: Map<string, EditedItem>): EditedItem {
  if (item.kind !== "paragraph" || (template !== "weekly" && template !== "discussion")) return item;
  const hasChapter = byId.has(item.chapter) || TEMPLATES[template].some(({ id }) => id === item.chapter);
  return hasChapter ? item : { ...item, chapter: "topics" };
}

/** The document as people see it. Of two changes to one field, the later counts. */
export function applyEdits<C extends Pick<Content, "items"> & Partial<Content>>(
  content: C,
  changes: Change[],
): Edited<C> {
  const latest = [...new Map(changes.map((change) => [keyOf(change), change])).values()];
  const marked = (mark: Mark) => latest.filter(({ field, value }) => field === mark && value !== "");
  const added = marked("added").sort((a, b) => a.itemId.localeCompare(b.itemId));
  const byId = new Map<string, EditedItem>([...content.items, ...added.map(addedItem)].map((item) => [item.id, item]));
  for (const change of latest) {
    const item = byId.get(change.itemId);
    if (item) byId.set(item.id, withChange(item, change));
  }
  const deleted = new Set(marked("deleted").map(({ itemId }) => itemId));
  const placed = [...byId.values()].map((item) => withHome(item, content.template, byId));
  const ordered = marked("order").reduce((items, { value }) => reorder(items, value), placed);
  return { ...content, items: ordered.filter(({ id, chapter }) => !deleted.has(id) && !deleted.has(chapter)) };
}

/** The items that people added, deleted ones included. */
export function addedItems(changes: Change[]): Item[] {
  const undeleted = changes.filter(({ field }) => field !== "deleted");
  return applyEdits({ items: [] }, undeleted).items;
}
