import { expect, test } from "@playwright/test";
import type { App } from "./support/app";
import { expectSaved, freshTeam, generate, pasteMeeting, signIn, startOwnedApp } from "./support/browser";
import { numberOf, stageOf } from "./support/minutes";
import { CHAT, chapter, download, field, row, rows } from "./support/minutes-page";
import { type ModelServer, reply, startModelServer } from "./support/model-server";
import { noteTaker } from "./support/note-taker";

const TALK = `${CHAT}
林岚 2026/3/2 14:45
@闻溪 你替住院的高远整理监控面板

闻溪 2026/3/2 14:46
好

林岚 2026/3/2 14:50
@闻溪 监控面板不用整理了

周屹 2026/3/2 14:52
我下周要陪孩子看病`;

const takeNotes = noteTaker([
  ["导出超时", { k: "task", t: "修复导出超时", o: ["周屹"], w: "周五前" }],
  ["压测报告", { k: "task", t: "写压测报告", o: ["闻溪"], w: "下周一" }],
  ["替住院的", { k: "task", t: "替住院的高远整理监控面板", o: ["闻溪"] }],
]);

const usually = (request) =>
  stageOf(request) === "tasks"
    ? { drop: [{ id: numberOf(request, "监控面板"), why: "cancelled" }] }
    : takeNotes(request);

let app: App;
let model: ModelServer;
let answer = usually;

test.beforeAll(async ({ browser }) => {
  model = await startModelServer((request) => answer(request));
  app = await startOwnedApp(browser, model.env);
});
test.afterAll(async () => {
  await app.stop();
  await model.close();
});
test.beforeEach(async ({ page }) => {
  answer = usually;
  await signIn(page, app);
  await freshTeam(page, app);
  await pasteMeeting(page, TALK);
  await generate(page);
});

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const paneOf = (page) => page.getByRole("complementary", { name: "原文" });

test("a restored finding and selected words are held back from sharing when they may be private", async ({ page }) => {
  await press(page, "1 条未采用");
  await page.getByRole("dialog").getByText("查看原文").click();
  await expect(paneOf(page).locator("mark").first()).toContainText("监控面板");
  await paneOf(page).locator("mark").first().selectText();
  await expect(page.getByRole("button", { name: "记为任务" })).toBeInViewport();
  await press(page, "1 条未采用");
  await press(page, "恢复");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(field(await row(page, "task", "监控面板"), "标题")).toBeFocused();

  await paneOf(page).getByText("陪孩子看病").click({ clickCount: 3 });
  await press(page, "记为决策");
  const decision = await row(page, "decision", "陪孩子看病");
  await expectSaved(page);
  const shared = async () => (await download(page, "Markdown（分享版）")).text;
  expect(await shared()).not.toMatch(/住院|看病/);
  await expect(decision).toContainText("确认前不会分享");
  await field(decision, "内容").fill("周屹下周不在");
  await expectSaved(page);
  expect(await shared()).toContain("周屹下周不在");
});

test("the source stays where it was read, and shows no quotes for a row that has none", async ({ page }) => {
  const [task, pane] = [await row(page, "task", "导出超时"), paneOf(page)];
  await field(task, "标题").click();
  const quote = pane.getByRole("listitem").getByRole("button").first();
  await expect(quote).toHaveAttribute("aria-current", "true");
  await pane.getByLabel("按议题跳转").selectOption("0");
  await field(task, "目标").click();
  await expect(quote).toHaveAttribute("aria-current", "false");
  await press(page, "添加任务");
  await expect(field(rows(page, "task").last(), "标题")).toBeFocused();
  await expect(pane.locator("mark")).toHaveCount(0);
  await expect(pane).toContainText("周五前修完");
});

test("a regeneration that fails says so in sight, and its retry keeps the instruction", async ({ page }) => {
  answer = () => reply({ status: 401 });
  await press(chapter(page, "tasks"), "重新生成本章");
  await page.getByLabel("要求（可不填）").fill("漏了压测的目标");
  await press(page.getByRole("dialog"), "重新生成");
  const failure = page.getByRole("alert").filter({ hasText: "重新生成失败" });
  await expect(failure).toBeInViewport();
  await press(failure, "重试");
  await expect(page.getByLabel("要求（可不填）")).toHaveValue("漏了压测的目标");
  await page.keyboard.press("Escape");
  await press(failure, "知道了");
  await page.reload();
  await expect(field(rows(page, "task").first(), "标题")).toHaveAttribute("contenteditable", "plaintext-only");
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
});

test("published minutes say when they have changed since", async ({ page }) => {
  const changed = page.getByText("有修改未发布");
  for (const [button, goal] of [
    ["发布", "三秒内"],
    ["重新发布", "两秒内"],
  ]) {
    await press(page, button);
    await press(page, "确认发布");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(changed).toBeHidden();
    await field(await row(page, "task", "导出超时"), "目标").fill(goal);
    await expect(changed).toBeVisible();
  }
  await field(await row(page, "task", "导出超时"), "目标").fill("三秒内");
  await expect(changed).toBeHidden();
  await field(rows(page, "task").first(), "标题").press("Alt+ArrowDown");
  await expect(changed).toBeVisible();
});
