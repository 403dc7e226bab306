// Each file in e2e/releases is a `jiyao backup` made by that release: published minutes with an edited task about 压测.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { jiyao, startApp } from "./support/app";
import { query, signIn } from "./support/browser";
import { chapter, choose, download, regenerate, row, rows } from "./support/minutes-page";

/** What each holds besides. The check starts on its minutes. */
const HOLDS = {
  async "0.1.0.backup"(page) {
    await expect(rows(page, "progress")).toHaveCount(6);
    expect((await download(page, "Markdown（完整版）")).text).toContain("| 问答接口压测 | 苗可欣 | 升级后也要在 |");
  },
  /** A namesake's report, a task that became an idea, a run that the model refused, and a session that was ended. */
  async "fc3ccb9.backup"(page, app, home) {
    await expect(chapter(page, "members")).toContainText(/周一屹.*整理了导出脚本.*周屹.*画完了登录页/s);
    await page.getByRole("button", { name: "材料" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem").filter({ hasText: "晚.md" })).toContainText("周屹");
    const [idea] = await query(app, `SELECT id FROM "Idea"`);
    await page.goto(`${home}/ideas/${idea.id}`);
    await choose(page.getByRole("button", { name: "更多操作" }), "彻底删除");
    await page.getByRole("dialog").getByRole("button", { name: "彻底删除" }).click();
    await page.waitForURL(/ideas$/);
    await page.goto(`${home}/tasks`);
    await expect(page.getByRole("main")).toContainText("把导出超时的问题修一下");
    await page.goto(`${home}/reports?day=2027-01-04`);
    await expect(page.getByRole("main")).toContainText("模型拒绝了请求");
    expect(await query(app, `SELECT 1 FROM "EndedSession"`)).toHaveLength(1);
  },
};

for (const release of readdirSync("e2e/releases")) {
  test(`what ${release} holds opens whole`, async ({ page }) => {
    const env = { JIYAO_DATA_DIR: mkdtempSync(join(tmpdir(), "jiyao-upgrade-")) };
    expect(await jiyao(["restore", join("e2e/releases", release)], env)).toMatchObject({ status: 0 });
    const app = await startApp({ env });
    const home = `${app.url}/t/${await signIn(page, app)}`;

    await page.goto(`${home}/tasks`);
    await expect(page.getByRole("main")).toContainText("压测");
    await page.goto(home);
    await page
      .getByRole("link", { name: /会议纪要（2026/ })
      .first()
      .click();
    await expect(page.getByText("已发布", { exact: true })).toBeVisible();
    await (await row(page, "task", "升级后也要在")).getByRole("button", { name: "查看原文" }).click();
    await expect(page.getByRole("complementary").locator("mark").first()).toContainText("压测");
    await (await regenerate(page, "tasks")).getByRole("button", { name: "采用" }).click();
    await expect(page.getByRole("region", { name: "重新生成的结果" })).toBeHidden();
    await expect(chapter(page, "tasks")).toContainText("升级后也要在");

    await HOLDS[release](page, app, home);
    await app.stop();
    rmSync(env.JIYAO_DATA_DIR, { recursive: true });
  });
}
