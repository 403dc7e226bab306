import { execFileSync } from "node:child_process";

/** The SQL that takes a migrated database to the Prisma schema; "" when they agree. */
export function schemaDrift(databaseUrl: string): string {
  const args = ["migrate", "diff", "--from-config-datasource", "--to-schema", "prisma/schema", "--script"];
  const sql = execFileSync("node_modules/.bin/prisma", args, {
    env: { ...process.env, DATABASE_URL: databaseUrl, CHECKPOINT_DISABLE: "1" },
    encoding: "utf8",
    stdio: "pipe",
  });
  return sql.includes("This is an empty migration") ? "" : `${sql.trim()}\n`;
}
