import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { Refusal } from "@/lib/language/phrase";
import { packageRoot } from "../paths";

export const migrationsFolder = join(packageRoot, "prisma", "migrations");

// Prisma's own table, so that `prisma migrate status` agrees with us. Its engine is a download that a start can't count on.
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** The migrations of this version that are not among `applied`, in order. */
export function pendingMigrations(applied: string[]): string[] {
  const known = readdirSync(migrationsFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new Refusal(
      `这些数据来自更新版本的纪要（迁移 ${unknown}）。请先升级。`,
      `This data is from a newer version of Jiyao (migration ${unknown}). Upgrade first.`,
    );
  }
  return known.filter((name) => !applied.includes(name)).sort();
}

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  await client.query(HISTORY);
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows.map((row) => row.name);
}

export async function applyMigration(client: pg.Client, name: string): Promise<void> {
  const sql = readFileSync(join(migrationsFolder, name, "migration.sql"), "utf8");
  await client.query(HISTORY);
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}

/** Brings the schema up to date, a transaction a file. */
export async function migrate(client: pg.Client): Promise<void> {
  for (const name of pendingMigrations(await appliedMigrations(client))) {
    await client.query("BEGIN");
    await applyMigration(client, name);
    await client.query("COMMIT");
  }
}
