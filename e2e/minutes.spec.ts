import { expect, test } from "@playwright/test";
import type { App } from "./support/app";
import {
  chooseFiles,
  expectAccessible,
  expectSaved,
  freshTeam,
  generate,
  invite,
  joinBy,
  pasteMeeting,
  pasteText,
  signIn,
  startOwnedApp,
  uploadWeek,
  weekFiles,
} from "./support/browser";
import { numberOf, stageOf } from "./support/minutes";
import { CHAT, chapter, choose, download, field, regenerate, row, rows } from "./support/minutes-page";
import { type ModelServer, reply, startModelServer } from "./support/model-server";
import { gate, noteTaker } from "./support/note-taker";

const takeNotes = noteTaker([
  ["打个失效标记", { k: "task", t: "废止制度打失效标记", o: ["霍立冬"], w: "明天" }],
  ["三种账号都过一遍", { k: "task", t: "权限过滤改完" }],
  ["先接到预发上", { k: "task", t: "重排接到预发" }],
  ["三千份弄进去", { k: "task", t: "三千份入库" }],
  ["你接过去", { k: "task", t: "问答接口压测" }],
  ["切片不动了", { k: "decision", d: "切片长度保持 512" }],
  ["多带几个数", { k: "advice", o: ["苗可欣"], d: "周报多带数据" }],
  ["导出超时", { k: "task", t: "修复导出超时", o: ["周屹"], w: "周五前" }],
  ["不做分享海报", { k: "decision", d: "这期不做分享海报" }],
]);

