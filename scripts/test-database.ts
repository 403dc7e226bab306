import { randomBytes } from "node:crypto";
import { Logger, runMigrations } from "graphile-worker";
import { temporaryDatabase } from "@/cli/database/temporary";
import "./generate";

/** Vitest's global set-up for *.db.test.ts: one database for all of them, in which each test makes its own team. */
export default async function setup(): Promise<() => void> {
  const { url, remove } = await temporaryDatabase();
  await runMigrations({ connectionString: url, logger: new Logger(() => () => {}) });
  process.env.DATABASE_URL = url;
  process.env.JIYAO_SECRET = randomBytes(32).toString("hex");
  return remove;
}
