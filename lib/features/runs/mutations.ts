import { cutShort } from "@/lib/document/settle";
import type { Phrase } from "@/lib/language/phrase";
import type { ModelFault } from "@/lib/model/types";
import { type Transaction, toColumn } from "@/lib/platform/db";
import type { Run, RunState } from "@/lib/platform/generated/client";
import { enqueue } from "@/lib/platform/queue";
import { changeDocument, type Locked, replaceDraft, writeProposal } from "../documents/store";
import { requireNoRun } from "../documents/versions";

export const RUN_JOB = "run";

export const outdatedOf = async (tx: Transaction, id: string) =>
  (await tx.document.findUniqueOrThrow({ where: { id }, select: { outdated: true } })).outdated;

/** A document has one run at a time. With `propose`, the result waits for a person to accept it. */
export async function startRun(
  document: Locked,
  { workflow, input, editor, propose }: { workflow: string; input: object; editor: string; propose?: boolean },
): Promise<void> {
  const { tx, id: documentId, draft } = document;
  await requireNoRun(document);
  const mode = propose ? "propose" : draft.items.length === 0 ? "live" : "replace";
  const outdated = (await outdatedOf(tx, documentId)).length;
  const run = await tx.run.create({ data: { documentId, workflow, input: toColumn(input), mode, editor, outdated } });
  if (document.proposal) await writeProposal(document, null);
  await enqueue(tx, RUN_JOB, { runId: run.id });
}

export async function endRun(
  document: Locked,
  run: Run,
  state: RunState,
  cause?: Phrase,
  fault?: ModelFault,
): Promise<void> {
  const data = { state, endedAt: new Date(), error: cause && toColumn(cause), fault };
  await document.tx.run.update({ where: { id: run.id }, data });
  if (cause && run.mode === "live") await replaceDraft(document, cutShort(document.draft, cause));
}

export const cancelRun = (documentId: string) =>
  changeDocument(documentId, async (document) => {
    const run = await document.tx.run.findFirst({ where: { documentId, state: "running" } });
    if (run) await endRun(document, run, "cancelled", ["已取消。", "Cancelled."]);
  });
