import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import type { App } from "./support/app";
import {
  expectAccessible,
  freshTeam,
  generate,
  invite,
  joinBy,
  pasteMeeting,
  signIn,
  startOwnedApp,
  uploadWeek,
} from "./support/browser";
import { CHAT, choose, field, rows } from "./support/minutes-page";

const GOLD = JSON.parse(readFileSync("samples/weeks/week-2/gold.json", "utf8"));
const STATUS_WORDS = { done: "已完成", in_progress: "进行中", blocked: "受阻", not_done: "未完成" };

let app: App;
test.beforeAll(async ({ browser }) => {
  app = await startOwnedApp(browser);
});
test.afterAll(() => app.stop());

async function newTeam(page: Page) {
  await signIn(page, app);
  const id = await freshTeam(page, app);
  return { id, home: `${app.url}/t/${id}` };
}

async function confirmPublishing(page: Page) {
  await page.getByRole("button", { name: "确认发布" }).click();
  await expect(page.getByText("已发布", { exact: true })).toBeVisible();
}

async function publishedChat(page: Page) {
  const team = await newTeam(page);
  await pasteMeeting(page, CHAT);
  await generate(page);
  await page.getByRole("button", { name: "发布", exact: true }).click();
  await confirmPublishing(page);
  return { ...team, meeting: page.url() };
}

const taskRows = (page: Page) => page.getByRole("list", { name: "任务列表" }).getByRole("listitem");

/** No serious finding, and nothing wider than a phone. */
async function expectUsable(page: Page) {
  await expectAccessible(page);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.setViewportSize(size);
}

test("week 2 starts from the ledger, with no upload of last week's minutes", async ({ page }) => {
  test.slow();
  const { home } = await newTeam(page);
  await uploadWeek(page, "week-1");
  await generate(page);
  await page.goto(`${home}/meetings/new`);
  await page.getByRole("link", { name: "先去发布" }).click();
  await confirmPublishing(page);

  await uploadWeek(page, "week-2", /上周会议纪要/);
  await generate(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`第${GOLD.meeting.number}次`);
  const progress = rows(page, "progress");
  const p0 = (words: string) => progress.filter({ has: field(page, "标题").filter({ hasText: new RegExp(words) }) });
  await expect(progress).toHaveCount(GOLD.p0.length);
  for (const { match, owners, status } of GOLD.p0) {
    const row = p0(match.join("|"));
    await expect(row.getByRole("button", { name: /^状态/ })).toContainText(STATUS_WORDS[status]);
    for (const owner of owners) await expect(row.getByRole("button", { name: /^负责人/ })).toContainText(owner);
  }
  await expect(field(p0("扫描件"), "周报")).toHaveText("未交周报");
  // With no report it counts as not done, while the meeting heard that it is done.
  await expect(field(p0("扫描件"), "会上")).toContainText("已经跑完了");
  await expect(p0("扫描件").getByRole("button", { name: "采纳：已完成" })).toBeVisible();

  await page.getByRole("button", { name: "发布", exact: true }).click();
  const outcome = (words: RegExp) => page.getByRole("group", { name: words }).getByRole("button", { pressed: true });
  await expect(outcome(/权限过滤/)).toHaveText("完成");
  await expect(outcome(/单点登录对接/)).toHaveText("延续");
  await expectUsable(page);
  await confirmPublishing(page);

  await page.goto(home);
  await expect(page.getByRole("region", { name: "下次议程" })).toContainText("单点登录对接");
  await expectUsable(page);
  await page.goto(`${home}/tasks/grid`);
  await expect(page.getByRole("row", { name: /权限过滤/ })).toHaveText(/新增完成$/);
  await expectUsable(page);
  await page.goto(`${home}/tasks`);
  await expectUsable(page);
  await taskRows(page).getByRole("link", { name: /重排/ }).click();
  const history = page.getByRole("region", { name: "历史" });
  await expect(history).toContainText(/2026-11-24.*周报进行中.*第 1 次顺延.*2026-11-17.*承诺/s);
  await history
    .getByText(/处原文/)
    .first()
    .click();
  await expectUsable(page);
  const quote = await history
    .locator("blockquote")
    .first()
    .evaluate((node) => node.firstChild.textContent);
  await history
    .getByRole("link", { name: /第 \d+ 行/ })
    .first()
    .click();
  await expect(page.getByRole("complementary", { name: "原文" })).toContainText(quote);
});

