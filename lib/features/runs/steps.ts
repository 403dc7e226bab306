import type { Model, Usage } from "@/lib/model/types";
import { withSteps } from "@/lib/pipeline/steps";
import { db, toColumn } from "@/lib/platform/db";
import { currentModel } from "../engine/model";

/** The current model, with its answers kept among the document's steps. Null when none is set. */
export async function modelFor(documentId: string, onUsage?: (usage: Usage) => void): Promise<Model | null> {
  const model = await currentModel();
  if (!model) return null;
  const get = async (key: string) =>
    (await db().step.findUnique({ where: { documentId_key: { documentId, key } } }))?.value;
  const put = async (key: string, answer: unknown) => {
    const value = toColumn(answer as object);
    const where = { documentId_key: { documentId, key } };
    await db().step.upsert({ where, create: { documentId, key, value }, update: { value }, select: { key: true } });
  };
  return withSteps(model, { get, put }, onUsage);
}
