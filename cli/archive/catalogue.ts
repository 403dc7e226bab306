import type pg from "pg";

export interface Table {
  name: string;
  columns: string[];
}

/** The app's tables and their stored columns, asked of Postgres so that a new table needs no change here. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
  return rows;
}

export async function hasRelation(client: pg.Client, name: string): Promise<boolean> {
  return (await client.query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [name])).rowCount === 1;
}

/** Gives the statements that `query` spells out, one a row, in its column `sql`. */
async function statements(client: pg.Client, query: string): Promise<string> {
  return (await client.query<{ sql: string }>(query)).rows.map((row) => row.sql).join(";");
}

/** Drops what migrations make. Dropping the schema itself would need rights that an outside Postgres may not give. */
export async function dropEverything(client: pg.Client): Promise<void> {
  const drops = `
    SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) AS sql FROM (
      SELECT 'TABLE', oid::regclass::text, oid, relnamespace FROM pg_class WHERE relkind = 'r'
      UNION SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype = 'e'
      UNION SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
    ) AS objects (kind, name, id, schema)
    WHERE schema = current_schema()::regnamespace AND id NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`;
  await client.query(await statements(client, drops));
}

/** Lets `load` fill tables in any order. Putting the keys back checks every reference. */
export async function withoutForeignKeys(client: pg.Client, load: () => Promise<void>): Promise<void> {
  const keys = "FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace";
  const each = (change: string) =>
    statements(
      client,
      `SELECT format('ALTER TABLE %s ${change}', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS sql ${keys}`,
    );
  const putBack = await each("ADD CONSTRAINT %I %s");
  await client.query(await each("DROP CONSTRAINT %I"));
  await load();
  await client.query(putBack);
}
