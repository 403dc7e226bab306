import { z } from "zod";
import { MARKS, MAX_VALUE } from "@/lib/document/edits";
import { FLAG_CODES, ITEM_FIELDS, type ItemKind } from "@/lib/document/items";
import { storable } from "@/lib/platform/db";

export const textSchema = (max: number) => z.string().max(max).transform(storable);

const field = z.enum(Object.values(ITEM_FIELDS).flat());
const value = textSchema(MAX_VALUE);

const flag = z.object({
  code: z.enum(FLAG_CODES),
  reason: z.tuple([value, value]),
  field: field.optional(),
  figure: z.number().optional(),
});

const newItem = z.object({
  kind: z.enum(Object.keys(ITEM_FIELDS) as ItemKind[]),
  chapter: z.string(),
  fields: z.partialRecord(field, value),
  evidence: z.array(z.object({ source: z.string(), lines: z.tuple([z.int(), z.int()]), quote: value })),
  taskId: z.string().optional(),
  flags: z.array(flag).optional(),
});

function isNewItem(json: string): boolean {
  try {
    return newItem.strict().safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

/** `base` is the version of the edit that the person started from: 0 for a generated value. */
export const changeSchema = z
  .object({ itemId: textSchema(200), field: z.union([field, z.enum(MARKS)]), value, base: z.int() })
  .refine((change) => change.field !== "added" || isNewItem(change.value));

export type BasedChange = z.output<typeof changeSchema>;

export const idSchema = z.object({ id: z.string() });

export const rewriteSchema = z.object({
  scope: z.object({
    chapters: z.array(z.string()).min(1),
    member: z.string().optional(),
    itemId: z.string().optional(),
  }),
  instruction: textSchema(2000),
});
