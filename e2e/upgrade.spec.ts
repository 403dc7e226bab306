// Each file in e2e/releases is a `jiyao backup` made by that release: a published sample week with an edit in it.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { jiyao, startApp } from "./support/app";
import { signIn } from "./support/browser";
import { download, regenerate, row, rows } from "./support/minutes-page";

for (const release of readdirSync("e2e/releases")) {
  test(`what ${release} holds opens whole`, async ({ page }) => {
    const env = { JIYAO_DATA_DIR: mkdtempSync(join(tmpdir(), "jiyao-upgrade-")) };
    expect(await jiyao(["restore", join("e2e/releases", release)], env)).toMatchObject({ status: 0 });
    const app = await startApp({ env });
    const teamId = await signIn(page, app);

    await page
      .getByRole("link", { name: /第12次周会/ })
      .first()
      .click();
    await expect(rows(page, "progress")).toHaveCount(6);
    await expect(page.getByText("已发布", { exact: true })).toBeVisible();
    await (await row(page, "task", "升级后也要在")).getByRole("button", { name: "查看原文" }).click();
    await expect(page.getByRole("complementary").locator("mark").first()).toContainText("压测");
    await (await regenerate(page, "tasks")).getByRole("button", { name: "采用" }).click();
    expect((await download(page, "Markdown（完整版）")).text).toContain("| 问答接口压测 | 苗可欣 | 升级后也要在 |");

    await page.goto(`${app.url}/t/${teamId}/tasks`);
    await expect(page.getByRole("main")).toContainText("问答接口压测");
    await app.stop();
    rmSync(env.JIYAO_DATA_DIR, { recursive: true });
  });
}
