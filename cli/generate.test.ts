import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { generate } from "./generate";
import { WrongUsage } from "./words";

const WEEK = "samples/weeks/week-1";
let folder = "";

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "jiyao-generate-"));
  writeFileSync(join(folder, "chat.txt"), "Ann: Bo, can you update the runbook by Friday?\nBo: Sure.\nAnn: Thanks.\n");
  vi.stubEnv("JIYAO_MODEL_BASE_URL", "");
  vi.stubEnv("JIYAO_MODEL", "");
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function run(...args) {
  const [out, err] = ["log", "error"].map((name) =>
    vi
      .spyOn(console, name)
      .mockImplementation(() => {})
      .mockClear(),
  );
  const status = await generate(args);
  return { status, out: out.mock.calls.join("\n"), err: err.mock.calls.join("\n") };
}

test("a week's folders become a Markdown file, and a second run does not write over it", async () => {
  const args = [...["上周会议纪要", "成员本周周报", "本周会议转写"].map((name) => join(WEEK, name)), "--out", folder];
  const [first, second] = [await run(...args), await run(...args)];
  expect([first.status, basename(first.out)]).toEqual([0, "工程类会议纪要_2026-11-17_第12次周会.md"]);
  expect(readFileSync(first.out, "utf8")).toContain("未完成（周报未提及）");
  expect(second.out).not.toBe(first.out);
});

test("--date is the day that deadlines count from, and a refused file costs only the exit status", async () => {
  writeFileSync(join(folder, "empty.txt"), "");
  const { status, out, err } = await run(folder, "--json", "--date", "2026-03-10");
  expect(JSON.parse(out).tasks).toMatchObject([{ owners: ["Bo"], due: "2026-03-13" }]);
  expect([status, err]).toEqual([1, expect.stringContaining("empty.txt")]);
});

test("unread lines are named, and the rest is still written", async () => {
  const server = await startModelServer(() => reply({ status: 401, answer: "bad key" }));
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  const { status, out, err } = await run(folder, "--json").finally(server.close);
  expect([status, err]).toEqual([1, expect.stringContaining("1–3")]);
  expect(JSON.parse(out).meeting.attendees).toEqual(["Ann", "Bo"]);
});

test.each([[[]], [["no-such-folder"]], [[WEEK, "--date", "2026-02-30"]]])("%j is wrong usage", async (args) => {
  await expect(run(...args)).rejects.toBeInstanceOf(WrongUsage);
});
