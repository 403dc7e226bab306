import { z } from "zod";
import { emptyDraft } from "@/lib/document/draft";
import type { Phrase } from "@/lib/language/phrase";
import { writeDeliverable } from "@/lib/pipeline/prd/deliverable";
import { choice, type Dilemma, failed, type Stuck } from "@/lib/pipeline/prd/dilemmas";
import { db, EMPTY_COLUMN, fromColumn, toColumn } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { changeDocumentIn, createDocument } from "../documents/store";
import { publishVersion } from "../documents/versions";
import { endRun, startRun } from "../runs/mutations";
import type { Workflow } from "../runs/workflow";
import { wakeIdea } from "../tasks/mutations";
import { agentsOf } from "./executors";
import { findIdea, type LockedIdea, type Part, partsOf } from "./ideas";
import { dispatchedPrd, resultOf } from "./results";

const CANCELLED: Phrase = ["已取消。", "Cancelled."];

const inputSchema = z.object({ ideaId: z.string() });

export const deliverableWorkflow: Workflow<z.output<typeof inputSchema>> = {
  name: "deliverable",
  input: inputSchema,
  async write({ id, team, draft }, { ideaId }, context) {
    const idea = (await findIdea({ id: ideaId })) ?? refuseAccess();
    const parts = await partsOf(idea);
    const part = parts.find(({ deliverableId }) => deliverableId === id) ?? refuseAccess();
    const { title, goal, owners } = part.task;
    const agent = (await agentsOf(team.id)).find(({ name }) => name === owners[0]) ?? refuseAccess();
    // Work that was sent back starts from what was handed in.
    const read = parts.filter((one) => part.after.includes(one.id) || one === part);
    const inputs = await Promise.all(read.map((one) => resultOf(idea, one)));
    const commission = {
      role: agent.prompt,
      title,
      goal,
      prd: await dispatchedPrd(idea),
      inputs,
      decided: part.decided,
    };
    const answer = await writeDeliverable(commission, context);
    if ("draft" in answer) return answer.draft;
    await db().part.update({ where: { id: part.id }, data: { choice: toColumn(answer.choice) } });
    return draft;
  },
  async ended({ tx }, { ideaId }) {
    await wakeIdea(tx, ideaId);
  },
};

async function startAgent({ tx, idea: { id: ideaId, team }, today }: LockedIdea, part: Part, editor: string) {
  const draft = emptyDraft("deliverable", team.language, part.task.title);
  const documentId =
    part.deliverableId ?? (await createDocument(tx, { teamId: team.id, kind: "deliverable", day: today, draft })).id;
  await changeDocumentIn(tx, documentId, (document) =>
    startRun(document, { workflow: deliverableWorkflow.name, input: { ideaId }, editor }),
  );
  const run = await tx.run.findFirstOrThrow({ where: { documentId, state: "running" } });
  await tx.part.update({ where: { id: part.id }, data: { deliverableId: documentId, runId: run.id } });
}

/** Ends the agent's attempt, if there is one, so that the next starts afresh. */
export async function stopAgent({ tx }: LockedIdea, { id, runId, deliverableId }: Part): Promise<void> {
  if (!runId || !deliverableId) return;
  await changeDocumentIn(tx, deliverableId, async (document) => {
    const run = await tx.run.findUnique({ where: { id: runId, state: "running" } });
    if (run) await endRun(document, run, "cancelled", CANCELLED);
  });
  await tx.part.update({ where: { id }, data: { runId: null, choice: EMPTY_COLUMN } });
}

/** Starts the agent, or acts on how its attempt ended. It gives what stands in the way, if anything does. */
export async function followAgent(
  locked: LockedIdea,
  part: Part,
  name: string,
): Promise<((stuck: Stuck) => Dilemma) | null> {
  const { tx, t, move } = locked;
  const run = part.runId ? await tx.run.findUnique({ where: { id: part.runId } }) : null;
  if (!run) await startAgent(locked, part, name);
  if (!run || run.state === "running") return null;
  if (run.state !== "done") return (stuck) => failed(stuck, fromColumn<Phrase | null>(run.error) ?? CANCELLED);
  // Read after the run: it may have ended since the subtask was loaded.
  const asked = (await partsOf(locked.idea, tx)).find(({ id }) => id === part.id)?.choice;
  if (asked) return (stuck) => choice(stuck, asked);
  await changeDocumentIn(tx, run.documentId, (document) => publishVersion(document, name));
  await stopAgent(locked, part);
  part.task = await move(part.id, { state: "done" }, t("已提交交付文档。", "Handed in its document."));
  return null;
}