test("the publish dialog drops, carries and links tasks", async ({ page }) => {
  const { home } = await publishedChat(page);
  await pasteMeeting(
    page,
    "林岚 2026/3/9 10:00\n@周屹 你负责把大文件下载改成异步，周五前给我\n\n周屹 2026/3/9 10:01\n好的\n",
  );
  await generate(page);
  await page.getByRole("button", { name: "发布", exact: true }).click();
  const report = page.getByRole("group", { name: /压测报告/ });
  for (const [choice, count] of [
    ["放弃", 2],
    ["延续", 3],
    ["完成", 2],
  ] as const) {
    await report.getByRole("button", { name: choice }).click();
    await expect(rows(page, "task")).toHaveCount(count);
  }
  await page.getByRole("button", { name: "关联到已有任务" }).click();
  await page.getByRole("menuitem", { name: /导出超时/ }).click();
  await expect(rows(page, "task")).toHaveCount(1);
  await confirmPublishing(page);
  await page.goto(`${home}/tasks?state=all`);
  await expect(taskRows(page)).toHaveCount(2);
  await expect(taskRows(page).filter({ hasText: "压测报告" })).toContainText("已完成");
  await expect(taskRows(page).filter({ hasText: "异步" })).toContainText("顺延 1 次");
});

test("tasks are edited in place and merged, and a member updates only their own", async ({ page, browser }) => {
  const { id, home } = await publishedChat(page);
  const member = await browser.newPage();
  await joinBy(member, await invite(app, id, "member", "周屹"), {
    name: "周屹",
    email: "yi@example.com",
    password: "correct horse",
  });
  await member.goto(`${home}/tasks`);
  await expect(taskRows(member).filter({ hasText: "压测报告" }).getByRole("button")).toHaveCount(0);
  await member.getByRole("link", { name: "我的任务" }).click();
  await expect(taskRows(member)).toHaveCount(1);
  await choose(taskRows(member).getByRole("button", { name: /^状态/ }), "受阻");
  await taskRows(member).getByRole("link").click();
  await expect(member.getByRole("region", { name: "历史" })).toContainText("待开始 → 受阻");
  await expect(member.getByText(/处原文/)).toHaveCount(0);

  await page.goto(`${home}/tasks`);
  await page.getByRole("button", { name: "新建任务" }).click();
  await page.getByLabel("标题").fill("导出太慢");
  await page.getByRole("button", { name: "创建" }).click();
  await choose(
    taskRows(page)
      .filter({ hasText: "导出太慢" })
      .getByRole("button", { name: /^优先级/ }),
    "P2",
  );
  await page.getByLabel("按优先级筛选").selectOption("P2");
  await expect(taskRows(page)).toHaveCount(1);
  await taskRows(page).getByRole("link").click();
  await field(page, "标题").fill("导出还是太慢");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "历史" })).toContainText("导出太慢 → 导出还是太慢");
  await page.getByRole("button", { name: "合并" }).click();
  await page.getByRole("radio", { name: /导出超时/ }).check();
  await expectUsable(page);
  await page.getByRole("button", { name: "并入所选任务" }).click();
  await expect(field(page, "标题")).toContainText("导出超时");
  await expect(page.getByRole("region", { name: "历史" })).toContainText("并入导出还是太慢");
});

test("the command menu waits for the input method, finds an item and answers", async ({ page }) => {
  const { home } = await publishedChat(page);
  await page.goto(home);
  const box = page.getByRole("combobox");
  await expect(async () => {
    await page.keyboard.press("Control+k");
    await expect(box).toBeFocused({ timeout: 3000 });
  }).toPass();
  const keys = await page.context().newCDPSession(page);
  await keys.send("Input.imeSetComposition", { text: "haibao", selectionStart: 6, selectionEnd: 6 });
  for (const key of ["Enter", "Escape"])
    await box.dispatchEvent("keydown", { key, isComposing: true, bubbles: true, cancelable: true });
  await expect(page.getByRole("option").first()).toHaveText("新建会议");
  await keys.send("Input.insertText", { text: "海报" });
  await expect(page.getByRole("option", { selected: true })).toContainText("不做分享海报");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(rows(page, "decision").getByRole("textbox")).toBeFocused();

  await page.getByRole("button", { name: /搜索或提问/ }).click();
  for (const [question, answer, passages] of [
    ["压测报告是谁负责？", "最相关的段落", true],
    ["年会在哪里办？", "没有找到答案", false],
  ] as const) {
    await box.fill(question);
    await box.press("Control+Enter");
    await expect(page.getByRole("region", { name: "回答" })).toContainText(answer);
    expect((await page.getByRole("option", { name: /闻溪/ }).count()) > 0).toBe(passages);
    await expectUsable(page);
  }
});

test("a deleted meeting is restored with its tasks, or erased", async ({ page }) => {
  const { home, meeting } = await publishedChat(page);
  for (const [button, tasks] of [
    ["恢复", 2],
    ["清空回收站", 0],
  ] as const) {
    await page.goto(meeting);
    await choose(page.getByRole("button", { name: "文档菜单" }), "移入回收站");
    await expect(page.getByText("还没有会议")).toBeVisible();
    await page.getByRole("link", { name: "回收站" }).click();
    await expect(page.getByRole("button", { name: button })).toBeVisible();
    await expectUsable(page);
    await page.getByRole("button", { name: button }).click();
    if (tasks === 0) await page.getByRole("dialog").getByRole("button", { name: "彻底删除" }).click();
    await expect(page.getByText("回收站是空的")).toBeVisible();
    await page.goto(`${home}/tasks`);
    await expect(taskRows(page)).toHaveCount(tasks);
  }
});
