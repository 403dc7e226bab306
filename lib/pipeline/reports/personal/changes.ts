import { itemsIn } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import { addition, type Change, reordering } from "@/lib/document/edits";
import type { Item } from "@/lib/document/items";
import { likeness } from "@/lib/language/likeness";
import { FIELDS, type FieldLines } from "../fields";

const REWORDED = 0.5;

function changesIn(chapter: string, items: Item[], lines: string[]): Change[] {
  const free = new Set(items);
  const take = (fits: (text: string) => boolean) => {
    const item = [...free].find(({ fields }) => fits(fields.text?.trim() ?? ""));
    if (item) free.delete(item);
    return item;
  };
  const same = lines.map((line) => take((text) => text === line));
  const placed = lines.map((text, at): { itemId: string; change?: Change } => {
    const kept = same[at];
    if (kept) return { itemId: kept.id };
    const reworded = take((old) => likeness(old, text) >= REWORDED);
    const change: Change = reworded
      ? { itemId: reworded.id, field: "text", value: text }
      : addition({ kind: "entry", chapter, fields: { text }, evidence: [] });
    return { itemId: change.itemId, change };
  });
  const ids = placed.map(({ itemId }) => itemId);
  return [
    ...placed.flatMap(({ change }) => change ?? []),
    ...[...free].map(({ id }): Change => ({ itemId: id, field: "deleted", value: "1" })),
    ...(ids.join() === items.map(({ id }) => id).join() ? [] : [reordering(chapter, ids)]),
  ];
}

/** The edits that make the given fields read so. A line that stays, or is only reworded, keeps its evidence. */
export const changesToRead = (content: Content, wanted: Partial<FieldLines>): Change[] =>
  FIELDS.flatMap((field) => {
    const lines = wanted[field]?.map((line) => line.trim()).filter(Boolean);
    return lines ? changesIn(field, itemsIn(content, field), lines) : [];
  });
