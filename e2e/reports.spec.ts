import { expect, type Page, test } from "@playwright/test";
import { type App, startApp } from "./support/app";
import { FEISHU_APP, startBitableServer } from "./support/bitable-server";
import {
  createFirstAccount,
  expectAccessible,
  expectSaved,
  freshTeam,
  generate,
  invite,
  joinBy,
  pasteMeeting,
  pasteText,
  query,
} from "./support/browser";
import { chapter, choose, row } from "./support/minutes-page";
import { type ModelRequest, type Reply, reply, startModelServer } from "./support/model-server";

const COLUMNS = ["记录键", "姓名", "周次", "本周工作", "下周计划", "论文与阅读", "遇到的问题", "需要的支持"];
const today = new Date().toLocaleDateString("sv", { timeZone: "Asia/Shanghai" });
const NOTES = [
  "把检索服务的索引迁移到新集群，平均延迟从 180ms 降到 95ms。排查了夜间任务的重复写入，定位到重试没有幂等键。",
  "为计费模块补了 14 个单元测试，发现两处舍入错误。测试环境的显卡不够。下周做网关压测。",
];

let app: App;
let page: Page;
let table: Awaited<ReturnType<typeof startBitableServer>>;
let model: Awaited<ReturnType<typeof startModelServer>>;
let answer: (request: ModelRequest) => Reply;
let home = "";

test.describe.configure({ mode: "serial" });

test.beforeAll(async ({ browser }) => {
  [table, model] = [await startBitableServer(COLUMNS), await startModelServer((request) => answer(request))];
  app = await startApp({ env: { JIYAO_WEBHOOK_HOSTS: table.host } });
  page = await (await browser.newContext()).newPage();
  await createFirstAccount(page, app);
});

test.afterAll(async () => {
  await app.stop();
  await model.close();
  table.close();
});

const button = (name: string, within: Page = page) => within.getByRole("button", { name, exact: true });
const region = (name: string) => page.getByRole("region", { name, exact: true });
const expectState = (words: string) => expect(region("状态")).toContainText(words, { timeout: 45_000 });

/** A team of four, in which the owner says who they are and notes their week. */
async function startWeek() {
  const team = await freshTeam(page, app);
  await query(
    app,
    `INSERT INTO "Member" (id, "teamId", name, position)
     SELECT $1 || at, $1, name, at FROM unnest($2::text[]) WITH ORDINALITY AS names (name, at)`,
    [team, ["林岚", "周屹", "闻溪", "高远"]],
  );
  home = `${app.url}/t/${team}/reports`;
  await page.goto(home);
  await button("这是我").click();
  for (const note of NOTES) {
    await page.getByLabel("记一条").fill(note);
    await button("记下").click();
    await expect(region("随手记").getByRole("listitem").first()).toContainText(note);
  }
  return team;
}

async function request(words: string) {
  await page.goto(home);
  await page.getByLabel("想写什么？").fill(words);
  await button("开始").click();
}

async function startByButton(name: string) {
  await page.goto(home);
  await button(name).click();
  await page.waitForURL(/\/reports\/\w+$/);
}

test("a personal report is filled in, changed by an instruction, submitted, and hidden from other members", async ({
  browser,
}) => {
  const team = await startWeek();
  await page.goto(`${app.url}/t/${team}/settings/bitable`);
  await page.getByLabel("表格地址").fill(table.url);
  await page.getByLabel("App ID").fill(FEISHU_APP.appId);
  await page.getByLabel("App Secret").fill(FEISHU_APP.appSecret);
  await button("测试并保存").click();
  await expect(page.getByText("已连通并保存")).toBeVisible();

  await request("帮我写周报");
  await region("请求").getByRole("button", { name: "个人周报" }).click();
  await expectState("已就绪");
  await expect(chapter(page, "work")).toContainText("平均延迟从 180ms 降到 95ms");
  await page.getByLabel("修改指令").fill("下周计划加上：整理接口文档");
  await button("修改").click();
  await expect(chapter(page, "plan")).toContainText(/网关压测.*整理接口文档/);
  const entry = (await row(page, "entry", "单元测试")).getByRole("textbox");
  await entry.fill("为计费模块补了 15 个单元测试");
  await entry.blur();
  await expectSaved(page);
  await expectAccessible(page);
  await button("提交").click();
  await expect(button("已提交")).toBeDisabled();
  await expect
    .poll(() => [...table.records.values()])
    .toMatchObject([{ 姓名: "林岚", 本周工作: expect.stringContaining("15 个") }]);

  const other = await (await browser.newContext()).newPage();
  await joinBy(other, await invite(app, team, "member", "高远"), {
    name: "高远",
    email: "gao@example.com",
    password: "correct horse",
  });
  expect((await other.goto(page.url()))?.status()).toBe(404);
  await other.goto(home);
  await expect(other.getByRole("main")).not.toContainText(/林岚|小组周报$/);
  await other.close();
});

