import type { z } from "zod";
import type { Transaction } from "./db";

/** A job may run again after a crash, so running it twice must do no harm. */
export interface Job {
  name: string;
  /** Five cron fields, in UTC, for a job that runs on a schedule. */
  cron?: string;
  run(payload: unknown): Promise<void>;
}

export const defineJob = <S extends z.ZodType>(
  name: string,
  schema: S,
  run: (payload: z.output<S>) => Promise<void>,
  cron?: string,
): Job => ({ name, cron, run: (payload) => run(schema.parse(payload)) });

/** The job exists only if the transaction commits. A payload holds ids, never people's words. */
export const enqueue = (tx: Transaction, name: string, payload: object, runAt = new Date()) =>
  tx.$executeRaw`SELECT 1 FROM graphile_worker.add_job(${name}, ${JSON.stringify(payload)}::json, run_at := ${runAt})`;

/**
 * For a job that works off whatever is due. Jobs of one lane run one at a time across all processes,
 * and a transaction adds only one to a lane.
 */
export const enqueueInLane = (tx: Transaction, name: string, payload: object, lane: string, runAt: Date) =>
  tx.$executeRaw`
    SELECT 1 FROM graphile_worker.add_job(${name}, ${JSON.stringify(payload)}::json, run_at := ${runAt},
      queue_name := ${lane}, job_key := ${lane} || ':' || txid_current())`;
