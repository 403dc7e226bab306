import { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { writePrd } from "@/lib/pipeline/prd/write";
import { refuseAccess } from "@/lib/platform/permissions";
import { enqueue } from "@/lib/platform/queue";
import { rewriteSchema } from "../documents/schema";
import { changeDocument } from "../documents/store";
import { startRun } from "../runs/mutations";
import type { Workflow } from "../runs/workflow";
import { briefOf } from "./brief";
import { AUTO_DISPATCH_JOB } from "./dispatch";
import { findIdea } from "./ideas";

export const prdRunSchema = z.object({ rewrite: rewriteSchema.optional() });

export const prdWorkflow: Workflow<z.output<typeof prdRunSchema>> = {
  name: "prd",
  input: prdRunSchema,
  async write({ id: prdId, draft, edits }, { rewrite }, context) {
    const idea = (await findIdea({ prdId })) ?? refuseAccess();
    const interview = { idea: idea.text, questions: idea.clarification?.questions ?? [], answers: idea.answers ?? {} };
    return writePrd({ brief: await briefOf(idea), interview, current: { draft, edits }, rewrite }, context);
  },
  async ended({ tx, id: prdId }, { rewrite }, state) {
    if (state === "done" && !rewrite) await enqueue(tx, AUTO_DISPATCH_JOB, { prdId });
  },
};

/** Writes chapters again, or with no `rewrite` all of them after a failure. A person sees the difference first. */
export async function rewritePrd(prdId: string, input: z.output<typeof prdRunSchema>, editor: string) {
  const idea = (await findIdea({ prdId })) ?? refuseAccess();
  if (!idea.answers) throw new Refusal("请先回答澄清问题。", "Answer the questions first.");
  await changeDocument(prdId, (document) =>
    startRun(document, { workflow: prdWorkflow.name, input, editor, propose: input.rewrite !== undefined }),
  );
}
