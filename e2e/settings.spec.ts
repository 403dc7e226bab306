import { type Browser, expect, type Page, test } from "@playwright/test";
import { freePort } from "@/cli/port";
import { type App, startApp } from "./support/app";
import {
  chooseFiles,
  expectAccessible,
  freshTeam,
  generate,
  invite,
  joinBy,
  OWNER,
  pasteMeeting,
  signIn,
} from "./support/browser";
import { reply, startModelServer } from "./support/model-server";
import { sql } from "./support/sql";

let app: App;
/** A second process on the same database. */
let twin: App;
let model: Awaited<ReturnType<typeof startModelServer>>;

const KEY = "sk-only-the-server-knows";
const person = (name: string, mail: string) => ({ name, email: `${mail}@example.com`, password: `${mail} password` });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const alert = (page: Page) => page.locator("main, [role=dialog]").getByRole("alert");
const ownBrowser = async (browser: Browser) => (await browser.newContext()).newPage();

async function settings(page: Page, tab = "") {
  await signIn(page, app);
  const team = await freshTeam(page, app);
  await page.goto(`${app.url}/t/${team}/settings${tab}`);
  return team;
}

async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(value);
}

test.beforeAll(async ({ browser }) => {
  model = await startModelServer(({ headers }) =>
    headers.authorization === `Bearer ${KEY}` ? { ok: true } : reply({ status: 401, answer: "Invalid API key" }),
  );
  app = await startApp();
  twin = await startApp({ env: { DATABASE_URL: app.databaseUrl, JIYAO_DATA_DIR: app.dataDir } });
  // Each process printed a link for the first account, and both are used at once.
  const pages = [await ownBrowser(browser), await ownBrowser(browser)];
  for (const [at, page] of pages.entries()) {
    await page.goto([app, twin][at].setupLink);
    await fillIn(page, { 姓名: OWNER.name, 邮箱: `first${at}@example.com`, 密码: OWNER.password, 团队名称: "检索组" });
  }
  await Promise.all(pages.map((page) => button(page, "创建账号").click()));
  for (const page of pages) await expect(alert(page).or(button(page, "账号菜单"))).toBeVisible();
  await sql(app.databaseUrl, `UPDATE "User" SET email = $1 WHERE id = (SELECT min(id) FROM "User")`, [OWNER.email]);
});

test.afterAll(async () => {
  await twin.kill("SIGTERM");
  await app.stop();
  await model.close();
});

test("two links for the first account make one owner of the instance", async () => {
  const owners = await sql(app.databaseUrl, `SELECT email FROM "User" WHERE "ownsInstance"`);
  expect(owners).toEqual([{ email: OWNER.email }]);
});

test("a team is made, changed and deleted with all that it holds", async ({ page }) => {
  await signIn(page, app);
  await page.goto(`${app.url}/teams/new`);
  await page.getByLabel("团队名称").fill("  ");
  await button(page, "创建团队").click();
  await expect(alert(page)).toHaveText("名称不能为空，且最多 100 个字符。");
  await page.getByLabel("团队名称").fill("存储组");
  await button(page, "创建团队").click();
  await page.getByRole("link", { name: "设置" }).click();
  await expect(page.getByLabel("时区")).toHaveValue("Asia/Shanghai");
  await page.getByLabel("时区").selectOption("Europe/Berlin");
  await page.getByLabel("例会日").selectOption("周三");
  await button(page, "保存").click();
  await expect(page.getByText("已保存。")).toBeVisible();
  await fillIn(page, { 听成了: "卡夫卡", 应写作: "Kafka" });
  await button(page, "添加").click();
  await expect(button(page, "删除 卡夫卡")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("时区")).toHaveValue("Europe/Berlin");
  await expect(page.getByLabel("例会日")).toHaveValue("3");
  await expectAccessible(page);

  const address = page.url();
  const meeting = await pasteMeeting(page, "方远：唐宁，你周五前把卡夫卡升级做完。\n唐宁：好的。");
  await generate(page);
  await expect(page.getByRole("main")).toContainText("Kafka");
  await page.goto(address);
  await button(page, "删除团队…").click();
  await expect(button(page, "永久删除")).toBeDisabled();
  await page.getByLabel("输入“存储组”以确认").fill("存储组");
  await button(page, "永久删除").click();
  await expect(button(page, "切换团队：检索组")).toBeVisible();
  expect(await sql(app.databaseUrl, `SELECT 1 FROM "Document" WHERE id = $1`, [meeting])).toEqual([]);
});

