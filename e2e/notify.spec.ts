import { expect, type Page, test } from "@playwright/test";
import { freePort } from "@/cli/port";
import { type App, startApp } from "./support/app";
import {
  expectAccessible,
  expectSaved,
  freshTeam,
  generate,
  pasteMeeting,
  query,
  signIn,
  startOwnedApp,
} from "./support/browser";
import { startImapServer } from "./support/imap-server";
import { field, row } from "./support/minutes-page";
import { ROBOT_SECRET, ROBOT_TOKEN, startRobotServer } from "./support/robot-server";
import { startSmtpServer } from "./support/smtp-server";

const [YI, XI, TONG] = ["yi@example.com", "xi@example.com", "tong@example.com"];
const CHAT = `林岚 2026/3/2 14:30
@周屹 你把导出超时的问题修一下，周五前给我

林岚 2026/3/2 14:35
@闻溪 你负责写压测报告，下周一之前

林岚 2026/3/2 14:40
@郁思桐 你负责整理接口文档，周四之前

林岚 2026/3/2 14:45
就这么定了，先灰度再全量`;

let app: App;
let env: Record<string, string>;
let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
let robots: Awaited<ReturnType<typeof startRobotServer>>;
let team: string;

test.beforeAll(async ({ browser }) => {
  robots = await startRobotServer();
  const PORT = String(await freePort());
  env = {
    JIYAO_SECRET: "s".repeat(64),
    JIYAO_PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    JIYAO_WEBHOOK_HOSTS: robots.host,
  };
  app = await startOwnedApp(browser, { ...env, PORT });
});
test.afterAll(async () => {
  robots.close();
  await app.stop();
});
test.beforeEach(async ({ page }) => {
  smtp = await startSmtpServer();
  robots.posts.length = 0;
  await signIn(page, app);
  team = await freshTeam(page, app);
  for (const [position, [name, email]] of [
    ["林岚", ""],
    ["周屹", YI],
    ["闻溪", XI],
    ["郁思桐", TONG],
  ].entries())
    await query(
      app,
      `INSERT INTO "Member" (id, "teamId", name, email, position, "feishuId") VALUES (gen_random_uuid(), $1, $2, $3, $4, $5)`,
      [team, name, email, position, `ou_${position}`],
    );
});
test.afterEach(() => smtp.close());

const visit = (page: Page, path: string) => page.goto(`${app.url}/t/${team}${path}`);
const click = (within, name: string) => within.getByRole("button", { name }).click();
const recipient = (page: Page, name: string) => page.getByRole("dialog").getByRole("listitem", { name });

async function saveChannel(page: Page, name: string, values: Record<string, string>) {
  await visit(page, "/settings/notifications");
  const card = page.locator(`details[aria-label=${name}]`);
  await card.locator("summary").click();
  for (const [label, value] of Object.entries(values)) await card.getByLabel(label, { exact: true }).fill(value);
  if (values.服务器) await card.getByLabel("加密").selectOption("none");
  await click(card, "保存");
  await expect(card.getByText("已保存。")).toBeVisible();
  return card;
}

const saveServer = (page: Page, name: string, { host, port, user, password }) =>
  saveChannel(page, name, { 服务器: host, 端口: String(port), 账号: user, 密码或授权码: password });

const saveRobot = (page: Page, name: string, service) =>
  saveChannel(page, name, {
    "Webhook 地址": robots.settings(service).url,
    ...(service !== "wecom" && { 签名密钥: ROBOT_SECRET }),
  });

async function publish(page: Page) {
  await page.getByRole("button", { name: /^(重新)?发布$/ }).click();
  await click(page, "确认发布");
}

async function publishChat(page: Page) {
  await pasteMeeting(page, CHAT);
  await generate(page);
  await publish(page);
}