test("a member with no account reports by a link, and the meeting takes both reports with no upload", async ({
  browser,
}) => {
  await page.goto(home);
  await button("周屹的填写链接").click();
  const guest = await (await browser.newContext()).newPage();
  await guest.goto(await page.getByRole("textbox", { name: "链接" }).inputValue());
  await guest.getByLabel("本周工作").fill("迁移了日志采集\n<b>修了</b> a|b 的告警");
  await guest.getByLabel("下周计划").fill("灰度发布");
  await guest.getByLabel("遇到的问题").fill("测试环境显卡不够用");
  table.mishaps.create.push("lost");
  await button("提交", guest).click();
  await expect(guest.getByRole("status")).toContainText("已提交");
  await expectAccessible(guest);

  await pasteMeeting(
    page,
    `林岚 ${today} 10:00:00\n@闻溪 你负责写压测报告，下周一之前\n\n闻溪 ${today} 10:01:00\n收到\n`,
  );
  await generate(page);
  await expect(chapter(page, "members")).toContainText(/计费模块.*迁移了日志采集/s);
  await guest.getByLabel("本周工作").fill("迁移了指标采集");
  await button("提交", guest).click();
  await button("更新纪要").click();
  await expect(chapter(page, "members")).toContainText("迁移了指标采集");
  await expect(chapter(page, "members")).not.toContainText("日志采集");
  await guest.close();

  await page.goto(home.replace("/reports", "/settings/bitable"));
  await expect(region("最近的记录")).toContainText("结果未知");
  expect(table.records.size).toBe(1);
  await button("表里确实没有，重新写入").click();
  await expect.poll(() => table.records.size).toBe(2);
});

test("a group report tells a claim from a report, and only drafts its reminder", async () => {
  await startByButton("汇总小组周报");
  await expectState("部分完成");
  await button("添加群聊").click();
  await expect(page.getByRole("dialog")).toContainText("没有可以看图的模型");
  await pasteText(page, `闻溪 ${today} 09:00:00\n我交了\n\n高远 ${today} 09:05:00\n中午吃什么\n`);
  await expect(page.getByRole("list", { name: "已添加" })).toContainText("粘贴的文字");
  await button("重新汇总").click();
  await expect(chapter(page, "coverage")).toContainText("未见内容：闻溪（“我交了”）");
  await expect(chapter(page, "coverage")).toContainText(/已找到：林岚（已提交）、周屹（已提交）.*未找到：高远/s);
  await expect(chapter(page, "problems")).toContainText("（林岚、周屹）");
  await expect(region("提醒草稿")).toContainText("@闻溪 @高远");
  await button("起草提醒邮件").click();
  await expect
    .poll(() => query(app, `SELECT state, channel FROM "Delivery"`))
    .toEqual(Array(2).fill({ state: "draft", channel: "mail" }));
});

test("a brief is ready to copy, and one for the wrong week is kept but replaced", async () => {
  await startByButton("写百字简报");
  await expectState("已就绪");
  await expect(region("可复制的简报")).toContainText(/^本周进展：\s1\. 把检索服务/);
  await expect(region("可复制的简报")).not.toContainText("压测");
  const wrong = page.url();
  await choose(button("文档菜单"), "周次不对");
  await page.getByLabel("正确那一周里的任意一天").fill("2026-03-11");
  await button("作废并重新取材").click();
  await expectState("2026-03-09 至 2026-03-15 没有你的工作记录");
  await expect(region("可复制的简报")).toBeHidden();
  await page.getByLabel("补充记录").fill("整理了标注规范");
  await button("记下并重写").click();
  await expectState("部分完成");
  await page.goto(wrong);
  await expectState("已作废");
  await expect(chapter(page, "actions")).toContainText("检索服务");
  await page.goto(home);
  await expectAccessible(page);
});

