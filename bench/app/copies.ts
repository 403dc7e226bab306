import { withClient } from "@/cli/database/connect";

/** Each list is copied by a connection of its own. */
const TABLES = [
  ["Passage"],
  ["Team", "Member", "Document", "Meeting", "Source", "Edit", "Version", "Indexed"],
  ["Task", "TaskEvent", "Delivery", "InboxItem", "AuditEntry"],
];

const COLUMNS = `
  SELECT column_name AS name, data_type AS type FROM information_schema.columns
  WHERE table_name = $1 AND table_schema = 'public' AND coalesce(column_default, '') NOT LIKE 'nextval%'`;

const copyTables = (url: string, tables: string[], copies: number) =>
  withClient(url, async (client) => {
    // The copies are whole by construction, and checking a million foreign keys takes longer than writing them.
    await client.query("SET session_replication_role = replica");
    for (const table of tables) {
      const { rows } = await client.query<{ name: string; type: string }>(COLUMNS, [table]);
      const values = rows.map(({ name, type }) => {
        const isKey = type === "text" && /^(id|(team|document|task|member|parent|mergedInto)Id)$/.test(name);
        return isKey ? `"${name}" || 'copy' || n` : `"${name}"`;
      });
      await client.query(`
        INSERT INTO "${table}" (${rows.map(({ name }) => `"${name}"`)})
        SELECT ${values} FROM "${table}", generate_series(1, ${copies}) n`);
      await client.query(`ANALYZE "${table}"`);
    }
  });

/** Copies the only team in the database, with all its history, under new ids. */
export async function copyTeam(url: string, copies: number): Promise<void> {
  await Promise.all(TABLES.map((tables) => copyTables(url, tables, copies)));
  // Otherwise this work would be done in the background while something else is being timed.
  await withClient(url, (client) => client.query("VACUUM"));
  await withClient(url, (client) => client.query("CHECKPOINT"));
}
