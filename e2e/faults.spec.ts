import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { zipSync } from "fflate";
import { withClient } from "@/cli/database/connect";
import { type App, jiyao, startApp } from "./support/app";
import { expectSaved, freshTeam, generate, pasteMeeting, query, signIn, startOwnedApp } from "./support/browser";
import { stageOf } from "./support/minutes";
import { CHAT, chapter, field, row, rows } from "./support/minutes-page";
import { type ModelServer, reply, startModelServer } from "./support/model-server";
import { gate, noteTaker } from "./support/note-taker";

const takeNotes = noteTaker([
  ["导出超时", { k: "task", t: "修复导出超时", o: ["周屹"], w: "周五前" }],
  ["压测报告", { k: "task", t: "写压测报告", o: ["闻溪"], w: "下周一" }],
]);

let app: App;
let model: ModelServer;
let script = {};
let meetingId = "";

test.describe.configure({ timeout: 150_000 });
test.beforeAll(async ({ browser }) => {
  model = await startModelServer(async (request) => (await script[stageOf(request)]?.()) ?? takeNotes(request));
  app = await startOwnedApp(browser, model.env);
});
test.afterAll(async () => {
  await app.stop();
  await model.close();
});
test.beforeEach(async ({ page }) => {
  script = {};
  model.requests.length = 0;
  await signIn(page, app);
  await freshTeam(page, app);
  meetingId = await pasteMeeting(page, CHAT);
});

const calls = (stage) => model.requests.filter((request) => stageOf(request) === stage).length;

/** Starts a run and holds it once the talk has been read. */
async function runHalfway(page) {
  const rest = gate();
  script = { tasks: () => rest.opened };
  await page.getByRole("button", { name: "生成纪要" }).click();
  await expect.poll(() => calls("tasks")).toBe(1);
  return rest;
}

async function expectWholeOnce(page) {
  await expect(page.getByText("由 scripted 生成")).toBeVisible({ timeout: 60_000 });
  await expect(rows(page, "task")).toHaveText([/修复导出超时/, /写压测报告/]);
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  expect(await query(app, `SELECT state FROM "Run" WHERE "documentId" = $1`, [meetingId])).toEqual([{ state: "done" }]);
}

test("a run resumes after kill -9, and its finished steps are not paid for again", async ({ page }) => {
  const rest = await runHalfway(page);
  await app.kill();
  rest.open();
  await app.restart();
  await expectWholeOnce(page);
  expect(calls("scan")).toBe(1);
});

test("a second process finishes the run of one that was killed", async ({ page }) => {
  const rest = await runHalfway(page);
  const JIYAO_SECRET = readFileSync(join(app.dataDir, "secret"), "utf8").trim();
  const other = await startApp({ env: { ...model.env, DATABASE_URL: app.databaseUrl, JIYAO_SECRET } });
  await app.kill();
  rest.open();
  await page.goto(page.url().replace(app.url, other.url));
  await expectWholeOnce(page);
  expect(calls("scan")).toBe(1);
  await other.stop();
  await app.restart();
});

test("a run outlasts a restart of Postgres", async ({ page }) => {
  const rest = await runHalfway(page);
  const postgres = Number.parseInt(readFileSync(join(app.dataDir, "postgres/cluster/postmaster.pid"), "utf8"), 10);
  process.kill(postgres, "SIGINT");
  rest.open();
  await expectWholeOnce(page);
  expect(calls("scan")).toBe(1);
});

test("a save that kill -9 cuts off is made once the app is back", async ({ page }) => {
  await generate(page);
  const goal = field(await row(page, "task", "导出超时"), "目标");
  await withClient(app.databaseUrl, async (client) => {
    await client.query(`BEGIN; LOCK "Edit" IN SHARE MODE`);
    await goal.fill("十万行不超时");
    await expect
      .poll(() => query(app, `SELECT 1 FROM pg_locks WHERE NOT granted AND relation = '"Edit"'::regclass`))
      .toHaveLength(1);
    await app.kill();
  });
  await expect(page.getByText("保存失败")).toBeVisible();
  await app.restart();
  await expectSaved(page);
  expect(await query(app, `SELECT value FROM "Edit" WHERE "documentId" = $1`, [meetingId])).toEqual([
    { value: "十万行不超时" },
  ]);
});

test("a model that throttles and is slow only delays the run", async ({ page }) => {
  script = {
    scan: () => (calls("scan") < 3 ? reply({ status: 429, headers: { "retry-after": "1" } }) : undefined),
    tasks: () => reply({ answer: {}, delayMs: 3000 }),
  };
  await generate(page);
  await expectWholeOnce(page);
});

test("a model that is down is named as the cause, never as a quiet meeting", async ({ page }) => {
  script = { scan: () => reply({ status: 503, headers: { "retry-after": "0" } }) };
  await generate(page);
  await expect(page.getByText(/行没有读到/)).toBeVisible();
  await expect(chapter(page, "tasks").getByRole("alert")).toContainText("模型");
  await page.getByRole("button", { name: "发布", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("这份纪要还不完整");
  await page.keyboard.press("Escape");
  script = {};
  await chapter(page, "tasks").getByRole("button", { name: "重试" }).click();
  await expect(rows(page, "task")).toHaveCount(2);
  await expect(page.getByText(/行没有读到/)).toBeHidden();
});

test("a zip bomb and an oversized file are refused under a memory cap", async () => {
  const folder = mkdtempSync(join(tmpdir(), "jiyao-bombs-"));
  const bomb = zipSync({ "word/document.xml": new Uint8Array(300 << 20), "a.txt": new Uint8Array(1) }, { level: 1 });
  const files = { "bomb.zip": bomb, "bomb.docx": bomb, "large.txt": Buffer.alloc(21 << 20, "a") };
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(folder, name), bytes);
    const result = await jiyao(["inspect", join(folder, name)], { NODE_OPTIONS: "--max-old-space-size=96" });
    expect(result).toEqual({ status: 1, output: expect.stringMatching(/"error":".*over (100|20) MB/) });
  }
  rmSync(folder, { recursive: true });
});
