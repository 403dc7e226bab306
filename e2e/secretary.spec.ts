import { expect, type Page, test } from "@playwright/test";
import { type App, startApp } from "./support/app";
import {
  createFirstAccount,
  expectAccessible,
  expectSaved,
  generate,
  invite,
  joinBy,
  pasteMeeting,
} from "./support/browser";
import { startModelServer } from "./support/model-server";
import { CHAT, secretaryAnswer } from "./support/secretary";

let app: App;
let model: Awaited<ReturnType<typeof startModelServer>>;

test.beforeAll(async () => {
  model = await startModelServer((request) => secretaryAnswer(request) ?? {});
  app = await startApp({ env: model.env });
});

test.afterAll(async () => {
  await app.stop();
  await model.close();
});

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const expectStage = (page: Page, name: string) => expect(page.locator("[aria-current=step]")).toHaveText(name);
const subtask = (page: Page, title: string) =>
  page
    .getByRole("region", { name: "子任务", exact: true })
    .getByRole("listitem")
    .filter({ has: page.getByRole("link", { name: title }) });

test("an idea from a pasted chat goes through all five stages, and waits out a restart", async ({ page, browser }) => {
  test.slow();
  const team = await createFirstAccount(page, app);
  const home = `${app.url}/t/${team}`;
  await pasteMeeting(page, CHAT);
  await generate(page);
  const meeting = page.url();

  await test.step("the team has a member's skills and an agent", async () => {
    await page.goto(`${home}/settings/secretary`);
    await page.getByLabel("唐悦的技能").fill("前端，测试");
    await press(page, "添加智能体");
    await page.getByLabel("名称").fill("架构助手");
    await page.getByRole("dialog").getByLabel("技能").fill("方案设计");
    await page.getByLabel("角色提示词").fill("你是支付系统的架构师。");
    await page.getByRole("dialog").getByRole("button", { name: "保存" }).click();
    await expect(page.getByRole("region", { name: "AI 智能体" })).toContainText("架构助手");
    await expectAccessible(page);
  });

  await test.step("capture", async () => {
    await page.goto(meeting);
    await expect(page.getByRole("link", { name: "任务分配表" })).toBeVisible();
    await press(page, "起草 PRD");
    await page.getByLabel("想法").fill("让用户自己查退款进度");
    await page.getByLabel("优先级").selectOption("P0");
    await press(page, "记下并澄清");
    await expectStage(page, "澄清");
  });
  const idea = page.url();

  await test.step("clarify, and edit the PRD", async () => {
    await expect(page.getByText("订单页加时间线，不发短信。")).toBeVisible();
    await page.getByLabel("两周内").check();
    await page.getByLabel("审核中").check();
    await page.getByLabel("已到账").check();
    await page.getByLabel("状态最多延迟几分钟？").fill("5");
    await page.getByLabel("否", { exact: true }).check();
    await expectAccessible(page);
    await press(page, "生成 PRD 草稿");
    await expect(page.getByRole("region", { name: "排期建议" })).toContainText("先定状态");
    await expect(page.getByText("由 scripted 生成")).toBeVisible();
    expect(model.requests.at(-1)?.prompt).toContain("要显示哪些状态？:审核中、已到账");
    await page.getByText("订单页按时间列出退款的每一步。").click();
    await expect(page.getByRole("complementary")).toContainText("订单页加一条时间线就行");
    await page.getByRole("textbox", { name: "工作日" }).last().fill("4");
    await expect(page.getByText("最少需要 5 个工作日")).toBeVisible();
    await expectSaved(page);
    await expectAccessible(page);
    const criteria = page.getByRole("region", { name: "验收标准" });
    await criteria.getByRole("button", { name: "重新生成本章" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill("加上手机端");
    await page.getByRole("dialog").getByRole("button", { name: "重新生成" }).click();
    await page.getByRole("button", { name: "采用" }).click();
    await expect(criteria).toContainText("手机上也能看到退款时间线。");
    const exported = await page.request.get(`${page.url()}/export?format=md`);
    expect(await exported.text()).toMatch(/## 验收标准\s+- 手机上.+开发时间线页面.+\| 1 \| 4 \|/s);
  });

  await test.step("dispatch", async () => {
    await follow(page, "下一步：分派");
    await expectStage(page, "分派");
    await expect(page.getByLabel("“设计退款状态”的执行者")).toHaveValue("架构助手");
    await expect(page.getByText("推荐唐悦。能力优先：具备前端，手上 0 项任务")).toBeVisible();
    await expectAccessible(page);
    await press(page, "确认分派");
  });

  await test.step("monitor: the agent's question waits across a crash", async () => {
    await expect(subtask(page, "设计退款状态")).toContainText("待决策");
    await expectStage(page, "跟进");
    await expectAccessible(page);
    const calls = model.requests.length;
    await app.kill();
    await app.restart();
    await page.goto(`${home}/inbox`);
    await expect(page.getByRole("radio", { name: /显示原因\s*建议\s*少一些来电/ })).toBeEnabled();
    expect(model.requests).toHaveLength(calls);
    await page.getByRole("radio", { name: "显示原因" }).check();
    await page.getByLabel("备注").fill("措辞要委婉");
    await press(page, "确定");
    await expect(page.getByText("没有待处理的事项")).toBeVisible();
    await page.goto(idea);
    await expect(subtask(page, "开发时间线页面")).toContainText("进行中", { timeout: 30_000 });
    await follow(page, "交付文档");
    await expect(page.getByRole("article")).toContainText("已申请、审核中、已到账。");
  });

  await test.step("the member reads the PRD and finishes their subtask", async () => {
    const member = await browser.newPage();
    await joinBy(member, await invite(app, team, "member", "唐悦"), {
      name: "唐悦",
      email: "yue@example.com",
      password: "correct horse",
    });
    expect((await member.goto(idea))?.status()).toBe(404);
    await member.goto(`${home}/tasks`);
    await follow(member, "开发时间线页面");
    await follow(member, "PRD");
    await expect(member.getByRole("article")).toContainText("退款时间线");
    expect(await member.content()).not.toContain("客服每天都在接");
    await member.goBack();
    await member.getByLabel("写一条进展").fill("时间线已上线，手机上也验过了");
    await press(member, "记录");
    await expect(member.getByRole("region", { name: "历史" })).toContainText("时间线已上线");
    await member.getByRole("button", { name: /^状态/ }).click();
    await member.getByRole("menuitemcheckbox", { name: "已完成" }).click();
    await page.goto(idea);
    await expect(subtask(page, "开发时间线页面")).toContainText("已完成");
    await member.close();
  });

  await test.step("accept", async () => {
    await follow(page, "阅读验收报告");
    await expect(page.getByRole("region", { name: "逐条验收" })).toContainText(
      "已满足。时间线已在订单页上线。（见：开发时间线页面）",
    );
    await follow(page, "回到想法");
    await expectStage(page, "验收");
    await page.getByRole("radio", { name: "验收通过" }).check();
    await press(page, "确定");
    await expect(page.getByRole("region", { name: "决策记录" })).toContainText("验收通过");
    await follow(page, "全部想法");
    await expect(page.getByRole("link", { name: /让用户自己查退款进度\s*子任务 2\/2/ })).toContainText("已完成");
    await page.goto(meeting);
    await expect(page.getByRole("link", { name: "PRD：让用户自己查退款进度" })).toBeVisible();
  });
});

test("with no model, an item or a passage becomes an idea, and its PRD is filled from the answers", async ({
  page,
}) => {
  const plain = await startApp();
  try {
    const team = await createFirstAccount(page, plain);
    await pasteMeeting(page, `${CHAT}\n\n方敏 2026/5/7 14:36\n@唐悦 你负责做退款时间线，下周五前完成`);
    await generate(page);
    const task = page.locator("[data-kind=task]").first();
    await task.getByRole("button", { name: "查看原文" }).click();
    const pane = page.getByRole("complementary", { name: "原文" });
    await pane.locator("[data-line='5']").selectText();
    await press(page, "交给秘书");
    await expect(page.getByLabel("想法")).toHaveValue("订单页加一条时间线就行，短信先不做");
    await press(page, "关闭");
    await task.getByRole("button", { name: "更多操作" }).click();
    await page.getByRole("menuitem", { name: "交给秘书" }).click();
    await expect(page.getByLabel("想法")).toHaveValue(/退款时间线/);
    await expect(page.getByRole("dialog")).toContainText("它会变成这个想法");
    await press(page, "记下并澄清");
    await page.getByLabel("具体要做哪几件事").fill("提供退款状态接口\n订单页显示时间线");
    await page.getByLabel("怎样才算做完").fill("订单页能看到每一步");
    await press(page, "生成 PRD 草稿");
    await expect(page.locator("[data-kind=subtask]")).toHaveCount(2);
    await expect(page.getByText("由内置规则生成")).toBeVisible();
    await follow(page, "下一步：分派");
    await page.getByLabel("“订单页显示时间线”的执行者").selectOption("唐悦");
    await press(page, "确认分派");
    await expect(page.getByText("“提供退款状态接口”还没有人做，交给谁？")).toBeVisible();
    await press(page, "进展与异常汇总");
    await expect(page.getByRole("article")).toContainText(/状态报告.+提供退款状态接口/s);
    await page.goto(`${plain.url}/t/${team}/tasks`);
    await follow(page, "秘书");
    await expect(page.getByRole("link", { name: /退款时间线/ })).toContainText("待决策");
  } finally {
    await plain.stop();
  }
});
