import { withClient } from "@/cli/database/connect";

/** The rows of one statement, on a connection of its own. */
export const sql = (databaseUrl: string, text: string, values: unknown[] = []) =>
  withClient(databaseUrl, async (client) => (await client.query(text, values)).rows);
