import { setTimeout as sleep } from "node:timers/promises";
import { db } from "./db";

export const isHealthy = (): Promise<boolean> => db().$queryRaw`SELECT 1`.then(Boolean, () => false);

export async function untilHealthy(): Promise<void> {
  while (!(await isHealthy())) await sleep(500);
}

/** Changes whenever Postgres starts. */
export async function databaseStart(): Promise<string | undefined> {
  const [row] = await db().$queryRaw<{ at: string }[]>`SELECT pg_postmaster_start_time()::text AS at`;
  return row?.at;
}
