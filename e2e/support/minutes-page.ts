import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

export const CHAT = `林岚 2026/3/2 14:30
@周屹 你把导出超时的问题修一下，周五前给我

周屹 2026/3/2 14:31
好的，周五前修完

[图片]

林岚 2026/3/2 14:35
@闻溪 你负责写压测报告，下周一之前

闻溪 2026/3/2 14:36
收到

林岚 2026/3/2 14:40
那就定了，这期不做分享海报
`;

export const chapter = (page: Page, id: string) => page.locator(`#chapter-${id}`);

export const rows = (page: Page, kind: string) => page.locator(`[data-kind=${kind}]`);

/** By its id, so that it is still found after its words change. */
export async function row(page: Page, kind: string, text: string | RegExp) {
  const id = await rows(page, kind).filter({ hasText: text }).first().getAttribute("id");
  return page.locator(`[id="${id}"]`);
}

export const field = (within: Locator, name: string) => within.getByRole("textbox", { name, exact: true });

export async function choose(trigger: Locator, ...names: string[]) {
  const page = trigger.page();
  await trigger.click();
  for (const name of names) await page.getByRole("menu").getByText(name, { exact: true }).click();
  if (await page.getByRole("menuitemcheckbox").first().isVisible()) await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toBeHidden();
}

export const act = (item: Locator, name: string) => choose(item.getByRole("button", { name: "更多操作" }), name);

export async function download(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await choose(page.getByRole("button", { name: "导出", exact: true }), name);
  const file = await started;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** Asks for a chapter again, and gives the panel that shows what would change. */
export async function regenerate(page: Page, id: string, instruction = "") {
  await chapter(page, id).getByRole("button", { name: "重新生成本章" }).click();
  await page.getByLabel("要求（可不填）").fill(instruction);
  await page.getByRole("dialog").getByRole("button", { name: "重新生成" }).click();
  const proposal = page.getByRole("region", { name: "重新生成的结果" });
  await expect(proposal).toBeVisible();
  return proposal;
}