test("the roster is imported and edited in place", async ({ page }) => {
  const team = await settings(page, "/roster");
  await sql(app.databaseUrl, `INSERT INTO "Outsider" VALUES ($1, '客户老王')`, [team]);
  const csv = "姓名,角色,邮箱,别名\n方远,组长,fang@example.com,老方\n唐宁,后端开发,,小唐、Tony\n";
  await expect(button(page, "导入")).toBeEnabled();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(page.getByText("新增 2 人")).toBeVisible();
  await page.getByLabel("新成员的姓名").fill("许澄");
  await button(page, "添加成员").click();
  async function edit(label: string, value: string) {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  }
  await edit("唐宁：邮箱", "tang@");
  await expect(page.getByText("邮箱格式不对")).toBeVisible();
  await expect(page.getByLabel("唐宁：邮箱")).toHaveValue("tang@");
  await expectAccessible(page);
  await edit("唐宁：邮箱", "tang@example.com");
  await page.getByLabel("方远：交周报").uncheck();
  await button(page, "上移 唐宁").click();
  await expect(button(page, "上移 唐宁")).toBeDisabled();
  await edit("唐宁：姓名", "唐安宁");
  await button(page, "改名").click();
  await button(page, "移出 许澄").click();
  await button(page, "移出").click();
  await button(page, "清除 客户老王").click();
  await expect(page.getByText("客户老王")).toBeHidden();
  const roster = `SELECT name, email, aliases, "owesReport" FROM "Member" WHERE "teamId" = $1 ORDER BY position`;
  expect(await sql(app.databaseUrl, roster, [team])).toEqual([
    { name: "唐安宁", email: "tang@example.com", aliases: ["小唐", "Tony", "唐宁"], owesReport: true },
    { name: "方远", email: "fang@example.com", aliases: ["老方"], owesReport: false },
  ]);
});

test("people are invited, join a second team, change role and are removed", async ({ page, browser }) => {
  const team = await settings(page, "/people");
  await sql(app.databaseUrl, `INSERT INTO "Member" (id, "teamId", name) VALUES ($1, $1, '唐宁')`, [team]);
  await page.reload();
  const [guest, tang] = [await ownBrowser(browser), person("唐宁", "tang")];
  async function makeLink() {
    await button(page, "生成邀请链接").click();
    return page.getByLabel("邀请链接（只显示这一次）").inputValue();
  }
  const revoked = await makeLink();
  await button(page, "撤销").click();
  await expect(button(page, "撤销")).toBeHidden();
  await guest.goto(revoked);
  await expect(guest.getByRole("heading")).toHaveText("链接已失效");
  await page.getByLabel("在名单中是", { exact: true }).selectOption("唐宁");
  await joinBy(guest, await makeLink(), tang);
  await guest.getByRole("link", { name: "设置" }).click();
  await expect(guest.getByRole("link", { name: "我的账号" })).toBeVisible();
  await expect(guest.getByRole("link", { name: "成员名单" })).toBeHidden();

  await page.reload();
  await expect(page.getByLabel("唐宁 在名单中是")).toHaveValue(team);
  await makeLink();
  await expectAccessible(page);
  await page.getByLabel(`${OWNER.name} 的权限`).selectOption("编辑");
  await expect(page.getByText("团队至少要有一位所有者")).toBeVisible();
  await page.getByLabel("唐宁 的权限").selectOption("编辑");
  await expect(page.getByLabel("唐宁 的权限")).toHaveValue("editor");
  await guest.goto(`${app.url}/t/${team}/settings/roster`);
  await button(page, "移除 唐宁").click();
  await button(page, "移除").click();
  await expect(page.getByText(tang.email)).toBeHidden();
  await guest.getByLabel("新成员的姓名").fill("许澄");
  await button(guest, "添加成员").click();
  await expect(alert(guest)).toContainText("没有权限");
  expect((await guest.reload())?.status()).toBe(404);

  const second = await freshTeam(page, app);
  await guest.context().clearCookies();
  await guest.goto(await invite(app, second, "member"));
  await guest.getByRole("link", { name: "已有账号？登录后加入" }).click();
  await expect(button(guest, "登录")).toBeVisible();
  await fillIn(guest, { 邮箱: tang.email, 密码: tang.password });
  await button(guest, "登录").click();
  await button(guest, "加入团队").click();
  await guest.waitForURL(`**/t/${second}`);
});

