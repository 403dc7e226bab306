import pg from "pg";
import { Refusal } from "@/lib/language/phrase";
import { codeOf } from "../errors";

/** How Postgres lists the connections of a serving app. */
export const SERVER_NAME = "jiyao serve";

async function connect(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    // A lost connection also fails the query in hand, which is where it gets reported.
    await client.on("error", () => client.end()).connect();
    // Prisma looks in `public`, whereas Postgres prefers a schema named after the user.
    await client.query("SET search_path = public");
    return client;
  } catch (error) {
    const cause = (error instanceof Error && error.message) || codeOf(error);
    throw new Refusal(
      `无法连接数据库：${cause}。请检查 DATABASE_URL。`,
      `Could not connect to the database: ${cause}. Check DATABASE_URL.`,
    );
  }
}

async function checkEncoding(client: pg.Client): Promise<void> {
  const encoding = (await client.query<{ name: string }>("SELECT getdatabaseencoding() AS name")).rows[0]?.name;
  if (encoding === "UTF8") return;
  throw new Refusal(
    `数据库的编码是 ${encoding}，纪要需要 UTF8。请用 ENCODING 'UTF8' 新建一个。`,
    `The database is encoded in ${encoding}, and Jiyao needs UTF8. Create one with ENCODING 'UTF8'.`,
  );
}

/** Closing the connection frees its advisory locks and rolls back whatever `work` did not commit. */
export async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = await connect(url);
  try {
    await checkEncoding(client);
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Keeps other processes from changing the schema until this connection closes. */
export async function lockSchema(client: pg.Client): Promise<void> {
  await client.query("SELECT pg_advisory_lock(hashtext('jiyao schema'))");
}
