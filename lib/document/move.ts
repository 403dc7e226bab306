import type { Content } from "./draft";
import { type Change, reordering } from "./edits";
import type { Item } from "./items";

/** The list that an item is shown in. Tasks are listed by priority, and members' work by state. */
function listOf({ kind, fields }: Item): string {
  const rank = kind === "task" || kind === "progress" ? fields.priority : kind === "work" && fields.status === "done";
  return JSON.stringify([kind === "paragraph" ? "entry" : kind, fields.member || "", rank || ""]);
}

/** Trades an item's place with its neighbour's. Nothing changes at the end of its list. */
export function move(content: Content, item: Item, step: 1 | -1): Change[] {
  const items = content.items.filter(({ chapter }) => chapter === item.chapter);
  const peers = items.filter((other) => listOf(other) === listOf(item)).map(({ id }) => id);
  const neighbour = peers[peers.indexOf(item.id) + step];
  if (!neighbour) return [];
  const ids = items.map(({ id }) => (id === item.id ? neighbour : id === neighbour ? item.id : id));
  return [reordering(item.chapter, ids)];
}