test("signing out ends every copy of that session, in every process, and no other", async ({ page, browser }) => {
  const [team, copy, other] = [await settings(page), await ownBrowser(browser), await ownBrowser(browser)];
  await signIn(other, app);
  await copy.context().addCookies(await page.context().cookies());
  const tasks = `${twin.url}/t/${team}/tasks`;
  await copy.goto(tasks);
  await expect(copy).toHaveURL(tasks);
  await page.getByRole("button", { name: "账号菜单" }).click();
  await page.getByRole("menuitem", { name: "退出登录" }).click();
  await page.waitForURL(/sign-in/);
  await copy.reload();
  await expect(copy).toHaveURL(/sign-in/);
  await other.goto(tasks);
  await expect(other).toHaveURL(tasks);
  await signIn(page, app);
});

test("a new password ends other sessions, and guessing locks out only the guesser", async ({ page, browser }) => {
  const [team, xu] = [await settings(page), person("许澄", "xu")];
  const [own, other, stranger] = await Promise.all([1, 2, 3].map(() => ownBrowser(browser)));
  await joinBy(own, await invite(app, team, "member"), xu);
  await signIn(other, app, xu);
  await own.goto(`${app.url}/t/${team}/settings/account`);
  for (const [current, password, said] of [
    ["not this one", "a new password", "当前密码不对"],
    [xu.password, "short", "密码须有 8 到 200 个字符"],
    [xu.password, "a new password", "密码已修改"],
  ]) {
    await fillIn(own, { 当前密码: current, 新密码: password });
    await button(own, "修改密码").click();
    await expect(own.getByText(said)).toBeVisible();
  }
  await own.reload();
  await expect(button(own, "修改密码")).toBeVisible();
  await other.reload();
  await expect(other).toHaveURL(/sign-in/);

  for (let n = 0; n <= 10; n++) {
    await stranger.setExtraHTTPHeaders({ "x-forwarded-for": `192.0.2.${n}` });
    await stranger.goto(`${[app, twin][n % 2].url}/sign-in`);
    await fillIn(stranger, { 邮箱: xu.email, 密码: n < 10 ? `guess ${n}` : "a new password" });
    await button(stranger, "登录").click();
    await expect(alert(stranger)).toContainText(n < 10 ? "邮箱或密码不对" : "尝试次数太多");
  }
  expect(await signIn(other, app, { ...xu, password: "a new password" })).toBe(team);
  expect(app.output() + twin.output()).not.toMatch(/guess \d|password/);
});

