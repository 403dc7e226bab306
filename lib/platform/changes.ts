import { EventEmitter } from "node:events";
import { Client } from "pg";
import type { Transaction } from "./db";
import { env } from "./env";
import { once } from "./once";

const CHANNEL = "jiyao";
const RECONNECT_MS = 500;

/** Tells every process, once the transaction commits, that the thing with this id changed. */
export const announce = (tx: Transaction, id: string) => tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${id})`;

function listen(events: EventEmitter): EventEmitter {
  const client = new Client({ connectionString: env().DATABASE_URL });
  client.on("notification", ({ payload }) => events.emit(`id:${payload}`));
  client.on("error", () => {});
  client.once("end", () => setTimeout(() => listen(events), RECONNECT_MS).unref());
  client
    .connect()
    .then(() => client.query(`LISTEN ${CHANNEL}`))
    // Anything may have changed while nobody listened.
    .then(() => events.eventNames().map((name) => events.emit(name)))
    .catch(() => client.end());
  return events;
}

/** Calls the listener whenever the thing may have changed. Returns a function that stops it. */
export function onChange(id: string, listener: () => void): () => void {
  const events = once("changes", () => listen(new EventEmitter().setMaxListeners(0)));
  events.on(`id:${id}`, listener);
  return () => void events.off(`id:${id}`, listener);
}