test("channels are set up and tested, and their secrets never come back", async ({ page }) => {
  await click(await saveServer(page, "邮件", smtp.settings), "发送测试消息");
  await expect(page.getByText("测试邮件已发往 lan@example.com")).toBeVisible();
  for (const [name, service] of [
    ["飞书群", "feishu"],
    ["企业微信群", "wecom"],
    ["钉钉群", "dingtalk"],
  ]) {
    await click(await saveRobot(page, name, service), "发送测试消息");
    await expect(page.getByText("测试消息已发到群里")).toBeVisible();
  }
  expect([smtp.mails.length, robots.posts.map(({ service }) => service)]).toEqual([1, ["feishu", "wecom", "dingtalk"]]);
  await expectAccessible(page);

  await page.getByLabel("Webhook 地址").last().fill("https://example.com/hook");
  await page.keyboard.press("Enter");
  await expect(page.getByText("JIYAO_WEBHOOK_HOSTS")).toBeVisible();
  const shown = (await (await page.reload()).text()) + app.output();
  for (const secret of [smtp.settings.password, ROBOT_SECRET, ROBOT_TOKEN]) expect(shown).not.toContain(secret);
});

test("a preview, one click, a correction, and an owner's update with no account", async ({ page, browser }) => {
  await saveServer(page, "邮件", smtp.settings);
  await saveRobot(page, "飞书群", "feishu");
  await saveRobot(page, "企业微信群", "wecom");
  await saveRobot(page, "钉钉群", "dingtalk");
  await publishChat(page);
  await expect(recipient(page, "周屹")).toContainText("导出超时");
  await expectAccessible(page);
  expect([smtp.mails, robots.posts]).toEqual([[], []]);
  await click(page, "全部发送（6）");
  await expect(page.getByRole("dialog").getByText("已发送")).toHaveCount(6);
  await click(page, "完成");
  expect(smtp.to(YI)).toMatchObject([{ text: expect.not.stringContaining("压测报告") }]);
  expect(robots.posts.map(({ markdown }) => markdown)).toEqual(Array(3).fill(expect.stringContaining("压测报告")));
  expect(robots.posts.find(({ service }) => service === "feishu").markdown).toContain("<at id=ou_1></at>");

  await field(await row(page, "task", "导出超时"), "目标").fill("十万行不超时");
  await page.keyboard.press("Tab");
  await expectSaved(page);
  await publish(page);
  await click(page, "全部发送（1）");
  await expect.poll(() => smtp.to(YI)[1]?.text).toContain("→ 十万行不超时");
  await click(page, "完成");

  const owner = await (await browser.newContext()).newPage();
  const events = () => query(app, `SELECT id FROM "TaskEvent" WHERE cause = 'link'`);
  await owner.goto(smtp.to(YI)[0].text.match(/http\S+/)[0]);
  await expect(owner.getByRole("heading", { level: 2 })).toHaveText([/导出超时/]);
  await owner.getByLabel("备注").fill("等数据库扩容");
  expect(await events()).toEqual([]);
  await click(owner, "遇到阻碍");
  await expect(owner.getByText("受阻")).toBeVisible();
  await expectAccessible(owner);
  expect(await events()).toHaveLength(1);
  await owner.goto(`${owner.url()}x`);
  await expect(owner.getByRole("heading")).toHaveText("链接已失效");
  await owner.context().close();

  await visit(page, "/settings/audit");
  for (const entry of ["发布了纪要第 2 版", "发送了消息：闻溪", "通过邮件链接更新了任务", "修改了邮件的设置"])
    await expect(page.getByText(entry)).toBeVisible();
});

test("no address, a 550, a good one and a webhook's error under HTTP 200 are each shown; a retry repeats nothing", async ({
  page,
}) => {
  await saveServer(page, "邮件", smtp.settings);
  await saveRobot(page, "飞书群", "feishu");
  await query(app, `UPDATE "Member" SET email = '' WHERE "teamId" = $1 AND name = '周屹'`, [team]);
  smtp.mishaps.set(XI, 550);
  robots.mishaps.push({ code: 19022 });
  await publishChat(page);
  await click(page, "全部发送");
  await expect(recipient(page, "周屹")).toContainText(/已跳过.*没有这位成员的邮箱/);
  await expect(recipient(page, "闻溪")).toContainText(/发送失败.*550/);
  await expect(recipient(page, "郁思桐")).toContainText("已发送");
  await expect(recipient(page, "飞书群")).toContainText(/发送失败.*白名单.*19022/);

  smtp.mishaps.clear();
  robots.mishaps.push({ code: 11232 });
  for (const name of ["闻溪", "飞书群"]) await click(recipient(page, name), "重试");
  await expect(recipient(page, "飞书群")).toContainText("稍后会自动重试");
  for (const name of ["闻溪", "飞书群"]) await expect(recipient(page, name)).toContainText("已发送");
  expect([smtp.to(YI), smtp.to(XI), smtp.to(TONG), robots.posts].map(({ length }) => length)).toEqual([0, 1, 1, 1]);
});

