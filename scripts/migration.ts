// npm run migration NAME: writes the difference between the migrations and the Prisma schema as a new migration.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { migrationsFolder } from "@/cli/database/migrate";
import { temporaryDatabase } from "@/cli/database/temporary";
import { schemaDrift } from "./drift";

const name = process.argv[2] ?? "";
if (!/^[\w-]+$/.test(name)) {
  console.error("Usage: npm run migration NAME, with a name such as add_reminders");
  process.exit(2);
}

const sql = schemaDrift((await temporaryDatabase()).url);
if (sql) {
  const folder = join(migrationsFolder, `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`${sql}\nWritten to ${folder}`);
} else {
  console.log("The migrations already match the schema.");
}
