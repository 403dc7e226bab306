import { once } from "node:events";
import { type Phrase, Refusal } from "@/lib/language/phrase";
import { threads } from "./builtin";
import { perform, type Works } from "./works";

const MEMORY_MB = 768;

async function inThread(name: keyof Works, args: unknown[], signal?: AbortSignal): Promise<unknown> {
  const worker = new threads.Worker("../thread.js", {
    workerData: { name, args },
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  try {
    const answer: { value?: unknown; refusal?: Phrase } = (await once(worker, "message", { signal }))[0];
    if (answer.refusal) throw new Refusal(...answer.refusal);
    return answer.value;
  } finally {
    void worker.terminate();
  }
}

/** Does a work in a thread of its own, where it stalls nobody and can't take all the memory. Only a build has threads. */
export function aside<N extends keyof Works>(name: N, args: Parameters<Works[N]>, signal?: AbortSignal) {
  const working = process.env.NODE_ENV === "production" ? inThread(name, args, signal) : perform(name, args);
  return working as ReturnType<Works[N]>;
}
