import { parseArgs } from "node:util";
import { Logger, runMigrations } from "graphile-worker";
import type pg from "pg";
import { Refusal } from "@/lib/language/phrase";
import { dropEverything, hasRelation, listTables, withoutForeignKeys } from "./archive/catalogue";
import { FORMAT, notABackup, readEntries } from "./archive/file";
import { load } from "./archive/load";
import { onlyArgument } from "./arguments";
import { lockSchema, SERVER_NAME, withClient } from "./database/connect";
import { applyMigration, pendingMigrations } from "./database/migrate";
import { ownDatabase } from "./database/open";
import { keepSecret, recordSecret } from "./database/secret";
import { dataFolder } from "./paths";
import { t } from "./words";

/** An instance that was started but never given its first account has nothing to lose. */
async function holdsData(client: pg.Client): Promise<boolean> {
  if (!(await hasRelation(client, '"User"'))) return (await listTables(client)).length > 0;
  return (await client.query('SELECT 1 FROM "User" LIMIT 1')).rowCount === 1;
}

async function checkTarget(client: pg.Client, mayReplace: boolean): Promise<void> {
  const { rowCount: servers } = await client.query(
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1",
    [SERVER_NAME],
  );
  if (servers) {
    throw new Refusal("纪要正在使用这个数据库，请先停止它。", "Jiyao is running on this database. Stop it first.");
  }
  if (!mayReplace && (await holdsData(client))) {
    throw new Refusal(
      "这个数据库里已经有数据。加上 --replace 会清空它再恢复。",
      "This database already holds data. Add --replace to erase all of it and restore the backup.",
    );
  }
}

function checkSecret(secret: string): void {
  if (!process.env.JIYAO_SECRET || process.env.JIYAO_SECRET === secret) return;
  throw new Refusal(
    "JIYAO_SECRET 与备份里的密钥不同。请取消这个变量，备份里的密钥会存入数据文件夹。",
    "JIYAO_SECRET differs from the backup's secret. Unset it, and the backup's is put in the data folder.",
  );
}

export async function restore(args: string[]): Promise<number> {
  const options = { replace: { type: "boolean", default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const file = onlyArgument(positionals, "FILE");
  const entries = readEntries(file);
  const header = (await entries.next()).value;
  if (header?.kind !== FORMAT) throw notABackup(file);
  const laterMigrations = pendingMigrations(header.migrations);
  checkSecret(header.secret);

  const dataDir = dataFolder();
  const { url } = await ownDatabase(dataDir);
  await withClient(url, async (client) => {
    await lockSchema(client);
    await checkTarget(client, values.replace);
    await runMigrations({ connectionString: url, logger: new Logger(() => () => {}) });
    // One transaction, so that a backup found damaged at its end leaves the old data as it was.
    await client.query("BEGIN");
    await dropEverything(client);
    for (const name of header.migrations) await applyMigration(client, name);
    await withoutForeignKeys(client, () => load(client, entries));
    for (const name of laterMigrations) await applyMigration(client, name);
    await recordSecret(client, header.secret);
    await client.query("COMMIT; ANALYZE");
  });
  if (!process.env.JIYAO_SECRET) keepSecret(dataDir, header.secret);
  console.log(t(`已从 ${file} 恢复。`, `Restored from ${file}.`));
  return 0;
}
