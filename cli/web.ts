import { spawn, spawnSync } from "node:child_process";
import { get } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Refusal } from "@/lib/language/phrase";
import type { Address } from "./address";
import { packageRoot } from "./paths";

const PATIENCE_MS = 120_000;

/** Brings dist/ up to date with a checkout's sources. */
export function buildApp(): void {
  const { status } = spawnSync("npm", ["run", "--silent", "build"], { cwd: packageRoot, stdio: "inherit" });
  if (status !== 0) throw new Refusal("构建失败。", "The build failed.");
}

export async function startBuiltApp({ host }: Address): Promise<void> {
  // Next's own signal handling waits for every open stream, and a page keeps one open for a minute.
  Object.assign(process.env, { HOSTNAME: host, NEXT_MANUAL_SIG_HANDLE: "true" });
  await import(pathToFileURL(join(packageRoot, "dist", "app", "server.js")).href);
}

export async function startDevApp({ host, port }: Address): Promise<void> {
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const args = [next, "dev", "--hostname", host, "--port", String(port)];
  const child = spawn(process.execPath, args, { cwd: packageRoot, stdio: "inherit" });
  child.on("exit", (status) => process.exit(status ?? 1));
  process.prependOnceListener("exit", () => child.kill());
}

/** 0 when nothing answers. Not `fetch`, which refuses the ports that browsers do. */
const statusOf = (url: string, signal: AbortSignal) =>
  new Promise<number>((resolve) =>
    get(url, { signal }, (response) => resolve(response.resume().statusCode ?? 0)).on("error", () => resolve(0)),
  );

/** Next says "Ready" even when the app failed to load, so ask the app itself. */
export async function untilHealthy({ url }: Address): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (!signal.aborted) {
    const status = await statusOf(`${url}/api/health`, signal);
    if (status === 200) return;
    await sleep(status ? 1000 : 25);
  }
  throw new Refusal("应用未能启动，原因见上方输出。", "The app did not start. The output above says why.");
}
