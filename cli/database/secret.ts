import { randomBytes, scryptSync } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { Refusal } from "@/lib/language/phrase";

const SHORTEST_SECRET = 16;

// In a schema of its own, since it is checked before Prisma's tables are migrated.
const TABLE = `CREATE SCHEMA IF NOT EXISTS jiyao_launcher;
  CREATE TABLE IF NOT EXISTS jiyao_launcher.secret (fingerprint text PRIMARY KEY)`;

const secretFile = (dataDir: string) => join(dataDir, "secret");

const fingerprintOf = (secret: string) => scryptSync(secret, "jiyao secret", 32).toString("hex");

export function keepSecret(dataDir: string, secret: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(secretFile(dataDir), `${secret}\n`, { mode: 0o600, flush: true });
}

export async function recordSecret(client: pg.Client, secret: string): Promise<void> {
  await client.query(`${TABLE}; DELETE FROM jiyao_launcher.secret`);
  await client.query("INSERT INTO jiyao_launcher.secret VALUES ($1)", [fingerprintOf(secret)]);
}

function givenSecret(dataDir: string): string | undefined {
  if (process.env.JIYAO_SECRET) return process.env.JIYAO_SECRET;
  return existsSync(secretFile(dataDir)) ? readFileSync(secretFile(dataDir), "utf8").trim() : undefined;
}

async function firstSecret(client: pg.Client, dataDir: string, given?: string): Promise<string> {
  const secret = given || randomBytes(32).toString("base64url");
  if (secret.length < SHORTEST_SECRET) {
    throw new Refusal(
      `JIYAO_SECRET 至少需要 ${SHORTEST_SECRET} 个字符。不设置则会自动生成。`,
      `JIYAO_SECRET needs at least ${SHORTEST_SECRET} characters. Leave it unset to have one generated.`,
    );
  }
  if (!given) keepSecret(dataDir, secret);
  await recordSecret(client, secret);
  return secret;
}

/** The secret that this database's data is signed and encrypted with. A new database takes the given one, or gets one. */
export async function settleSecret(client: pg.Client, dataDir: string): Promise<string> {
  await client.query(TABLE);
  const [recorded] = (await client.query<{ fingerprint: string }>("SELECT fingerprint FROM jiyao_launcher.secret"))
    .rows;
  const given = givenSecret(dataDir);
  if (!recorded) return firstSecret(client, dataDir, given);
  if (given && fingerprintOf(given) === recorded.fingerprint) return given;
  throw new Refusal(
    "密钥与这个数据库不匹配。请把 JIYAO_SECRET 设为它首次启动时的密钥（自动生成的密钥在当时数据文件夹的 secret 文件里）。",
    'The secret does not match this database. Set JIYAO_SECRET to the one it was first started with (a generated one is in the file "secret" of that data folder).',
  );
}
