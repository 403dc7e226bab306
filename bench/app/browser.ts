import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import type { App } from "@/e2e/support/app";
import { changeDocument, writeDraft } from "@/lib/features/documents/store";
import { dayIn } from "@/lib/language/days";
import { findBrowser } from "@/scripts/browser";
import type { Client } from "./client";
import { taskFrom } from "./history";
import { meetingOf } from "./meetings";
import { spreadOf, timed } from "./timing";

const ITEMS = 300;
const TYPED = "the quick brown fox jumps over the lazy dog ".repeat(2);
const FIELD = "[data-kind=task] [contenteditable=plaintext-only]";

const lengthen = (id: string) =>
  changeDocument(id, (document) => {
    const { items } = document.draft;
    const rows = items.filter(({ kind }) => kind === "task");
    const more = Array.from({ length: ITEMS - items.length }, (_, at) => taskFrom(rows, at, dayIn("UTC")));
    return writeDraft(document, { ...document.draft, items: [...items, ...more] });
  });

async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector(FIELD);
}

/** Every script that an empty cache fetches, up to a second after the page can be edited. */
async function scriptKilobytes(page: Page, url: string): Promise<number> {
  const sizes: Promise<number>[] = [];
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    sizes.push(response.body().then((body) => gzipSync(body).length));
    await route.fulfill({ response });
  });
  await open(page, url);
  await page.waitForTimeout(1000);
  await page.unrouteAll();
  return Math.round((await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000);
}

/** From each key going down to the end of the frame that shows it. */
async function keystrokes(page: Page): Promise<number[]> {
  await page.locator(FIELD).first().click();
  const times = await page.evaluateHandle(() => {
    const all: number[] = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => all.push(performance.now() - timeStamp))),
    );
    return all;
  });
  await page.keyboard.type(TYPED, { delay: 80 });
  await page.getByRole("status").getByText("已保存").waitFor();
  return times.jsonValue();
}

export async function timeBrowser(app: App, client: Client): Promise<void> {
  const [usual, long] = [await meetingOf(client), await meetingOf(client, 10)];
  const urlOf = (id: string) => `${app.url}/t/${client.teamId}/meetings/${id}`;
  await lengthen(long);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-background-networking"] });
  try {
    const page = await browser.newPage({ locale: "zh-CN" });
    const cookies = client.cookies.map((pair) => pair.split("="));
    await page.context().addCookies(cookies.map(([name = "", value = ""]) => ({ name, value, url: app.url })));
    console.table({
      "the minutes page's script, gzipped (kB)": await scriptKilobytes(page, urlOf(usual)),
      "usual minutes, until editable (ms)": Math.round(await timed(() => open(page, urlOf(usual)))),
      [`${ITEMS} items, until editable (ms)`]: Math.round(await timed(() => open(page, urlOf(long)))),
    });
    console.table({ [`a keystroke among ${ITEMS} items`]: spreadOf(await keystrokes(page)) });
  } finally {
    await browser.close();
  }
}
