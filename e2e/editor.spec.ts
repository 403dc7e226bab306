import { expect, test } from "@playwright/test";
import type { App } from "./support/app";
import {
  chooseFiles,
  expectAccessible,
  expectSaved,
  freshTeam,
  generate,
  pasteMeeting,
  query,
  signIn,
  startOwnedApp,
} from "./support/browser";
import { act, CHAT, chapter, choose, download, field, regenerate, row, rows } from "./support/minutes-page";
import { gate } from "./support/note-taker";

let app: App;
test.beforeAll(async ({ browser }) => {
  app = await startOwnedApp(browser);
});
test.afterAll(() => app.stop());
test.beforeEach(async ({ page }) => {
  await signIn(page, app);
  await freshTeam(page, app);
  await pasteMeeting(page, CHAT);
  await generate(page);
});

const isSave = (request) => request.postData()?.includes('"changes"');

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(field(rows(other, "task").first(), "标题")).toHaveAttribute("contenteditable", "plaintext-only");
  return other;
}

test("a failed save says so, and keeps the text through a reload until it is saved", async ({ page }) => {
  const goal = field(await row(page, "task", "导出超时"), "目标");
  await page.route("**/meetings/*", (route) => (isSave(route.request()) ? route.abort() : route.continue()));
  await goal.fill("十万行不超时");
  await expect(page.getByText("保存失败")).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(goal).toHaveText("十万行不超时");
  await expect(page.getByRole("status")).toHaveText("未保存");
  await page.unrouteAll();
  await expectSaved(page);
  expect((await download(page, "Markdown（完整版）")).text).toContain("十万行不超时");
});

test("a text over the limit is named at its field and kept, while other edits are saved", async ({ page }) => {
  const task = await row(page, "task", "导出超时");
  const [goal, title] = [field(task, "目标"), field(task, "标题")];
  await goal.fill("长".repeat(100_005));
  await expect(goal).toHaveAccessibleDescription(/最多 100,000 个字符，超出了 5 个/);
  await expect(goal).toBeInViewport();
  await title.fill("照常保存");
  await expect(field(rows(await secondTab(page), "task").first(), "标题")).toHaveText("照常保存");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(goal).toHaveAccessibleDescription(/超出了 5 个/);
  await page.getByRole("button", { name: "发布", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("有修改还没保存");
  await page.keyboard.press("Escape");
  await goal.fill("短了");
  await expectSaved(page);
  await goal.fill("长".repeat(100_005));
  await page.getByRole("button", { name: "放弃这处修改" }).click();
  await expect(goal).toHaveText("短了");
  await expectSaved(page);
});

test("a page whose session has ended is sent no further change", async ({ page, browser }) => {
  const left = await (await browser.newContext()).newPage();
  await signIn(left, app);
  await left.goto(page.url());
  const [goal, seen] = [page, left].map((one) => field(rows(one, "task").first(), "目标"));
  await goal.fill("退出之前");
  await expect(seen).toHaveText("退出之前");
  const beside = await left.context().newPage();
  await beside.goto(app.url);
  await choose(beside.getByRole("button", { name: "账号菜单" }), "退出登录");
  await beside.waitForURL(/sign-in/);
  const reopened = left.waitForRequest((request) => request.postData()?.includes("watchId"));
  await goal.fill("退出之后");
  await reopened;
  await expect(seen).toHaveText("退出之前");
  await left.context().close();
});

test("a fixed owner and a deleted row outlast regeneration", async ({ page }) => {
  const task = await row(page, "task", "导出超时");
  await choose(task.getByRole("button", { name: /^负责人/ }), "周屹", "林岚");
  await act(await row(page, "task", "压测报告"), "删除");
  await expectSaved(page);
  await (await regenerate(page, "tasks", "压测报告")).getByRole("button", { name: "采用" }).click();
  await choose(page.getByRole("button", { name: "文档菜单" }), "按最新的名单和台账重写");
  await expect
    .poll(() => query(app, `SELECT 1 FROM "Version" WHERE "documentId" = $1`, [page.url().split("/").at(-1)]))
    .toHaveLength(2);
  await page.reload();
  await expect(task.getByRole("button", { name: /^负责人/ })).toHaveText("负责人 林岚");
  await expect(chapter(page, "tasks")).not.toContainText("压测报告");
});

test("markup in a cell stays text in the page and the export, and reads back", async ({ page }) => {
  const typed = "## x a|b\n<script>alert(1)</script>";
  const task = await row(page, "task", "导出超时");
  await field(task, "标题").fill("## x a|b");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("<script>alert(1)</script>");
  await choose(task.getByRole("button", { name: /^优先级/ }), "P0");
  await expectSaved(page);
  await page.reload();
  expect(await field(task, "标题").innerText()).toBe(typed);
  const { name, text } = await download(page, "Markdown（完整版）");
  expect(text).not.toContain("<script>");

  await pasteMeeting(page, CHAT.replaceAll("2026/3/2", "2026/3/9"));
  await chooseFiles(page, [{ name, mimeType: "text/markdown", buffer: Buffer.from(text) }]);
  await expect(page.getByRole("list", { name: "材料" })).toContainText("上周纪要");
  await generate(page);
  expect(await field(rows(page, "progress"), "标题").innerText()).toBe(typed);
});

test("two editors see each other's saves; other fields merge, and the same field is a conflict", async ({ page }) => {
  const other = await secondTab(page);
  const [mine, theirs] = [await row(page, "task", "导出超时"), await row(other, "task", "导出超时")];
  await field(mine, "目标").fill("我的目标");
  await field(theirs, "标题").fill("对方的标题");
  await expect(field(mine, "标题")).toHaveText("对方的标题");
  await expect(field(theirs, "目标")).toHaveText("我的目标");

  const saving = gate();
  await other.route("**/meetings/*", async (route) => {
    if (isSave(route.request())) await saving.opened;
    await route.continue();
  });
  await field(theirs, "目标").fill("后保存的");
  await field(mine, "目标").fill("先保存的");
  await expectSaved(page);
  saving.open();
  await expect(other.getByText("改成了“先保存的”")).toBeVisible();
  await expect(field(theirs, "目标")).toHaveText("后保存的");
  await other.getByRole("button", { name: "保留我的" }).click();
  await expect(field(mine, "目标")).toHaveText("后保存的");

  await field(mine, "标题").focus();
  await field(theirs, "标题").fill("对方又改了");
  await expect(field(mine, "标题")).toHaveText("对方又改了");
  await page.keyboard.press("Escape");
  await expectSaved(page);
  await expect(field(mine, "标题")).toHaveText("对方又改了");
});

test("Enter and Escape belong to an open pinyin candidate", async ({ page }) => {
  const goal = field(await row(page, "task", "导出超时"), "目标");
  await goal.fill("先写");
  await expectSaved(page);
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "ce'shi", selectionStart: 6, selectionEnd: 6 });
  for (const key of ["Enter", "Escape"])
    for (const signs of [{ isComposing: true }, { keyCode: 229 }])
      await goal.dispatchEvent("keydown", { key, ...signs });
  await expect(goal).toBeFocused();
  await expect(goal).toHaveText("先写ce'shi");
  await expectSaved(page);
  await input.send("Input.insertText", { text: "测试" });
  await page.keyboard.press("Enter");
  await expect(goal).not.toBeFocused();
  await expectSaved(page);
  await page.reload();
  await expect(goal).toHaveText("先写测试");
});

