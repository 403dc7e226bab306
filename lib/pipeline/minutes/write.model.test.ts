// Runs only when JIYAO_MODEL_BASE_URL and JIYAO_MODEL name a real model. It holds however weak that model is.
import { expect, test } from "vitest";
import { figuresOf, marksFor } from "@/bench/score";
import { failureIn, WEEK, weekInput } from "@/bench/weeks";
import { contextWith } from "@/e2e/support/minutes";
import { toJson } from "@/lib/document/export/json";
import { connect } from "@/lib/model/connect";
import { probe } from "@/lib/model/probe";
import { settingsFromEnv } from "@/lib/model/settings";
import { writeMinutes } from ".";

const settings = settingsFromEnv(process.env);

test("the model answers the connection test", async () => {
  expect(await probe(settings)).toMatchObject({ ok: true });
});

test("a sample week ends with every line read or named as a gap, and every item quoted or flagged", async () => {
  const input = await weekInput(WEEK);
  const draft = await writeMinutes(input, contextWith(connect(settings)));
  const { coverage, items } = draft;
  console.log(figuresOf(marksFor(toJson(draft), WEEK)), coverage, failureIn(draft));

  expect(coverage.read === coverage.total || coverage.gaps.length > 0).toBe(true);
  expect(Object.values(draft.chapters).filter(({ state }) => state !== "done" && state !== "failed")).toEqual([]);
  expect(
    items.filter(({ kind, fields }) => kind === "progress" && fields.priority === "P0").length,
  ).toBeGreaterThanOrEqual(6);
  for (const { kind, evidence, flags } of items) {
    if (["task", "problem", "decision", "feedback"].includes(kind))
      expect(evidence.length + flags.length).toBeGreaterThan(0);
    for (const { source, quote } of evidence)
      expect(input.sources.find(({ name }) => name === source).text).toContain(quote);
  }
});
