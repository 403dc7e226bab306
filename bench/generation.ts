// Times the pipeline against one big prompt, both replaying model-written answers at the relay's pace.
import { readFileSync } from "node:fs";
import type { Draft } from "@/lib/document/draft";
import type { Model } from "@/lib/model/types";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { memoryStore, withSteps } from "@/lib/pipeline/steps";
import { longMeeting } from "./long-meeting";
import { onePrompt } from "./one-prompt";
import { ANSWERS, failureIn, replaying, WEEK, weekInput } from "./weeks";

const signal = new AbortController().signal;
const secondsSince = (start: number) => Number(((performance.now() - start) / 1000).toFixed(2));

/** What each moment of a run looks like in the draft. */
const MOMENTS: Record<string, (draft: Draft) => boolean> = {
  "first chapter": ({ chapters }) => Object.values(chapters).some(({ state }) => state === "done"),
  "first provisional item": ({ items }) => items.some(({ provisional }) => provisional),
  "first composed item": ({ chapters }) =>
    ["tasks", "problems", "decisions"].some((id) => chapters[id]?.state === "done"),
  "whole draft, before the check": ({ check }) => check !== undefined,
};

async function timed(input: MinutesInput, model: Model | null) {
  const start = performance.now();
  const moments: Record<string, number> = {};
  const show = (draft: Draft) => {
    for (const [name, reached] of Object.entries(MOMENTS)) if (reached(draft)) moments[name] ??= secondsSince(start);
  };
  const draft = await writeMinutes(input, { model, signal, show });
  const failure = failureIn(draft);
  if (failure) throw new Error(failure);
  return { draft, moments, seconds: secondsSince(start) };
}

export async function benchGeneration(): Promise<void> {
  const week = await weekInput(WEEK);
  const rival = onePrompt(week, readFileSync("samples/baseline/week-1.md", "utf8"));
  const [relay, serial] = await Promise.all([
    replaying(ANSWERS, { pace: true }),
    replaying(ANSWERS, { pace: true, oneAtATime: true }),
  ]);
  const rows: Record<string, { seconds: number; tokens?: number }> = {};
  async function measure(name: string, { calls }: typeof relay, work: () => Promise<unknown>) {
    const [start, before] = [performance.now(), calls.length];
    await work();
    rows[name] = {
      seconds: secondsSince(start),
      tokens: calls.slice(before).reduce((sum, call) => sum + call.total_tokens, 0),
    };
  }

  const stored = withSteps(relay.model, memoryStore());
  await measure("week-1", relay, async () => {
    const { moments } = await timed(week, stored);
    for (const [name, seconds] of Object.entries(moments)) rows[name] = { seconds };
  });
  const { draft } = await timed(week, stored);
  await measure("regenerating the tasks", relay, async () => {
    const failure = failureIn(
      await rewriteMinutes(week, draft, { chapters: ["tasks"] }, "", { model: stored, signal, show() {} }),
    );
    if (failure) throw new Error(failure);
  });
  const long = await longMeeting();
  await measure("100,000 characters", relay, () => timed(long, relay.model));
  await measure("week-1, one call at a time", serial, () => timed(week, serial.model));
  await measure("week-1, no model", relay, () => timed(week, null));
  rows["week-1, one prompt"] = await rival;
  console.table(rows);
  await Promise.all([relay.close(), serial.close()]);
}
