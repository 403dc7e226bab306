// The recorded answers belong to the prompts as they are. When a prompt changes, record them again with bench/relay.ts.
import { afterAll, expect, test } from "vitest";
import { contextWith } from "@/e2e/support/minutes";
import { toJson } from "@/lib/document/export/json";
import { reviewQueueOf } from "@/lib/document/review";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import { figuresOf, marksFor } from "./score";
import { ANSWERS, failureIn, replaying, WEEK, weekInput } from "./weeks";

const relay = await replaying(ANSWERS);
afterAll(() => relay.close());

async function figuresWith(model) {
  const marks = [];
  for (const week of [WEEK, "samples/weeks/week-2"]) {
    const draft = await writeMinutes(await weekInput(week), contextWith(model));
    expect(failureIn(draft)).toBeUndefined();
    marks.push(...marksFor(toJson(draft), week));
  }
  return figuresOf(marks);
}

const shortOf = (figures, least) => Object.keys(least).filter((name) => !(figures[name] >= least[name]));

test("a strong model's answers give minutes of the stated quality", async () => {
  const figures = await figuresWith(relay.model);
  const least = {
    p0: 0.95,
    status: 0.95,
    tasks: 0.95,
    owners: 0.95,
    due: 0.95,
    problems: 0.9,
    feedback: 0.9,
    kind: 0.9,
    decisions: 0.85,
    cited: 1,
  };
  expect([shortOf(figures, least), figures.traps]).toEqual([[], 0]);
});

test("the built-in rules give minutes of theirs", async () => {
  const least = { meeting: 1, p0: 0.9, status: 0.9, tasks: 0.8, owners: 0.85, due: 0.75, cited: 1 };
  expect(shortOf(await figuresWith(null), least)).toEqual([]);
});

test("little needs review, and a correction that names only the changed keys takes one call and its check", async () => {
  const input = await weekInput(WEEK);
  const draft = await writeMinutes(input, contextWith(relay.model));
  expect(reviewQueueOf(draft).length).toBeLessThanOrEqual(5);
  const before = relay.calls.length;
  const rewritten = await rewriteMinutes(input, draft, { chapters: ["tasks"] }, "", contextWith(relay.model));
  expect([failureIn(rewritten), relay.calls.length - before]).toEqual([undefined, 2]);
});
