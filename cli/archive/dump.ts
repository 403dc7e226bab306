import pg from "pg";
import { version } from "@/package.json";
import { appliedMigrations } from "../database/migrate";
import { hasRelation, listTables, type Table } from "./catalogue";
import { type Entry, FORMAT } from "./file";

// Few, since a row may hold an uploaded file.
const ROWS_AT_ONCE = 20;

async function* rowsOf(client: pg.Client, { name, columns }: Table): AsyncGenerator<Entry> {
  const asText = columns.map((column) => `${pg.escapeIdentifier(column)}::text`);
  await client.query(`DECLARE reading CURSOR FOR SELECT ${asText} FROM ${pg.escapeIdentifier(name)}`);
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${ROWS_AT_ONCE} FROM reading`, rowMode: "array" });
    if (rows.length === 0) break;
    for (const values of rows) yield { kind: "row", values };
  }
  await client.query("CLOSE reading");
}

async function sequences(client: pg.Client): Promise<Entry[]> {
  const { rows } = await client.query<Entry>(
    `SELECT 'sequence' AS kind, sequencename AS name, last_value::text AS value
     FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  return rows;
}

/** Without its job, a run or a message that was under way would wait for ever. */
async function unfinishedJobs(client: pg.Client): Promise<Entry[]> {
  if (!(await hasRelation(client, "graphile_worker.jobs"))) return [];
  const { rows } = await client.query<Entry>(
    `SELECT 'job' AS kind, jobs.task_identifier AS task, stored.payload::text, jobs.run_at::text AS "runAt"
     FROM graphile_worker.jobs JOIN graphile_worker._private_jobs AS stored USING (id)
     WHERE jobs.attempts < jobs.max_attempts ORDER BY id`,
  );
  return rows;
}

/** Everything in the database as of one moment, while others go on writing. */
export async function* dump(client: pg.Client, secret: string): AsyncGenerator<Entry> {
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL datestyle = ISO");
  yield { kind: FORMAT, version, secret, migrations: await appliedMigrations(client) };
  for (const table of await listTables(client)) {
    yield { kind: "table", ...table };
    yield* rowsOf(client, table);
  }
  yield* await sequences(client);
  yield* await unfinishedJobs(client);
  await client.query("COMMIT");
}
