import { PrismaPg } from "@prisma/adapter-pg";
import { Pool } from "pg";
import { env } from "./env";
import { Prisma, PrismaClient } from "./generated/client";
import { logError } from "./log";
import { once } from "./once";

export type Transaction = Prisma.TransactionClient;

export const pool = () =>
  once("pool", () =>
    // Prisma writes instants with no offset, so in any other zone they would be hours off the clock that jobs go by.
    new Pool({ connectionString: env().DATABASE_URL, max: 10, options: "-c timezone=UTC" })
      // Without listeners, a restart of Postgres would end this process.
      .on("error", (error) => logError("database", error))
      .on("connect", (client) => client.on("error", () => {})),
  );

/** Connects on first use, so that a build needs no database. */
export const db = () =>
  once(
    "db",
    () =>
      new PrismaClient({
        adapter: new PrismaPg(pool()),
        transactionOptions: { maxWait: 10_000, timeout: 60_000 },
      }),
  );

/** Waits for any other transaction that holds the lock of this name, and holds it until this one ends. */
export const lockOn = (tx: Transaction, name: string) =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${name}))`;

/** Text that Postgres can hold: no NUL and no half of a surrogate pair. */
export const storable = (text: string): string => text.replace(/[\0\p{Surrogate}]/gu, "");

/** A model's answer, or text cut in the middle of an emoji, may not be storable as it is. */
function storableJson(value: object): unknown {
  const json = JSON.stringify(value);
  if (!/\\u(?:0000|d[89a-f])/.test(json)) return value;
  return JSON.parse(json, (_, part) => (typeof part === "string" ? storable(part) : part));
}

/** A value for a JSON column. Wrapped, because Prisma would otherwise walk and copy all of it. */
export const toColumn = (value: object): Prisma.InputJsonValue => ({ toJSON: () => storableJson(value) });

export const EMPTY_COLUMN = Prisma.DbNull;

/** A JSON column's value. The schema names each column's type in brackets, and a change of type needs a migration. */
export const fromColumn = <T>(value: Prisma.JsonValue) => value as T;

/** A filter for columns that hold the text. Prisma would pass `%` and `_` on as wildcards. */
export const containing = (text: string) => ({
  contains: text.replace(/[\\%_]/g, "\\$&"),
  mode: "insensitive" as const,
});
