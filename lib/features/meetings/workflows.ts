import { z } from "zod";
import { factsOf } from "@/lib/document/derive";
import { Refusal } from "@/lib/language/phrase";
import type { RunContext } from "@/lib/pipeline/context";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { rewriteSchema } from "../documents/schema";
import type { Workflow } from "../runs/workflow";
import { aside } from "../threads/aside";
import { runInput } from "./input";

/** Up to here, the rules take less time than starting a thread. */
const SMALL_CHARACTERS = 80_000;

/** The rules never wait for anything, so a long meeting would hold the process. */
const needsThread = ({ sources }: MinutesInput, { model }: RunContext) =>
  !model && sources.reduce((sum, { text }) => sum + text.length, 0) > SMALL_CHARACTERS;

export const minutesWorkflow: Workflow<{ recorder: string }> = {
  name: "minutes",
  input: z.object({ recorder: z.string() }),
  async write({ id, team, draft }, { recorder }, context) {
    const input = { ...(await runInput(team, id)), recorder: factsOf(draft).recorder || recorder };
    return needsThread(input, context) ? aside("writeByRules", [input], context.signal) : writeMinutes(input, context);
  },
};

export const rewriteWorkflow: Workflow<z.output<typeof rewriteSchema>> = {
  name: "minutes-rewrite",
  input: rewriteSchema,
  async write({ id, team, draft }, { scope, instruction }, context) {
    const input = await runInput(team, id);
    const next = needsThread(input, context)
      ? await aside("rewriteByRules", [input, draft, scope, instruction], context.signal)
      : await rewriteMinutes(input, draft, scope, instruction, context);
    const failed = scope.chapters.map((chapter) => next.chapters[chapter]).find((one) => one?.state === "failed");
    if (failed) throw new Refusal(...failed.cause);
    return next;
  },
};
