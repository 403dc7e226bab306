import pg from "pg";
import type { Table } from "./catalogue";
import type { Entry } from "./file";

const BATCH_VALUES = 5000;
const BATCH_CHARACTERS = 4_000_000;

/** Gathers one table's rows into statements of a bounded size. */
function inserter(client: pg.Client, { name, columns }: Table) {
  const into = `INSERT INTO ${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier)}) VALUES`;
  let batch = { tuples: [] as string[], values: [] as (string | null)[], characters: 0 };

  async function flush(): Promise<void> {
    if (batch.tuples.length > 0) await client.query(`${into} ${batch.tuples}`, batch.values);
    batch = { tuples: [], values: [], characters: 0 };
  }
  async function add(row: (string | null)[]): Promise<void> {
    batch.tuples.push(`(${row.map((_, index) => `$${batch.values.length + index + 1}`)})`);
    batch.values.push(...row);
    batch.characters += row.reduce((sum, value) => sum + (value?.length ?? 0), 0);
    if (batch.values.length >= BATCH_VALUES || batch.characters >= BATCH_CHARACTERS) await flush();
  }
  return { add, flush };
}

/** Puts the entries that follow a backup's header into tables that already exist. */
export async function load(client: pg.Client, entries: AsyncIterable<Entry>): Promise<void> {
  let table: ReturnType<typeof inserter> | undefined;
  await client.query("DELETE FROM graphile_worker._private_jobs");
  for await (const entry of entries) {
    if (entry.kind === "row") {
      await table?.add(entry.values);
    } else if (entry.kind === "table") {
      await table?.flush();
      // A migration may have put rows there, and the backup has them too.
      await client.query(`DELETE FROM ${pg.escapeIdentifier(entry.name)}`);
      table = inserter(client, entry);
    } else if (entry.kind === "sequence") {
      await client.query("SELECT setval($1, $2)", [pg.escapeIdentifier(entry.name), entry.value]);
    } else if (entry.kind === "job") {
      await client.query("SELECT graphile_worker.add_job($1, $2, run_at := $3)", [
        entry.task,
        entry.payload,
        entry.runAt,
      ]);
    }
  }
  await table?.flush();
}
