import type { Draft } from "./draft";
import type { Change, NewItem } from "./edits";
import { type Field, listField, listOf } from "./items";

export interface Renaming {
  from: string;
  to: string;
}

/** The fields that say who somebody is. Prose and quotes keep their words. */
const NAME_FIELDS: string[] = ["member", "owners", "attendees", "recorder"] satisfies Field[];

export const renameAmong = (names: string[], { from, to }: Renaming): string[] =>
  names.includes(from) ? [...new Set(names.map((name) => (name === from ? to : name)))] : names;

const renameInField = (field: string, value: string, renaming: Renaming): string =>
  NAME_FIELDS.includes(field) && listOf(value).includes(renaming.from)
    ? listField(renameAmong(listOf(value), renaming))
    : value;

function renameInItem<I extends NewItem>(item: I, renaming: Renaming): I {
  const fields = Object.entries(item.fields).map(([field, value]) => [field, renameInField(field, value, renaming)]);
  return { ...item, fields: Object.fromEntries(fields) };
}

export const renameInDraft = (draft: Draft, renaming: Renaming): Draft => ({
  ...draft,
  members: renameAmong(draft.members, renaming),
  items: draft.items.map((item) => renameInItem(item, renaming)),
  setAside: draft.setAside.map((entry) => ({ ...entry, item: renameInItem(entry.item, renaming) })),
});

export function renameInChange<C extends Change>(change: C, renaming: Renaming): C {
  const { field, value } = change;
  if (field !== "added" || !value) return { ...change, value: renameInField(field, value, renaming) };
  return { ...change, value: JSON.stringify(renameInItem(JSON.parse(value), renaming)) };
}
