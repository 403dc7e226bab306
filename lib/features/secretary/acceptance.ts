import { z } from "zod";
import { emptyDraft } from "@/lib/document/draft";
import { translator } from "@/lib/language/phrase";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { writeAcceptance } from "@/lib/pipeline/prd/acceptance";
import { acceptance } from "@/lib/pipeline/prd/dilemmas";
import { resultsSource } from "@/lib/pipeline/prd/results";
import { db, EMPTY_COLUMN, toColumn } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { changeDocument, changeDocumentIn, createDocument } from "../documents/store";
import { startRun } from "../runs/mutations";
import type { Workflow } from "../runs/workflow";
import { wakeIdea } from "../tasks/mutations";
import { attach } from "./brief";
import { closeDecision, type Decision, raiseDecision } from "./decisions";
import { findIdea, type LockedIdea, type Part, partsOf } from "./ideas";
import { dispatchedPrd, resultOf } from "./results";

const inputSchema = z.object({ ideaId: z.string(), round: z.int() });

export const acceptanceWorkflow: Workflow<z.output<typeof inputSchema>> = {
  name: "acceptance",
  input: inputSchema,
  async write({ id, team, draft: { title } }, { ideaId, round }, context) {
    const idea = (await findIdea({ id: ideaId })) ?? refuseAccess();
    const results = await Promise.all((await partsOf(idea)).map((part) => resultOf(idea, part)));
    const source = translator(team.language)(`第 ${round} 次验收时的结果`, `Results at acceptance ${round}`);
    await changeDocument(id, (document) => attach(document, resultsSource(source, results)));
    const { draft, ...outcome } = await writeAcceptance(
      { prd: await dispatchedPrd(idea), results, source, title },
      context,
    );
    await db().idea.update({ where: { id: ideaId }, data: { outcome: toColumn(outcome) } });
    return draft;
  },
  async ended({ tx, id }, { ideaId }) {
    await tx.document.update({ where: { id }, data: { outdated: [] }, select: { id: true } });
    await wakeIdea(tx, ideaId);
  },
};

async function startReport({ tx, idea, t, by, today, save }: LockedIdea): Promise<void> {
  const { id: ideaId, team, task } = idea;
  const draft = emptyDraft("acceptance", team.language, t(`验收报告：${task.title}`, `Acceptance: ${task.title}`));
  const reportId =
    idea.reportId ?? (await createDocument(tx, { teamId: team.id, kind: "acceptance", day: today, draft })).id;
  const { round } = await save({ reportId, reported: true, round: { increment: 1 }, outcome: EMPTY_COLUMN });
  await changeDocumentIn(tx, reportId, (document) =>
    startRun(document, { workflow: acceptanceWorkflow.name, input: { ideaId, round }, editor: by.actor }),
  );
}

/** Whether a subtask was reopened, or anything was said of one, after the report was begun. */
async function isOutdated({ tx }: LockedIdea, parts: Part[], since: Date): Promise<boolean> {
  if (parts.some(({ task }) => isOpen(task.state))) return true;
  const taskId = { in: parts.map(({ task }) => task.id) };
  return (await tx.taskEvent.count({ where: { taskId, at: { gt: since } } })) > 0;
}

/** Once no subtask is open, has the report written and asks a person to accept it. Only a current one is offered. */
export async function followAcceptance(locked: LockedIdea, parts: Part[], open?: Decision): Promise<void> {
  const { tx, idea, move, save } = locked;
  const run = await tx.run.findFirst({ where: { documentId: idea.reportId ?? "" }, orderBy: { startedAt: "desc" } });
  if (run?.state === "running") return;
  if (run && idea.reported && !(await isOutdated(locked, parts, run.startedAt))) {
    // Read after the run: it may have ended since the idea was loaded.
    const outcome = (await findIdea({ id: idea.id }, tx))?.outcome ?? null;
    const subtasks = parts.map(({ id, task }) => ({ id, title: task.title }));
    if (!open) await raiseDecision(locked, idea.id, acceptance(idea.task.title, outcome, subtasks));
    return;
  }
  if (open) {
    await closeDecision(locked, open.id);
    await move(idea.id, { state: "in_progress" });
  }
  if (parts.every(({ task }) => !isOpen(task.state))) await startReport(locked);
  else if (idea.reported) await save({ reported: false });
}
