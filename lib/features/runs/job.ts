import { z } from "zod";
import type { Draft } from "@/lib/document/draft";
import { keepOnFailure } from "@/lib/document/settle";
import { isRefusal, type Phrase } from "@/lib/language/phrase";
import type { ModelFault } from "@/lib/model/types";
import { onChange } from "@/lib/platform/changes";
import { db } from "@/lib/platform/db";
import type { Run } from "@/lib/platform/generated/client";
import { databaseStart } from "@/lib/platform/health";
import { causeOf } from "@/lib/platform/log";
import { defineJob } from "@/lib/platform/queue";
import { type Locked, readDocument, replaceDraft, writeProposal } from "../documents/store";
import { keepVersion } from "../documents/versions";
import { endRun, outdatedOf, RUN_JOB } from "./mutations";
import { Recorder } from "./recorder";
import { modelFor } from "./steps";
import type { Workflow } from "./workflow";

const OBSOLETE: Phrase = ["它是旧版本启动的，请重试。", "An earlier release started it. Please try again."];

const faultOf = (error: unknown) => (isRefusal(error) && "fault" in error ? (error.fault as ModelFault) : undefined);

const isRunning = async (id: string) => (await db().run.count({ where: { id, state: "running" } })) > 0;

async function deliver(document: Locked, run: Run, draft: Draft): Promise<void> {
  const whole = run.mode === "live" ? draft : keepOnFailure(document.draft, draft);
  if (run.mode === "propose") return writeProposal(document, whole);
  if (run.mode === "replace") await keepVersion(document, "regenerated", run.editor);
  await replaceDraft(document, whole);
  // Sources that changed during the run were not read by it.
  const data = { outdated: (await outdatedOf(document.tx, document.id)).slice(run.outdated) };
  await document.tx.document.update({ where: { id: document.id }, data, select: { id: true } });
}

async function perform(runId: string, workflows: Workflow[]): Promise<void> {
  const run = await db().run.findUnique({
    where: { id: runId, state: "running" },
    include: { document: { select: { team: true } } },
  });
  if (!run) return;
  const recorder = new Recorder(run);
  const workflow = workflows.find(({ name }) => name === run.workflow);
  const input = workflow?.input.safeParse(run.input).data;
  if (!workflow || input === undefined) return recorder.record((document) => endRun(document, run, "failed", OBSOLETE));
  const started = await databaseStart();
  const abort = new AbortController();
  const stopListening = onChange(run.documentId, async () => {
    if (!(await isRunning(runId).catch(() => true))) abort.abort();
  });
  try {
    const [stored, model] = await Promise.all([readDocument(run.documentId), modelFor(run.documentId, recorder.count)]);
    const subject = { ...stored, id: run.documentId, team: run.document.team };
    const draft = await workflow.write(subject, input, { model, signal: abort.signal, show: recorder.show });
    recorder.stop();
    await recorder.record(async (document) => {
      await deliver(document, run, draft);
      await endRun(document, run, "done");
      await workflow.ended?.(document, input, "done");
    });
  } catch (error) {
    recorder.stop();
    if (abort.signal.aborted) return;
    // A restart of Postgres is no fault of the run: the queue runs it again. While Postgres is away, asking throws too.
    if ((await databaseStart()) !== started) throw error;
    await recorder.writeProgress();
    await recorder.record(async (document) => {
      await endRun(document, run, "failed", causeOf(`run ${run.workflow}`, error), faultOf(error));
      await workflow.ended?.(document, input, "failed");
    });
  } finally {
    stopListening();
    abort.abort();
  }
}

export const runJob = (workflows: Workflow[]) =>
  defineJob(RUN_JOB, z.object({ runId: z.string() }), ({ runId }) => perform(runId, workflows));
