import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "@/e2e/support/app";
import { pool } from "@/lib/platform/db";
import type { Client } from "./client";
import { meetingOf } from "./meetings";
import { timed } from "./timing";

const IDLE_MS = 3000;

const proc = (pid: unknown, file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");

/** Proportional set size, so that memory which Postgres's processes share is counted once. Linux only. */
function megabytesOf(pids: unknown[]): number {
  // A connection to Postgres may have closed since it was listed.
  const kilobytes = pids
    .filter((pid) => existsSync(`/proc/${pid}`))
    .map((pid) => Number(proc(pid, "smaps_rollup").match(/^Pss: +(\d+)/m)?.[1]));
  return Math.round(kilobytes.reduce((sum, one) => sum + one, 0) / 1024);
}

async function idleMemory(app: App) {
  await sleep(IDLE_MS);
  const [postgres] = readFileSync(join(app.dataDir, "postgres/cluster/postmaster.pid"), "utf8").split("\n");
  const children = proc(postgres, `task/${postgres}/children`).trim().split(" ");
  return { "app (MB)": megabytesOf([app.pid()]), "Postgres (MB)": megabytesOf([postgres, ...children]) };
}

/** A later start, Postgres's included, and the memory held while nobody asks for anything. */
export async function timeStart(app: App, client: Client): Promise<void> {
  const paths = ["", `/meetings/${await meetingOf(client)}`, "/tasks"];
  const used = await idleMemory(app);
  // Postgres stops with the app, and comes back on another port.
  await pool().end();
  await app.kill("SIGTERM");
  console.log(`A later start is healthy in ${Math.round(await timed(() => app.restart()))} ms.`);
  const started = await idleMemory(app);
  for (const path of paths) await client.get(`/t/${client.teamId}${path}`);
  console.table({
    "after all of the above": used,
    "after the start": started,
    "after three pages": await idleMemory(app),
  });
}
