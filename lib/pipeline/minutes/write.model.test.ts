// Runs only when JIYAO_MODEL_BASE_URL and JIYAO_MODEL name a real model. It holds however weak that model is.
import { expect, test } from "vitest";
import { contextWith, meetingFrom } from "@/e2e/support/minutes";
import { connect } from "@/lib/model/connect";
import { probe } from "@/lib/model/probe";
import { settingsFromEnv } from "@/lib/model/settings";
import { writeMinutes } from ".";

const TALK = `Ann Lee: The export times out on large tables, and two customers have complained.
Ann Lee: Bo, can you fix the export timeout by Friday?
Bo Ek: Yes, I will fix it by Friday.
Ann Lee: We also decided to drop the share poster from this release.
林岚: 压测报告我下周一之前写完。
`;

const settings = settingsFromEnv(process.env);

test("the model answers the connection test", async () => {
  expect(await probe(settings)).toMatchObject({ ok: true });
});

test("a meeting ends with every line read or named as a gap, and every item quoted or flagged", async () => {
  const input = await meetingFrom({ "meeting.txt": TALK });
  const draft = await writeMinutes(input, contextWith(connect(settings)));
  const { coverage, items } = draft;

  expect(coverage.read === coverage.total || coverage.gaps.length > 0).toBe(true);
  expect(Object.values(draft.chapters).filter(({ state }) => state !== "done" && state !== "failed")).toEqual([]);
  for (const { kind, evidence, flags } of items) {
    if (["task", "problem", "decision", "feedback"].includes(kind))
      expect(evidence.length + flags.length).toBeGreaterThan(0);
    for (const { source, quote } of evidence)
      expect(input.sources.find(({ name }) => name === source).text).toContain(quote);
  }
});
