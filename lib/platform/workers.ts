import { EventEmitter } from "node:events";
import { Logger, parseCronItems, run, type WorkerEvents } from "graphile-worker";
import { db, pool } from "./db";
import { untilHealthy } from "./health";
import { logError } from "./log";
import type { Job } from "./queue";

const HEARTBEAT_MS = 3000;
const JOBS_AT_ONCE = 32;

/** Says that this process lives, then frees the jobs of those that have been silent for 15 s. */
async function beat(id: string): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "Worker" VALUES (${id}, now()) ON CONFLICT (id) DO UPDATE SET "seenAt" = now()`;
  await db().$executeRaw`
    WITH dead AS (DELETE FROM "Worker" WHERE "seenAt" < now() - interval '15 seconds' RETURNING id)
    SELECT 1 FROM graphile_worker.force_unlock_workers(ARRAY(SELECT id FROM dead))`;
}

function keepBeating(id: string): void {
  const pulse = () => beat(id).catch((error) => logError("heartbeat", error));
  setInterval(pulse, HEARTBEAT_MS).unref();
  void pulse();
}

async function attempt(job: Job, payload: unknown): Promise<void> {
  try {
    await job.run(payload);
  } catch (error) {
    logError(`job ${job.name}`, error);
    // The queue stores the message of what is thrown, and retries.
    throw new Error("See the log.");
  } finally {
    // The queue records the outcome once. If Postgres were away then, the job would stay locked for hours.
    await untilHealthy();
  }
}

export function startWorkers(jobs: Job[]) {
  const events = new EventEmitter() as WorkerEvents;
  events.on("pool:create", ({ workerPool }) => keepBeating(workerPool.id));
  return run({
    pgPool: pool(),
    events,
    concurrency: JOBS_AT_ONCE,
    noHandleSignals: true,
    logger: new Logger(() => () => {}),
    // One poll for the whole process, not one for each idle worker.
    preset: { worker: { localQueue: { size: 1 }, pollInterval: 1000 } },
    taskList: Object.fromEntries(jobs.map((job) => [job.name, (payload: unknown) => attempt(job, payload)])),
    parsedCronItems: parseCronItems(jobs.flatMap(({ name, cron }) => (cron ? [{ task: name, match: cron }] : []))),
  });
}
