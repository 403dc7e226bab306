import { likeness } from "@/lib/language/likeness";
import type { Draft } from "./draft";
import { addedItems, type Change, isMark } from "./edits";
import { type Item, listField, listOf, wordsOf } from "./items";

const ALIKE = 0.6;
/** One sentence can give two tasks, so shared evidence still needs some shared words. */
const ALIKE_WITH_SHARED_EVIDENCE = 0.2;

/** The fields that name other items. */
const LINKS = ["solvedBy", "after"] as const;

const sharesEvidence = (a: Item, b: Item) =>
  a.evidence.some((x) => b.evidence.some((y) => x.source === y.source && x.quote === y.quote));

/** How surely two items are the same one: by ledger task, then shared evidence, then likeness. 0 for not at all. */
function kinship(old: Item, next: Item): number {
  if (old.kind !== next.kind || old.chapter !== next.chapter || old.fields.member !== next.fields.member) return 0;
  if (old.kind === "facts") return 9;
  const alike = wordsOf(old) === wordsOf(next) ? 1.5 : likeness(wordsOf(old), wordsOf(next));
  const score = alike + (old.fields.owners === next.fields.owners ? 0.2 : 0) + (old.id === next.id ? 0.1 : 0);
  if (old.taskId && old.taskId === next.taskId) return 6 + score;
  if (alike >= ALIKE_WITH_SHARED_EVIDENCE && sharesEvidence(old, next)) return 3 + score;
  return alike >= ALIKE ? score : 0;
}

/** Each new item's earlier id, one to one, the surest pairs first. */
function pairUp(olds: Item[], nexts: Item[]): Map<string, string> {
  const pairs = new Map<string, string>();
  const oldById = new Map(olds.map((old) => [old.id, old]));
  for (const next of nexts) {
    const twin = oldById.get(next.id);
    if (twin && wordsOf(twin) === wordsOf(next) && kinship(twin, next) > 0) pairs.set(next.id, twin.id);
  }
  const taken = new Set(pairs.values());
  const free = olds.filter((old) => !taken.has(old.id));
  const candidates = nexts
    .filter((next) => !pairs.has(next.id))
    .flatMap((next) => free.map((old) => ({ old, next, score: kinship(old, next) })))
    .filter(({ score }) => score > 0);
  for (const { old, next } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(next.id) || taken.has(old.id)) continue;
    pairs.set(next.id, old.id);
    taken.add(old.id);
  }
  return pairs;
}

/**
 * Puts a new draft in the place of an old one so that the edits still apply. Items take their earlier ids, an edited
 * or deleted item with no successor stays, and an item that a person already added is not added again.
 */
export function inherit(old: Draft, next: Draft, edits: Change[]): Draft {
  const own = addedItems(edits);
  const ownIds = new Set(own.map(({ id }) => id));
  const ids = pairUp([...old.items.filter(({ id }) => !ownIds.has(id)), ...own], next.items);
  const inherited = new Set(ids.values());
  const touched = new Set(edits.map(({ itemId }) => itemId));
  const used = new Set([...old.items.map(({ id }) => id), ...touched]);
  for (const { id } of next.items.filter(({ id }) => !ids.has(id))) {
    let fresh = id;
    for (let n = 2; used.has(fresh); n++) fresh = `${id}~${n}`;
    used.add(fresh);
    ids.set(id, fresh);
  }
  const renamed = next.items.map((item) => {
    const fields = { ...item.fields };
    for (const link of LINKS)
      if (fields[link]) fields[link] = listField(listOf(fields[link]).map((id) => ids.get(id) ?? id));
    return { ...item, id: ids.get(item.id) ?? item.id, fields };
  });
  const held = new Set(edits.flatMap(({ itemId, field, value }) => (isMark(field) && !value ? [] : itemId)));
  // No run will come back to an item that only an edit keeps, so it is settled.
  const kept = old.items.filter(({ id }) => held.has(id) && !inherited.has(id)).map(({ provisional, ...item }) => item);
  return { ...next, items: [...renamed, ...kept].filter(({ id }) => !ownIds.has(id)) };
}
