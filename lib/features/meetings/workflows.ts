import { z } from "zod";
import { factsOf } from "@/lib/document/derive";
import { Refusal } from "@/lib/language/phrase";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import { rewriteSchema } from "../documents/schema";
import type { Workflow } from "../runs/workflow";
import { runInput } from "./input";

export const minutesWorkflow: Workflow<{ recorder: string }> = {
  name: "minutes",
  input: z.object({ recorder: z.string() }),
  async write({ id, team, draft }, { recorder }, context) {
    const input = { ...(await runInput(team, id)), recorder: factsOf(draft).recorder || recorder };
    return writeMinutes(input, context);
  },
};

export const rewriteWorkflow: Workflow<z.output<typeof rewriteSchema>> = {
  name: "minutes-rewrite",
  input: rewriteSchema,
  async write({ id, team, draft }, { scope, instruction }, context) {
    const next = await rewriteMinutes(await runInput(team, id), draft, scope, instruction, context);
    const failed = scope.chapters.map((chapter) => next.chapters[chapter]).find((one) => one?.state === "failed");
    if (failed) throw new Refusal(...failed.cause);
    return next;
  },
};
