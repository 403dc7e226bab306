import { z } from "zod";
import { writeBrief } from "@/lib/pipeline/reports/brief/write";
import type { ReportDraft } from "@/lib/pipeline/reports/draft";
import { writeGroup } from "@/lib/pipeline/reports/group/write";
import type { Jotting, Material } from "@/lib/pipeline/reports/material";
import { instruct } from "@/lib/pipeline/reports/personal/instruct";
import { writePersonal } from "@/lib/pipeline/reports/personal/write";
import { db, fromColumn } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { contentOf, writeDraft, writeEdits } from "../documents/store";
import { rosterOf } from "../roster/queries";
import type { Subject, Workflow } from "../runs/workflow";
import { parsedSources } from "../sources/queries";

const input = z.object({
  request: z.string(),
  period: z.object({ from: z.string(), to: z.string() }),
  editor: z.string(),
});

export type ReportInput = z.output<typeof input>;

async function materialOf({ id, team }: Subject, { request, period }: ReportInput): Promise<Material> {
  const { material, document } = await db().report.findUniqueOrThrow({
    where: { id },
    include: { document: { select: { authorId: true } } },
  });
  const { name } = (await db().member.findUnique({ where: { id: document.authorId ?? "" } })) ?? refuseAccess();
  return { author: name, language: team.language, period, request, jottings: fromColumn<Jotting[]>(material) };
}

const personal: Workflow<ReportInput> = {
  name: "personal",
  input,
  write: async (subject, given, context) => writePersonal(await materialOf(subject, given), context),
};

const brief: Workflow<ReportInput> = {
  name: "brief",
  input,
  write: async (subject, given, context) => writeBrief(await materialOf(subject, given), context),
};

const group: Workflow<ReportInput> = {
  name: "group",
  input,
  async write({ id, team }, { request, period }, context) {
    const [roster, sources] = await Promise.all([rosterOf(team.id), parsedSources(id)]);
    return writeGroup({ language: team.language, period, request, roster, sources }, context);
  },
};

/** What it asks for is the author's own doing, so it is kept as edits, which a later gathering leaves alone. */
export const instructionWorkflow: Workflow<ReportInput> = {
  name: "personal-instruction",
  input,
  async write(subject, { request }, context): Promise<ReportDraft> {
    return { ...subject.draft, question: undefined, ...(await instruct(contentOf(subject), request, context)) };
  },
  async ended(document, { editor }) {
    const { asked, ...draft }: ReportDraft = document.draft;
    if (!asked) return;
    await writeEdits(document, asked, editor);
    await writeDraft(document, draft);
  },
};

/** Each kind of report is written by the workflow of its name. */
export const REPORT_WORKFLOWS = [personal, brief, group, instructionWorkflow];