test("killing the app during a send duplicates nothing and loses nothing", async ({ page }) => {
  await saveServer(page, "邮件", smtp.settings);
  await page.getByLabel("发布纪要时直接发送").check();
  await expect.poll(() => query(app, `SELECT 1 FROM "Routine" WHERE "teamId" = $1`, [team])).toHaveLength(1);
  smtp.mishaps.set(XI, "hang");
  await publishChat(page);
  await expect.poll(() => smtp.to(XI)).toHaveLength(1);
  await app.kill();
  expect(smtp.to(TONG)).toEqual([]);
  smtp.mishaps.clear();
  await app.restart();
  await expect.poll(() => smtp.to(TONG), { timeout: 40_000 }).toHaveLength(1);

  await page.reload();
  await expect(page.getByText("通知：已发送 2 · 结果未知 1")).toBeVisible();
  await page.getByRole("link", { name: "待处理：1 项" }).click();
  await expect(page.getByText("对方可能已经收到")).toBeVisible();
  expect(smtp.mails.flatMap(({ recipients }) => recipients)).toEqual([YI, XI, TONG]);
  await click(page, "仍然重发");
  await expect.poll(() => smtp.to(XI)).toHaveLength(2);
});

test("a status report reads replies, and two app processes chase nobody twice", async ({ page, context }) => {
  const imap = await startImapServer();
  const other = await startApp({ env: { ...env, DATABASE_URL: app.databaseUrl } });
  try {
    await saveServer(page, "收件邮箱", imap.settings);
    await saveServer(page, "邮件", smtp.settings);
    await publishChat(page);
    await click(page, "全部发送");
    await expect.poll(() => smtp.mails).toHaveLength(3);
    const [{ messageId, replyTo }] = smtp.to(YI);
    await imap.receive({ from: YI, to: replyTo[0].address, inReplyTo: messageId, subject: "回复", text: "已经修完了" });

    const second = await context.newPage();
    await second.goto(`${other.url}/t/${team}/tasks/status`);
    await second.getByLabel("从", { exact: true }).fill(await second.getByLabel("到", { exact: true }).inputValue());
    await visit(page, "/tasks");
    await page.getByRole("link", { name: "状态报告" }).click();
    await Promise.all([page, second].map((tab) => click(tab, "生成状态报告")));
    for (const tab of [page, second]) {
      await expect(tab.getByRole("region", { name: "概况" })).toContainText("本期共 3 项任务");
      await expect(tab.getByRole("region", { name: "可以关闭" })).toContainText(/导出超时.*依据：\[1\].*周屹的邮件/);
    }

    await visit(page, "/inbox");
    const waiting = page.getByRole("main").getByRole("listitem");
    await expect(waiting.filter({ hasText: /^发给.*请更新进展/ })).toHaveCount(2);
    await expectAccessible(page);
    await click(page, "改为已完成");
    await expect
      .poll(() => query(app, `SELECT owners FROM "Task" WHERE "teamId" = $1 AND state = 'done'`, [team]))
      .toEqual([{ owners: ["周屹"] }]);
    await second.goto(`${other.url}/t/${team}/inbox`);
    const reminder = (tab: Page) => tab.getByRole("listitem").filter({ hasText: "发给闻溪" });
    await expect(reminder(second)).toBeVisible();
    await Promise.all(
      [page, second].map((tab) => reminder(tab).getByRole("button", { name: "发送", exact: true }).click()),
    );
    for (const tab of [page, second]) await expect(reminder(tab)).toBeHidden();
    await expect.poll(() => query(app, `SELECT 1 FROM "Delivery" WHERE state IN ('queued', 'sending')`)).toEqual([]);
    expect([smtp.to(XI).length, smtp.to(TONG).length]).toEqual([2, 1]);
  } finally {
    await Promise.all([imap.close(), other.stop()]);
  }
});
