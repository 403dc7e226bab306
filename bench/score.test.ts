import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contextWith } from "@/e2e/support/minutes";
import { toJson } from "@/lib/document/export/json";
import { writeMinutes } from "@/lib/pipeline/minutes";
import { figuresOf, marksFor } from "./score";
import { weekInput } from "./weeks";

const WEEK = "samples/weeks/week-1";

test("a wrong owner and an altered quote each cost their figure", () => {
  const minutes = JSON.parse(readFileSync("samples/baseline/week-1.json", "utf8"));
  expect(figuresOf(marksFor(minutes, WEEK))).toMatchObject({ tasks: 1, owners: 1, cited: 1, traps: 0 });
  minutes.tasks[0].owners = [];
  minutes.tasks[1].evidence[0].quote = "从未说过的话";
  const { tasks, owners, cited } = figuresOf(marksFor(minutes, WEEK));
  expect([tasks, owners < 1, cited < 1]).toEqual([1, true, true]);
});

test.each([WEEK, "samples/weeks/week-2"])("the built-in rules keep their figures on %s", async (week) => {
  const draft = await writeMinutes(await weekInput(week), contextWith(null));
  const figures = figuresOf(marksFor(toJson(draft), week));
  const least = { meeting: 1, p0: 0.9, status: 0.9, tasks: 0.8, owners: 0.85, due: 0.75, cited: 1 };
  for (const [figure, bound] of Object.entries(least)) expect(figures[figure], figure).toBeGreaterThanOrEqual(bound);
  expect(figures.traps).toBe(0);
});
