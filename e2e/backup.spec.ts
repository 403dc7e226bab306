import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { listTables } from "@/cli/archive/catalogue";
import { withClient } from "@/cli/database/connect";
import { unpackEmbedded } from "@/cli/postgres/embedded";
import { isPassword } from "@/lib/platform/passwords";
import { type App, jiyao, startApp } from "./support/app";
import { fillDatabase } from "./support/filled";
import { sql } from "./support/sql";

test.describe.configure({ mode: "serial" });

let folder: string;
let file: string;
let app: App;
let saved: Record<string, unknown>;

const secretOf = (dataDir: string) => readFileSync(join(dataDir, "secret"), "utf8");
const refusal = (words: string) => ({ status: 1, output: expect.stringContaining(words) });

/** Every row of every table but the workers' heartbeats, and the jobs that are not yet due. */
async function contents(url: string) {
  const found = {};
  for (const { name } of await withClient(url, listTables)) {
    if (name !== "Worker")
      found[name] = await sql(url, `SELECT * FROM "${name}" AS each ORDER BY each::text COLLATE "C"`);
  }
  const jobs = await sql(url, "SELECT payload, run_at FROM graphile_worker._private_jobs WHERE run_at > '2090-01-01'");
  const sequences = await sql(
    url,
    "SELECT last_value FROM pg_sequences WHERE schemaname = 'public' ORDER BY sequencename",
  );
  return { ...found, jobs, sequences };
}

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "jiyao-备份 "));
  file = join(folder, "all.jiyao");
  app = await startApp({ env: { JIYAO_POSTGRES_BIN: unpackEmbedded() } });
  await fillDatabase(app.databaseUrl, randomBytes(300_000));
  saved = await contents(app.databaseUrl);
});

test.afterAll(async () => {
  await app.stop();
  rmSync(folder, { recursive: true });
});

test("a backup is made while serving, is private, and never replaces a file", async () => {
  expect((await jiyao(["backup", file], { JIYAO_DATA_DIR: app.dataDir })).status).toBe(0);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await jiyao(["backup", file], { JIYAO_DATA_DIR: app.dataDir })).toEqual(refusal("already exists"));
  expect(await jiyao(["backup", `${file}2`], { JIYAO_DATA_DIR: folder })).toEqual(refusal("no data"));
});

test("it restores into a new data folder, on whichever Postgres is installed", async () => {
  const env = { JIYAO_DATA_DIR: join(folder, "new") };
  expect(await jiyao(["restore", file], env)).toMatchObject({ status: 0 });
  const copy = await startApp({ env });
  const restored = await contents(copy.databaseUrl);
  await copy.stop();
  expect(restored).toEqual(saved);
  expect(secretOf(copy.dataDir)).toBe(secretOf(app.dataDir));
  expect(copy.setupLink).toBe("");
});

test("it restores into an outside database, as a user who only owns it", async () => {
  await sql(app.databaseUrl, "CREATE ROLE tenant LOGIN PASSWORD 'tenant'");
  await sql(app.databaseUrl, "CREATE DATABASE outside OWNER tenant");
  const DATABASE_URL = `postgresql://tenant:tenant@${new URL(app.databaseUrl).host}/outside`;
  const env = { DATABASE_URL, JIYAO_DATA_DIR: join(folder, "outside") };
  expect(await jiyao(["restore", file], { ...env, JIYAO_SECRET: "not-the-one-in-the-backup" })).toEqual(
    refusal("differs"),
  );
  expect(await jiyao(["restore", file], env)).toMatchObject({ status: 0 });
  const copy = await startApp({ env });
  const whileServing = await jiyao(["restore", file, "--replace"], env);
  await copy.stop();
  expect(whileServing).toEqual(refusal("Stop it first"));
  expect(await contents(DATABASE_URL)).toEqual(saved);
});

test("data is replaced only on request, and never by a damaged backup", async () => {
  const env = { JIYAO_DATA_DIR: app.dataDir };
  await sql(app.databaseUrl, `UPDATE "Team" SET name = '改过的'`);
  const changed = await contents(app.databaseUrl);
  expect(await jiyao(["restore", file, "--replace"], env)).toEqual(refusal("already running"));
  await app.kill("SIGTERM");
  expect(await jiyao(["restore", file], env)).toEqual(refusal("--replace"));
  for (const bytes of [readFileSync(file).subarray(0, -4), "会议纪要", ""]) {
    writeFileSync(`${file}.bad`, bytes);
    expect(await jiyao(["restore", `${file}.bad`, "--replace"], env)).toEqual(refusal("damaged"));
  }
  await app.restart();
  expect(await contents(app.databaseUrl)).toEqual(changed);

  await app.kill("SIGTERM");
  expect(await jiyao(["restore", file, "--replace"], env)).toMatchObject({ status: 0 });
  await app.restart();
  expect(await contents(app.databaseUrl)).toEqual(saved);
});

test("reset-password gives a working password and ends the account's sessions", async () => {
  const env = { JIYAO_DATA_DIR: app.dataDir };
  const { output } = await jiyao(["reset-password", "Lan@Example.com"], env);
  const [user] = await sql(app.databaseUrl, `SELECT * FROM "User"`);
  expect(await isPassword(output.match(/^\w{20}$/m)[0], user.passwordHash)).toBe(true);
  expect(user.sessionVersion).toBe(1);
  expect(await jiyao(["reset-password", "nobody@example.com"], env)).toEqual(refusal("No account"));
});
