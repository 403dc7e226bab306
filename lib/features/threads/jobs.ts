import { once } from "node:events";
import { logError } from "@/lib/platform/log";
import { threads } from "./builtin";

/** Next's bundle of instrumentation.ts: it has the jobs' code, and loads in a fraction of the packages' time. */
const ENTRY = `require("./.next/server/instrumentation.js").register()`;
/** Node would let this part of the heap grow to 48 MB, and keep it while idle. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

export async function takeJobs(): Promise<void> {
  const [{ startWorkers }, { JOBS }] = await Promise.all([import("@/lib/platform/workers"), import("../jobs")]);
  await startWorkers(JOBS);
}

/** The whole life of the jobs' thread. As on Next's own, a stray error is logged and the other work goes on. */
export async function beJobsThread(): Promise<void> {
  await takeJobs();
  process.on("uncaughtException", (error) => logError("jobs", error));
  threads.parentPort?.postMessage("ready");
}

/** Takes jobs in a thread that lasts, so that no run holds up a page or a save. Only a build has threads. */
export async function takeJobsAside(): Promise<void> {
  const thread = new threads.Worker(ENTRY, { eval: true, resourceLimits: LIMITS });
  await once(thread, "message");
  // A process that serves pages and takes no jobs would look healthy.
  thread.on("error", (error) => logError("jobs", error)).on("exit", () => process.exit(1));
}