const SENTENCES = [
  { text: "将检索服务的索引迁移到新集群，平均延迟从 180ms 降到 95ms", from: [1] },
  { text: "排查夜间任务的重复写入，定位到重试缺少幂等键", from: [2] },
  { text: "为计费模块补充 14 个单元测试，发现两处舍入错误", from: [3] },
];
const ENTRIES = [
  { field: "work", text: "迁移检索索引，平均延迟降到 95ms", from: [1] },
  { field: "plan", text: "网关压测", from: [5] },
];
const asked = (key: string) => model.requests.filter(({ system }) => system.includes(`{"${key}"`));

function usually({ system }: ModelRequest): Reply {
  if (system.includes('{"run"')) return { run: [{ kind: "personal" }, { kind: "brief" }] };
  if (system.includes('{"entries"')) return { entries: ENTRIES };
  return system.includes('{"sentences"') ? { sentences: SENTENCES } : {};
}

const withModel = () => app.restart({ ...model.env, JIYAO_MODEL_VISION: "true" });

test("one request starts two workflows, and each gets it word for word", async () => {
  await withModel();
  await startWeek();
  answer = usually;
  const words = "我自己那份和给导师的一段话都要，  小组的先不用";
  await request(words);
  await expect(region("个人周报")).toContainText("已就绪");
  await expect(region("百字简报")).toContainText("已就绪");
  await expect(region("小组周报").getByRole("link", { name: "打开" })).toBeHidden();
  for (const key of ["run", "entries", "sentences"])
    expect(asked(key).map(({ prompt }) => prompt.includes(words))).toEqual([true]);
});

test("only a screenshot with the group's title is kept", async () => {
  await startByButton("汇总小组周报");
  await expectState("需要补充");
  const pages = ["家庭群(3)", "检索组(4)"].map((title) => ({
    title,
    rows: [{ time: "09:12" }, { sender: "周屹", text: title.startsWith("家庭") ? "晚上回家吃饭" : "这周迁移了日志" }],
  }));
  answer = ({ prompt }) =>
    prompt.includes("[image]") ? (pages.pop() ?? {}) : { entries: [{ field: "work", text: "迁移了日志", from: [1] }] };
  await button("添加群聊").click();
  await page.getByLabel("群名").fill("检索组");
  const pictures = ["a", "b"].map((name) => ({
    name: `${name}.png`,
    mimeType: "image/png",
    buffer: Buffer.from(`\x89PNG\r\n\x1a\n${name}`, "latin1"),
  }));
  await page.locator("input[type=file][multiple]").setInputFiles(pictures);
  await expect(page.getByRole("dialog")).toContainText("群名是“家庭群(3)”，不是“检索组”");
  await button("重新汇总").click();
  await expect(chapter(page, "members")).toContainText(/周屹.*进展：迁移了日志/s);
  await expect(chapter(page, "coverage")).toContainText(`读到 ${today} 的消息；其中 1 张截图`);
  const stored = await query(app, `SELECT parsed::text AS text FROM "Source" UNION ALL SELECT value::text FROM "Step"`);
  expect(JSON.stringify(stored)).not.toContain("回家");
});

test("a brief says why it failed, survives a kill, and pays for no step twice", async () => {
  await startWeek();
  const [written, checked] = [asked("sentences").length, asked("wrong").length];
  const checking = (script: Parameters<typeof reply>[0]) => (request: ModelRequest) =>
    request.system.includes('{"wrong"') ? reply(script) : usually(request);
  answer = checking({ status: 401, answer: "bad key" });
  await startByButton("写百字简报");
  await expectState("模型拒绝了请求");
  answer = checking({ hang: true });
  await button("继续").click();
  await expect.poll(() => asked("wrong").length).toBe(checked + 2);
  await app.kill();
  answer = usually;
  await withModel();
  await page.reload();
  await expectState("已就绪");
  await expect(region("可复制的简报")).toContainText("3. 为计费模块补充 14 个单元测试");
  expect(asked("sentences").length).toBe(written + 1);
});