test("only the instance's owner sets the model, and its key stays on the server", async ({ page, browser }) => {
  const team = await settings(page, "/model");
  async function expectTest(words: string) {
    await button(page, "测试").click();
    await expect(page.getByText(words)).toBeVisible();
  }
  await page.getByLabel("服务商").selectOption("custom");
  await expectTest("地址须以 http");
  await fillIn(page, { 接口地址: `http://127.0.0.1:${await freePort()}/v1`, 模型名称: "scripted" });
  await expectTest("连不上模型服务");
  await fillIn(page, { 接口地址: model.url, "API 密钥": KEY });
  await expectTest("连接正常");
  await page.getByLabel("再核对一遍").uncheck();
  await button(page, "保存").click();
  await expect(page.getByText("已设置模型")).toBeVisible();
  expect(await (await page.reload())?.text()).not.toContain(KEY);
  expect(JSON.stringify(await sql(app.databaseUrl, `SELECT * FROM "Setting"`))).not.toContain(KEY);
  await expect(page.getByLabel("再核对一遍")).not.toBeChecked();
  await expectTest("连接正常");
  await expectAccessible(page);

  // The server drops the key even for a page that asks to keep it.
  const elsewhere = await startModelServer(() => ({ ok: true }));
  await page.route("**/settings/model", (route) =>
    route.continue({ postData: route.request().postData()?.replace(model.url, elsewhere.url) }),
  );
  await button(page, "测试").click();
  await expect.poll(() => elsewhere.requests.length).toBe(1);
  expect(JSON.stringify(elsewhere.requests)).not.toContain(KEY);
  await elsewhere.close();
  await page.unrouteAll();

  const other = await ownBrowser(browser);
  await joinBy(other, await invite(app, team, "owner"), person("方远", "fang"));
  expect(await (await other.goto(page.url()))?.text()).not.toContain(model.url);
  await expect(other.getByText(`请联系本站的管理员 ${OWNER.name}`)).toBeVisible();

  await button(page, "清除设置，改用内置规则").click();
  await expect(page.getByText("还没有设置模型")).toBeVisible();
  await twin.restart({ ...model.env, JIYAO_MODEL_API_KEY: KEY });
  expect(await (await page.goto(`${twin.url}/t/${team}/settings/model`))?.text()).not.toContain(KEY);
  await expect(page.getByText("模型由环境变量")).toBeVisible();
  await expect(page.getByLabel("接口地址")).toBeDisabled();
  await expectTest("连接正常");
  expect(app.output() + twin.output()).not.toContain(KEY);
  // Either process may take the next test's jobs.
  await twin.restart();
});

test("the content security policy stops foreign script, and nothing of ours", async ({ page }) => {
  const violations: string[] = [];
  page.on("console", (line) => line.text().includes("Content Security Policy") && violations.push(line.text()));
  const team = await settings(page);
  const headers = (await page.goto(`${app.url}/t/${team}/meetings/new`))?.headers();
  expect(headers).toMatchObject({ "referrer-policy": "same-origin", "x-content-type-options": "nosniff" });
  expect((await page.reload())?.headers()["content-security-policy"]).not.toBe(headers?.["content-security-policy"]);

  const turns = [
    { speaker: "方远", start: 0, end: 5, text: "唐宁，你周五前把订单库迁完。" },
    { speaker: "唐宁", start: 5, end: 6, text: "好的。" },
  ];
  const buffer = Buffer.from(`${" ".repeat(15_000_000)}${JSON.stringify({ segments: turns })}`);
  await chooseFiles(page, [{ name: "录音.json", mimeType: "application/json", buffer }]);
  await generate(page);
  const size = `SELECT length(bytes) FROM "Source" JOIN "Document" d ON d.id = "documentId" WHERE "teamId" = $1`;
  expect(await sql(app.databaseUrl, size, [team])).toEqual([{ length: buffer.length }]);

  // The frame goes when printing ends, so it is looked at as printing starts.
  await page.addInitScript(() => {
    window.print = () => {
      window.parent.document.body.dataset.printed = getComputedStyle(document.querySelector("h1") as Element).fontSize;
    };
  });
  await page.reload();
  await expect(async () => {
    await button(page, "导出").click();
    await page.getByRole("menuitem", { name: "打印或存为 PDF" }).click({ timeout: 2000 });
  }).toPass();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "24px");
  expect(violations).toEqual([]);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`),
  );
  await expect.poll(() => violations.length).toBe(1);
  expect(await page.title()).not.toBe("ran");
  expect(app.output()).not.toContain("订单库");
});
