import { z } from "zod";
import { factsOf } from "@/lib/document/derive";
import { Refusal } from "@/lib/language/phrase";
import type { RunContext } from "@/lib/pipeline/context";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { rewriteSchema } from "../documents/schema";
import type { Subject, Workflow } from "../runs/workflow";
import { aside } from "../threads/aside";
import { runInput } from "./input";
import { namesakesApart } from "./namesakes";
import { dropStrayQuotes } from "./stray-quotes";

/** Up to here, the rules take less time than starting a thread. */
const SMALL_CHARACTERS = 80_000;

/** The rules never wait for anything, so a long meeting would hold the process. */
const needsThread = ({ sources }: MinutesInput, { model }: RunContext) =>
  !model && sources.reduce((sum, { text }) => sum + text.length, 0) > SMALL_CHARACTERS;

async function prepare({ id, team }: Subject, given: RunContext) {
  const apart = await namesakesApart(team, id, await runInput(team, id));
  const context: RunContext = { ...given, show: (draft, chunks) => given.show(apart.shown(draft), chunks) };
  return { ...apart, context };
}

export const minutesWorkflow: Workflow<{ recorder: string }> = {
  name: "minutes",
  input: z.object({ recorder: z.string() }),
  async write(subject, { recorder }, given) {
    const { context, shown, ...apart } = await prepare(subject, given);
    const input = { ...apart.input, recorder: factsOf(subject.draft).recorder || recorder };
    return shown(
      await (needsThread(input, context)
        ? aside("writeByRules", [input], context.signal)
        : writeMinutes(input, context)),
    );
  },
  ended: dropStrayQuotes,
};

export const rewriteWorkflow: Workflow<z.output<typeof rewriteSchema>> = {
  name: "minutes-rewrite",
  input: rewriteSchema,
  async write(subject, { instruction, ...asked }, given) {
    const { input, context, hidden, shown, scoped } = await prepare(subject, given);
    const [draft, scope] = [hidden(subject.draft), scoped(asked.scope)];
    const next = needsThread(input, context)
      ? await aside("rewriteByRules", [input, draft, scope, instruction], context.signal)
      : await rewriteMinutes(input, draft, scope, instruction, context);
    const failed = scope.chapters.map((chapter) => next.chapters[chapter]).find((one) => one?.state === "failed");
    if (failed) throw new Refusal(...failed.cause);
    return shown(next);
  },
  ended: dropStrayQuotes,
};
