// A model's patch on numbered notes, and the verdict that code makes of it.
import { z } from "zod";
import { unsupportedNumbers } from "../../evidence";
import { type Edit, NO_CHANGE, type Verdict } from "../engine";
import { type Finding, shareOwner, textOf } from "../finding";
import { unsupportedFigure } from "../flags";
import { answerOf, dropsOf, dropsSchema, sparse } from "./asker";

const MOST_AT_A_STROKE = 8;

/** A weak model will count on past the last note, or join or cancel them all, which would wipe out what people wrote. */
export function patchSchemaFor(notes: number) {
  const ids = z.array(z.number()).meta({ maxItems: notes });
  const edit = sparse({ id: z.number(), t: z.string().optional(), d: z.string().optional(), by: ids.optional() });
  return answerOf({
    merge: z.array(ids).optional(),
    solved: ids.optional(),
    drop: dropsSchema.optional(),
    edit: z.array(edit).optional(),
  }).refine(({ merge = [], drop = [] }) => {
    const strokes = [...merge, drop.filter(({ why }) => why === "cancelled")];
    return strokes.every(({ length }) => length <= Math.max(MOST_AT_A_STROKE, notes / 2));
  }, "most of the notes cannot be one thing, or all cancelled");
}

/** One person's notes under one title are one thing, whether or not the model troubles to say so. */
const namesakesIn = (shown: Finding[]): string[][] =>
  shown.flatMap((one, at) => {
    const twin = shown.slice(0, at).find((other) => one.title && other.title === one.title && shareOwner(other, one));
    return twin ? [[twin.id, one.id]] : [];
  });

/** Work with an owner and a day is never too small to track. */
const isPromised = (one?: Finding) => one?.kind === "task" && one.owners.length > 0 && one.due;

export function verdictOf(patch: z.infer<ReturnType<typeof patchSchemaFor>>, shown: Finding[]): Verdict {
  const idsOf = (numbers: number[] = []) => numbers.flatMap((number) => shown[number - 1]?.id ?? []);
  const written = shown.flatMap((one) => [textOf(one), ...one.evidence.map(({ quote }) => quote)]);
  const edits = (patch.edit ?? []).flatMap(({ id: number, t, d, by }) =>
    idsOf([number]).map(
      (id): Edit => ({
        id,
        changes: { ...(t && { title: t }), ...(d && { detail: d }) },
        solvedBy: idsOf(by),
        flags: unsupportedNumbers(`${t ?? ""}\n${d ?? ""}`, written).map((value) => unsupportedFigure(value)),
      }),
    ),
  );
  const solved = idsOf(patch.solved).map((id): Edit => ({ id, changes: { status: "done" } }));
  return {
    ...NO_CHANGE,
    merges: [...(patch.merge ?? []).map(idsOf), ...namesakesIn(shown)],
    edits: [...edits, ...solved],
    drops: dropsOf(
      patch.drop?.filter(({ id, why }) => why !== "minor" || !isPromised(shown[id - 1])),
      shown,
    ),
  };
}
