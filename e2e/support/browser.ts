import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { type Browser, expect, type Page } from "@playwright/test";
import { type App, startApp } from "./app";
import { sql } from "./sql";

export const OWNER = { name: "林岚", email: "lan@example.com", password: "correct horse" };

export const query = (app: App, text: string, values: unknown[] = []) => sql(app.databaseUrl, text, values);

const teamOf = (page: Page) => page.url().match(/\/t\/(\w+)/)?.[1] ?? "";

/** Makes an account by a link, and gives its team's id. */
export async function joinBy(page: Page, link: string, account = OWNER, team = "") {
  await page.goto(link);
  await page.getByLabel("姓名").fill(account.name);
  await page.getByLabel("邮箱").fill(account.email);
  await page.getByLabel("密码").fill(account.password);
  if (team) await page.getByLabel("团队名称").fill(team);
  await page.getByRole("button", { name: "创建账号" }).click();
  await page.waitForURL(/\/t\/\w+$/);
  return teamOf(page);
}

export const createFirstAccount = (page: Page, app: App) => joinBy(page, app.setupLink, OWNER, "检索组");

/** An instance that already has its first account. */
export async function startOwnedApp(browser: Browser, env = {}) {
  const [app, page] = await Promise.all([startApp({ env }), browser.newPage()]);
  await createFirstAccount(page, app);
  await page.close();
  return app;
}

export async function signIn(page: Page, app: App, account = OWNER) {
  await page.goto(`${app.url}/sign-in`);
  await page.getByLabel("邮箱").fill(account.email);
  await page.getByLabel("密码").fill(account.password);
  await page.getByRole("button", { name: "登录" }).click();
  await page.waitForURL(/\/t\/\w+$/);
  return teamOf(page);
}

/** An invitation's link, made in the database. Follow it with `joinBy`. */
export async function invite(app: App, teamId: string, role: string, memberName = "") {
  const token = randomUUID();
  await query(
    app,
    `INSERT INTO "Invite" (id, "tokenHash", "teamId", role, "memberId", "expiresAt")
     VALUES ($1, $2, $3, $4, (SELECT id FROM "Member" WHERE "teamId" = $3 AND name = $5), now() + interval '1 day')`,
    [token, createHash("sha256").update(token).digest("hex"), teamId, role, memberName],
  );
  return `${app.url}/join/${token}`;
}

/** Another team for an existing account, so that a test starts from nothing. Leaves the page on its home. */
export async function freshTeam(page: Page, app: App, account = OWNER) {
  const id = randomUUID().replaceAll("-", "");
  await query(
    app,
    `WITH team AS (INSERT INTO "Team" (id, name, "timeZone", language) VALUES ($1, '检索组', 'Asia/Shanghai', 'zh'))
     INSERT INTO "Access" ("userId", "teamId", role) SELECT id, $1, 'owner' FROM "User" WHERE email = $2`,
    [id, account.email],
  );
  await page.goto(`${app.url}/t/${id}`);
  return id;
}

/** A sample week's files, without its labels and without those whose path matches `leaveOut`. */
export function weekFiles(week: string, leaveOut?: RegExp) {
  const folder = join("samples/weeks", week);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.\w+$/.test(path) && path !== "gold.json" && !leaveOut?.test(path))
    .map((path) => ({ name: basename(path), mimeType: "text/plain", buffer: readFileSync(join(folder, path)) }));
}

export async function chooseFiles(page: Page, files: ReturnType<typeof weekFiles>) {
  await expect(page.getByRole("button", { name: "选择文件", exact: true })).toBeEnabled();
  await page.locator("input[type=file][multiple]").setInputFiles(files);
}

const newMeeting = (page: Page) => page.goto(new URL(`/t/${teamOf(page)}/meetings/new`, page.url()).href);

async function preparedMeeting(page: Page) {
  await expect(page.getByRole("button", { name: "生成纪要" })).toBeEnabled();
  return page.url().split("/").at(-1) ?? "";
}

/** From any page of a team. Gives the meeting's id. */
export async function uploadWeek(page: Page, week: string, leaveOut?: RegExp) {
  await newMeeting(page);
  await chooseFiles(page, weekFiles(week, leaveOut));
  return preparedMeeting(page);
}

export async function pasteText(page: Page, text: string) {
  await expect(page.getByRole("button", { name: "选择文件", exact: true })).toBeEnabled();
  await page.getByRole("tab", { name: "粘贴文字" }).click();
  await page.getByLabel("群聊、转写或会议笔记").fill(text);
  await page.getByRole("button", { name: "添加", exact: true }).click();
}

export async function pasteMeeting(page: Page, text: string) {
  await newMeeting(page);
  await pasteText(page, text);
  return preparedMeeting(page);
}

/** Writes the minutes and waits for the end. */
export async function generate(page: Page) {
  await page.getByRole("button", { name: "生成纪要" }).click();
  await expect(page.getByText(/^由.+生成/)).toBeVisible({ timeout: 60_000 });
}

export const expectSaved = (page: Page) => expect(page.getByRole("status")).toHaveText("已保存");

async function seriousFindings(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** A button that fades in as it is enabled lacks contrast for a moment, so only a finding that lasts fails. */
export const expectAccessible = (page: Page) =>
  expect.poll(() => seriousFindings(page), { timeout: 45_000 }).toEqual([]);
