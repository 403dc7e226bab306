import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { isRoot } from "@/cli/paths";
import { freePort } from "@/cli/port";
import { type App, jiyao, startApp } from "./support/app";
import { sql } from "./support/sql";

let app: App;
const pidFile = () => join(app.dataDir, "postgres/cluster/postmaster.pid");
const postgresPid = () => Number.parseInt(readFileSync(pidFile(), "utf8"), 10);
const health = async (url = app.url) => (await fetch(`${url}/api/health`)).status;
const notes = async () =>
  (await sql(app.databaseUrl, `SELECT value FROM "Setting" WHERE key = 'note'`)).map((row) => row.value);

test.beforeAll(async () => {
  app = await startApp();
  await sql(app.databaseUrl, `INSERT INTO "Setting" VALUES ('note', '"记下的"')`);
});
test.afterAll(() => app.stop());

test("a first start prints the link to the first account and keeps its secret private", async () => {
  expect(app.setupLink).toContain(`${app.url}/join/`);
  expect(app.output().match(/\/join\//g)).toHaveLength(1);
  expect(await health()).toBe(200);
  expect(statSync(join(app.dataDir, "secret")).mode & 0o077).toBe(0);
  expect(app.output()).not.toContain(readFileSync(join(app.dataDir, "secret"), "utf8").trim());
  await expect(sql(app.databaseUrl.replace(/:\w+@/, ":guess@"), "SELECT 1")).rejects.toThrow("authentication failed");
});

test("a second start on the same data folder refuses and leaves the first alone", async () => {
  const before = postgresPid();
  const second = await jiyao(["serve"], { JIYAO_DATA_DIR: app.dataDir, PORT: String(await freePort()) });
  expect(second).toEqual({ status: 1, output: expect.stringContaining("already running") });
  expect(postgresPid()).toBe(before);
  expect(await health()).toBe(200);
});

test("a busy port is named", async () => {
  const { port } = new URL(app.url);
  const second = await jiyao(["serve"], { DATABASE_URL: app.databaseUrl, PORT: port });
  expect(second).toEqual({ status: 1, output: expect.stringContaining(`Port ${port} is in use`) });
});

test("an outside database that is missing or can't hold Chinese is refused", async () => {
  const env = { DATABASE_URL: app.databaseUrl.replace(/postgres$/, "latin"), JIYAO_DATA_DIR: app.dataDir, PORT: "0" };
  expect(await jiyao(["serve"], env)).toEqual({ status: 1, output: expect.stringContaining("Check DATABASE_URL") });
  await sql(app.databaseUrl, "CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
  expect(await jiyao(["serve"], env)).toEqual({ status: 1, output: expect.stringContaining("needs UTF8") });
});

test("another process joins the database with its secret, and with no other", async () => {
  const empty = mkdtempSync(join(tmpdir(), "jiyao-empty-"));
  for (const JIYAO_SECRET of ["", "some-other-secret-of-good-length"]) {
    const env = { DATABASE_URL: app.databaseUrl, JIYAO_DATA_DIR: empty, JIYAO_SECRET, PORT: "0" };
    expect(await jiyao(["serve"], env)).toEqual({ status: 1, output: expect.stringContaining("does not match") });
  }
  rmSync(empty, { recursive: true });
  const JIYAO_SECRET = readFileSync(join(app.dataDir, "secret"), "utf8").trim();
  const other = await startApp({ env: { DATABASE_URL: app.databaseUrl, JIYAO_SECRET } });
  expect(await health(other.url)).toBe(200);
  await other.stop();
});

test("a start after kill -9 takes over the Postgres that was left running", async () => {
  const before = postgresPid();
  await app.kill();
  await app.restart();
  expect(postgresPid()).toBe(before);
  expect(await notes()).toEqual(["记下的"]);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`Postgres ended by ${signal} under the app comes back, and the app reconnects`, async () => {
    const before = postgresPid();
    const startedAt = new Date();
    process.kill(before, signal);
    await expect(async () => {
      expect(postgresPid()).not.toBe(before);
      expect(await health()).toBe(200);
      expect(await sql(app.databaseUrl, `SELECT 1 FROM "Worker" WHERE "seenAt" > $1`, [startedAt])).not.toEqual([]);
    }).toPass({ timeout: 40_000 });
    expect(await notes()).toEqual(["记下的"]);
  });
}

test("a stop takes Postgres with it, and a pid file left by a power cut does not block the next start", async () => {
  const leftBehind = readFileSync(pidFile(), "utf8").replace(/^\d+/, String(process.pid));
  expect(await app.kill("SIGINT")).toBe(0);
  expect(existsSync(pidFile())).toBe(false);
  writeFileSync(pidFile(), leftBehind);
  await app.restart();
  expect(await notes()).toEqual(["记下的"]);
});

test("a command run on a stopped instance leaves it stopped, and with its owner", async () => {
  const cluster = join(app.dataDir, "postgres");
  await app.kill("SIGTERM");
  if (isRoot) execFileSync("chown", ["-R", "daemon", cluster]);
  const owner = statSync(cluster).uid;
  expect((await jiyao(["backup", join(app.dataDir, "backup")], { JIYAO_DATA_DIR: app.dataDir })).status).toBe(0);
  expect(existsSync(pidFile())).toBe(false);
  expect(statSync(cluster).uid).toBe(owner);
  await app.restart();
});

test("data from a newer version is refused", async () => {
  await sql(
    app.databaseUrl,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '99_later', now())",
  );
  await expect(app.restart()).rejects.toThrow("newer version");
});