test("rows and chapters are added, moved and undone", async ({ page }) => {
  const decisions = rows(page, "decision");
  const count = await decisions.count();
  for (const text of ["甲方案", "乙方案"]) {
    await page.getByRole("button", { name: "添加决策" }).click();
    await expect(field(decisions.last(), "内容")).toBeFocused();
    await page.keyboard.insertText(text);
  }
  await page.keyboard.press("Alt+ArrowUp");
  await expect(decisions.last()).toHaveText("甲方案");
  await act(decisions.last(), "删除");
  await expect(decisions).toHaveCount(count + 1);
  await page.getByRole("button", { name: "撤销" }).click();
  await expect(decisions).toHaveCount(count + 2);

  await page.getByRole("button", { name: "添加章节" }).click();
  await expect(page.getByRole("textbox", { name: "标题" }).last()).toBeFocused();
  await page.keyboard.insertText("附录");
  await page.getByRole("button", { name: "添加段落" }).last().click();
  await expect(field(rows(page, "paragraph").last(), "内容")).toBeFocused();
  await page.keyboard.insertText("自己写的一段");
  await expectSaved(page);
  expect((await download(page, "Markdown（分享版）")).text).toMatch(
    /乙方案\n\d\. 甲方案[\s\S]+## 附录\n\n自己写的一段/,
  );
});

test("an earlier version shows its differences and is restored", async ({ page }) => {
  await (await regenerate(page, "tasks")).getByRole("button", { name: "采用" }).click();
  const title = field(await row(page, "task", "导出超时"), "标题");
  await title.fill("后来改的");
  await expectSaved(page);
  await choose(page.getByRole("button", { name: "文档菜单" }), "历史版本");
  await expect(page.getByRole("dialog").locator("ins")).toHaveText("后来改的");
  await expectAccessible(page);
  await page.getByRole("button", { name: "恢复这一版" }).click();
  await expect(title).toContainText("导出超时");
});

test("an item opens its source, where selected words become a decision", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await (await row(page, "task", "压测报告")).getByRole("button", { name: "查看原文" }).click();
  const pane = page.getByRole("complementary", { name: "原文" });
  await expect(pane.locator("mark").first()).toContainText("压测报告");
  await expectAccessible(page);
  await pane.locator("[data-line='5']").selectText();
  await pane.getByRole("button", { name: "记为决策" }).click();
  await expect(rows(page, "decision").last()).toHaveText("好的，周五前修完");
});

test("a menu works by keyboard from its first use", async ({ page }) => {
  const more = rows(page, "task").first().getByRole("button", { name: "更多操作" });
  await expect(field(rows(page, "task").first(), "标题")).toHaveAttribute("contenteditable", "plaintext-only");
  for (const key of ["Enter", "ArrowDown"]) {
    await more.press(key);
    await expect(page.getByRole("menuitem").first()).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(more).toBeFocused();
  }
});

test("a meeting long enough for threads is read, written and rewritten", async ({ page }) => {
  const smallTalk = `周屹 2026/3/2 14:00\n${"楼下新开的面馆味道还可以。".repeat(40)}\n\n`;
  await pasteMeeting(page, smallTalk.repeat(200) + CHAT);
  await generate(page);
  await expect(rows(page, "task")).toContainText(["导出超时", "压测报告"]);
  await regenerate(page, "tasks");
});