test.describe("with a model", () => {
  let app: App;
  let model: ModelServer;
  /** What the model does at a stage before, or instead of, taking notes. */
  let script = {};

  test.beforeAll(async ({ browser }) => {
    model = await startModelServer(
      async (request) => (await script[stageOf(request)]?.(request)) ?? takeNotes(request),
    );
    app = await startOwnedApp(browser, model.env);
  });
  test.afterAll(async () => {
    await app.stop();
    await model.close();
  });
  test.beforeEach(async ({ page }) => {
    script = {};
    await signIn(page, app);
    await freshTeam(page, app);
  });
  const scans = () => model.requests.filter((request) => stageOf(request) === "scan").length;

  test("a week's files become minutes chapter by chapter, then are edited, regenerated and exported", async ({
    page,
  }) => {
    const [scan, tasks, problems] = [gate(), gate(), gate()];
    script = {
      scan: () => scan.opened,
      tasks: () => tasks.opened,
      problems: () => problems.opened,
      revise: (request) => ({ found: [{ k: "task", t: "给演示会议室备网线", s: [numberOf(request, "网线")] }] }),
    };
    await uploadWeek(page, "week-1");
    await expect(page.getByRole("list", { name: "材料" }).getByRole("listitem")).toHaveCount(7);
    await expectAccessible(page);
    await page.getByRole("button", { name: "生成纪要" }).click();

    await expect(page.getByRole("heading", { level: 1 })).toHaveText("工程类会议纪要（2026-11-17 第12次周会）");
    await expect(rows(page, "progress")).toHaveCount(6);
    await expect(page.getByText(/已读 [01]\/\d+ 段/)).toBeVisible();
    scan.open();
    await expect(rows(page, "task").filter({ hasText: "废止制度打失效标记" })).toHaveAttribute("aria-busy", "true");
    await expect(chapter(page, "decisions")).toHaveAttribute("aria-busy", "false");
    await page.reload();
    await expect(page.getByText(/tokens/)).toBeVisible();
    tasks.open();
    await expect(chapter(page, "tasks")).toHaveAttribute("aria-busy", "false");
    await expect(chapter(page, "problems")).toHaveAttribute("aria-busy", "true");
    problems.open();
    await expect(page.getByText(/由 scripted 生成 · 已读 (\d+)\/\1 行/)).toBeVisible();

    const task = await row(page, "task", "废止制度打失效标记");
    await field(task, "标题").fill("下线废止制度");
    await expect(page.getByRole("complementary").locator("mark").first()).toContainText("失效标记");
    await expect(page.getByRole("region", { name: "霍立冬" })).toContainText("下线废止制度");
    await expectSaved(page);
    await expectAccessible(page);

    const proposal = await regenerate(page, "tasks", "漏了会议室网线的事");
    await expect(proposal).toContainText("给演示会议室备网线");
    await expect(chapter(page, "tasks")).not.toContainText("备网线");
    await proposal.getByRole("button", { name: "采用" }).click();
    await expect(chapter(page, "tasks")).toContainText("给演示会议室备网线");
    await page.reload();
    await expect(field(task, "标题")).toHaveText("下线废止制度");

    const full = await download(page, "Markdown（完整版）");
    expect(full.name).toBe("工程类会议纪要_2026-11-17_第12次周会.md");
    expect(full.text).toMatch(/\| 下线废止制度 \| 霍立冬 \|.*\| 2026-11-18 \|[\s\S]+周报多带数据/);
    const shared = (await download(page, "Markdown（分享版）")).text;
    expect(shared).toContain("切片长度保持 512");
    expect(shared).not.toContain("周报多带数据");
    await page.context().grantPermissions(["clipboard-read"]);
    await choose(page.getByRole("button", { name: "导出", exact: true }), "复制 Markdown");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);
  });

  test("a date that reads both ways is pointed out under its source", async ({ page }) => {
    await pasteMeeting(page, "03/02/2027, 08:10 - 林岚: 导出超时了\n03/02/2027, 08:11 - 周屹: 我周五前修");
    await expect(page.getByText("“03/02/2027”分不清日和月")).toBeVisible();
  });

  test("a pasted chat gets the discussion template; a failed chapter is retried while the others stand", async ({
    page,
  }) => {
    script = { overview: () => reply({ status: 402, answer: "Insufficient Balance" }) };
    await pasteMeeting(page, CHAT);
    await expect(page.getByText("已过滤 1 行")).toBeVisible();
    await generate(page);
    await expect(chapter(page, "summary").getByRole("alert")).toContainText("余额");
    const task = await row(page, "task", "修复导出超时");
    await expect(task).toContainText(/周屹.*2026-03-06/);
    await field(task, "目标").fill("十万行不超时");
    await expectSaved(page);

    const scanned = scans();
    script = { overview: () => ({ summary: "安排了导出的修复。" }), revise: () => ({}) };
    await chapter(page, "summary").getByRole("button", { name: "重试" }).click();
    await expect(chapter(page, "summary")).toContainText("安排了导出的修复。");
    expect(scans()).toBe(scanned);
    await (await regenerate(page, "tasks")).getByRole("button", { name: "放弃" }).click();
    await page.reload();
    expect((await download(page, "Markdown（完整版）")).text).toMatch(/^# 会议纪要[\s\S]+十万行不超时/);
  });

  test("a cancelled run says so and can be taken up again", async ({ page }) => {
    script = { scan: () => reply({ hang: true }) };
    await pasteMeeting(page, CHAT);
    await page.getByRole("button", { name: "生成纪要" }).click();
    await page.getByRole("button", { name: "取消" }).click();
    await expect(chapter(page, "tasks")).toContainText("已取消");
    script = {};
    await chapter(page, "tasks").getByRole("button", { name: "重试" }).click();
    await expect(chapter(page, "tasks")).toContainText("修复导出超时");
  });

  test("a model that finds nothing gives way to the rules, and the page says so", async ({ page }) => {
    script = { scan: () => ({ topics: ["title"], found: [] }) };
    await uploadWeek(page, "week-1");
    await generate(page);
    await expect(page.getByText(/没有采用 scripted 的回答/)).toBeVisible();
    await expect(page.getByText(/^由内置规则生成/)).toBeVisible();
    await expect(rows(page, "task").filter({ hasText: "失效标记" })).toContainText("2026-11-18");
  });

  test("a late report marks chapters out of date, and updating re-reads no transcript", async ({ page }) => {
    await uploadWeek(page, "week-1", /邱浩然/);
    await generate(page);
    await expect(rows(page, "progress").filter({ hasText: "文档级权限过滤" })).toContainText("未交周报");
    const scanned = scans();
    await page.getByRole("button", { name: "材料" }).click();
    await chooseFiles(
      page,
      weekFiles("week-1").filter(({ name }) => name.includes("邱浩然")),
    );
    await expect(page.getByRole("dialog")).toContainText("周报_邱浩然");
    await page.keyboard.press("Escape");
    await expect(chapter(page, "progress")).toContainText("待更新");
    await page.getByRole("button", { name: "更新纪要" }).click();
    await expect(chapter(page, "progress")).toContainText("网关 SSE 断流修复");
    await expect(page.getByText("待更新")).toHaveCount(0);
    expect(scans()).toBe(scanned);
  });
});

