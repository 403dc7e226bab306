import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { inspect } from "./inspect";

const folder = mkdtempSync(join(tmpdir(), "jiyao-inspect-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(...paths) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const status = await inspect(paths);
  return { status, lines: log.mock.calls.map(([line]) => JSON.parse(line)) };
}

it("prints a line for each file, in order", async () => {
  const talk = saved("2027-01-11.txt", "童越(00:00:02): 先看库存。\n\n童越(00:00:09): 再看告警。");
  const report = saved("柯蓝周报.md", "## 本周完成\n- 盘点\n## 下周计划\n- 补货");
  expect(await run(talk, report)).toMatchObject({
    status: 0,
    lines: [
      {
        file: talk,
        kind: "transcript",
        date: "2027-01-11",
        speakers: ["童越"],
        turns: [{ speaker: "童越", text: "先看库存。\n再看告警。", lines: [1, 3] }],
      },
      {
        file: report,
        kind: "report",
        author: "柯蓝",
        done: [{ title: "盘点" }],
        doing: [],
        problems: [],
        next: [{ title: "补货" }],
      },
    ],
  });
});

it("goes on after a refused or missing file, and exits with 1", async () => {
  const error = expect.any(String);
  expect(await run(saved("empty.txt", ""), join(folder, "missing.txt"), saved("a.txt", "东仓缺货。"))).toMatchObject({
    status: 1,
    lines: [{ error }, { error }, { kind: "notes" }],
  });
});

it("asks for a file", async () => {
  await expect(inspect([])).rejects.toThrow(/at least one file/);
});
