import { isDeepStrictEqual } from "node:util";
import { type Day, dayOf } from "@/lib/language/days";
import { type Jotting, MATERIAL_NAME, materialSource } from "@/lib/pipeline/reports/material";
import { isInstruction, namedIn } from "@/lib/pipeline/reports/personal/named";
import { SUBMITTED_FOLDER } from "@/lib/pipeline/reports/submission";
import { db, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import type { Source } from "@/lib/sources/types";
import { audit } from "../audit/record";
import { pathOf } from "../documents/path";
import { changeDocument, changeDocumentIn, type Locked, writeDraft } from "../documents/store";
import { endRun, startRun } from "../runs/mutations";
import { replaceSources, storeSources } from "../sources/mutations";
import { gatherJottings, requestJottings, startOf } from "./material";
import { reportIn, requireReport, requireValid, type Slot, slotOf } from "./slots";
import { passOn, takeInForGroup } from "./sources";
import { instructionWorkflow, type ReportInput } from "./workflows";

const lastRunOf = (tx: Transaction, documentId: string) =>
  tx.run.findFirst({ where: { documentId }, orderBy: { startedAt: "desc" } });

const start = (document: Locked, workflow: string, input: ReportInput) =>
  startRun(document, { workflow, input, editor: input.editor });

/** Keeps the material with the report, and as the text that its evidence opens. */
async function keepMaterial(document: Locked, jottings: Jotting[]): Promise<void> {
  const { tx, id, draft } = document;
  await tx.report.update({ where: { id }, data: { material: toColumn(jottings) }, select: { id: true } });
  const source = materialSource(jottings, draft.language);
  await replaceSources(document, { name: MATERIAL_NAME }, [
    { file: { name: source.name, bytes: Buffer.from(source.text) }, source },
  ]);
}

/** Fills an empty personal report at once, by the rules. */
export async function prefill(document: Locked, slot: Slot): Promise<void> {
  const { jottings, draft } = await startOf({ ...slot, author: slot.author ?? refuseAccess() }, document.tx);
  await keepMaterial(document, jottings);
  await writeDraft(document, draft);
}

/** Gathers the period's material anew. False when it is what it was. */
async function gather(document: Locked, slot: Slot, request: string): Promise<boolean> {
  const { team, author, period } = slot;
  const before = fromColumn<Jotting[]>((await requireValid(document.tx, document.id)).material);
  if (!author) {
    await takeInForGroup(document, team.id, period.to);
    return true;
  }
  const told = [...before.filter(({ origin }) => origin === "request"), ...requestJottings(team, period, request)];
  const distinct = [...new Map(told.map((jotting) => [jotting.text, jotting])).values()];
  const jottings = await gatherJottings({ ...slot, author }, distinct, document.tx);
  if (isDeepStrictEqual(jottings, before)) return false;
  await keepMaterial(document, jottings);
  return true;
}

/** Gathers and writes, or follows the request as an instruction when it is about a personal report's fields. */
export async function write(document: Locked, slot: Slot, request: string, editor: string): Promise<void> {
  const isNew = document.draft.items.length === 0;
  const instructs = slot.kind === "personal" && (isNew ? namedIn(request).named.length > 0 : isInstruction(request));
  await requireValid(document.tx, document.id);
  if (!instructs) await gather(document, slot, request);
  else if (isNew) await prefill(document, slot);
  await start(document, instructs ? instructionWorkflow.name : slot.kind, { request, period: slot.period, editor });
}

/** Starts a workflow and gives its document. A button leaves alone what is being written, is submitted, or is up to date. */
export const startReport = (slot: Slot, request: string, editor: string): Promise<string> =>
  db().$transaction(async (tx) => {
    const id = await reportIn(tx, slot);
    await changeDocumentIn(tx, id, async (document) => {
      if (request) return write(document, slot, request, editor);
      const { published } = await tx.document.findUniqueOrThrow({ where: { id }, select: { published: true } });
      const run = await lastRunOf(tx, id);
      if (published || run?.state === "running") return;
      const changed = await gather(document, slot, "");
      if (changed || run?.state !== "done") await start(document, slot.kind, { request, period: slot.period, editor });
    });
    return id;
  });

export async function instructReport(viewer: Viewer, id: string, request: string): Promise<void> {
  const { period } = await requireReport(viewer, id, "personal");
  await changeDocument(id, async (document) => {
    await requireValid(document.tx, id);
    await start(document, instructionWorkflow.name, { request, period, editor: viewer.name });
  });
}

/** Runs the last run again on the same material, so that its finished steps are replayed and not paid for. */
export const resumeReport = (id: string) =>
  changeDocument(id, async (document) => {
    await requireValid(document.tx, id);
    const run = await lastRunOf(document.tx, id);
    if (run && run.state !== "done") await start(document, run.workflow, fromColumn<ReportInput>(run.input));
  });

async function copyChats(from: string, to: Locked): Promise<void> {
  const where = { documentId: from, NOT: { name: { startsWith: SUBMITTED_FOLDER } } };
  const rows = await to.tx.source.findMany({ where, orderBy: { name: "asc" } });
  await storeSources(
    to,
    rows.map(({ name, bytes, parsed }) => ({ file: { name, bytes }, source: fromColumn<Source>(parsed) })),
  );
}

/** Keeps the report as a record, takes it out of use, and gathers again for the week of `day`. Gives the new report. */
export async function markWrongWeek(viewer: Viewer, id: string, day: Day): Promise<string> {
  const { team, kind, author } = await requireReport(viewer, id);
  const slot = await slotOf(team, kind, author, day);
  return db().$transaction(async (tx) => {
    const run = await changeDocumentIn(tx, id, async (document) => {
      await requireValid(tx, id);
      await tx.report.update({ where: { id }, data: { invalidAt: new Date() } });
      const last = await lastRunOf(tx, id);
      if (last?.state === "running") await endRun(document, last, "cancelled");
      const head = await tx.document.update({ where: { id }, data: { published: null }, select: { day: true } });
      if (author && kind === "personal") await passOn(tx, team.id, dayOf(head.day), author.name);
      return tx.run.findFirst({ where: { documentId: id, workflow: kind }, orderBy: { startedAt: "desc" } });
    });
    const next = await reportIn(tx, slot);
    await changeDocumentIn(tx, next, async (document) => {
      if (kind === "group") await copyChats(id, document);
      await write(document, slot, run ? fromColumn<ReportInput>(run.input).request : "", viewer.name);
    });
    await audit(tx, viewer, ["作废了一份周次不对的周报", "Marked a report as of the wrong week"], pathOf({ id, kind }));
    return next;
  });
}