test.describe("with no model", () => {
  let app: App;
  test.beforeAll(async ({ browser }) => {
    app = await startOwnedApp(browser);
  });
  test.afterAll(() => app.stop());

  test("the sample week is written by the rules in a team of its own, and an outsider gets nothing", async ({
    page,
    browser,
  }) => {
    const teamId = await signIn(page, app);
    await page.getByRole("button", { name: "试用示例周" }).click();
    await expect(page.getByRole("link", { name: "设置模型" })).toBeVisible();
    expect(page.url()).not.toContain(teamId);
    await generate(page);
    await expect(page.getByText("由内置规则生成")).toBeVisible();
    await field(await row(page, "task", "问答接口压测"), "目标").fill("给出首字延迟");
    await expectSaved(page);
    await (await regenerate(page, "tasks")).getByRole("button", { name: "采用" }).click();
    await page.reload();
    expect((await download(page, "Markdown（完整版）")).text).toContain("| 问答接口压测 | 苗可欣 | 给出首字延迟 |");

    const exported = `${page.url().replace("/meetings/", "/documents/")}/export?format=md&full`;
    const outsider = await browser.newPage();
    await outsider.goto(page.url());
    await expect(outsider).toHaveURL(/sign-in/);
    expect((await outsider.request.get(exported)).status()).toBe(404);
    await joinBy(outsider, await invite(app, teamId, "owner"), {
      name: "外人",
      email: "out@example.com",
      password: "another horse",
    });
    for (const url of [page.url(), exported].flatMap((one) => [one, one.replace(/\/t\/\w+/, `/t/${teamId}`)])) {
      const response = await outsider.request.get(url);
      expect([response.status(), (await response.text()).includes("压测")]).toEqual([404, false]);
    }
  });

  test("bad files are refused by name while the others go in, and an unknown speaker is asked about once", async ({
    page,
  }) => {
    await signIn(page, app);
    const teamId = await freshTeam(page, app);
    await page.goto(`${app.url}/t/${teamId}/meetings/new`);
    await pasteText(page, "[图片]\n[图片]");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("粘贴");
    await expect(page.getByLabel("群聊、转写或会议笔记")).toHaveValue("[图片]\n[图片]");

    const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    const roster = file("team.json", JSON.stringify(["林岚", "周屹", "郁思桐"].map((name) => ({ name }))));
    const long = `${CHAT}\n${"林岚 2026/3/2 15:00\n大家辛苦了，今天先到这里\n\n".repeat(6000)}`;
    await page.getByRole("tab", { name: "上传文件" }).click();
    await chooseFiles(page, [
      roster,
      file("群聊.txt", long),
      file("空.txt", ""),
      file("大.txt", Buffer.alloc(21 << 20, "a")),
    ]);
    await expect(page.getByText("“闻溪”是谁？")).toBeVisible();
    await expect(page.getByRole("main").getByRole("alert")).toHaveText([/大\.txt.*20 MB/, /空\.txt/]);
    await page.getByRole("button", { name: "郁思桐" }).click();
    await expect(page.getByText("“闻溪”是谁？")).toBeHidden();

    await pasteMeeting(page, CHAT);
    await expect(page.getByText("是谁？")).toBeHidden();
    await generate(page);
    await expect(await row(page, "task", "压测报告")).toContainText("郁思桐");
  });
});
