import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Refusal } from "@/lib/language/phrase";
import { logError } from "@/lib/platform/log";
import { readSources } from "@/lib/sources/read";
import type { InputFile, Reading } from "@/lib/sources/types";

/** Up to here, reading takes less time than starting a thread. */
const SMALL_BYTES = 200_000;
const MEMORY_MB = 768;

/** Reads a large upload in a thread of its own, so that it stalls nobody and can't take all the memory. */
export async function readAside(files: InputFile[]): Promise<Reading[]> {
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) <= SMALL_BYTES) return readSources(files);
  const worker = new Worker(new URL("./reader-thread.ts", import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  try {
    worker.postMessage(files);
    return (await once(worker, "message"))[0];
  } catch (error) {
    logError("reading", error);
    throw new Refusal(
      "这些文件太复杂，读不下来。请分几次上传，或另存为文本。",
      "These files are too complex to read. Upload fewer at a time, or save them as text.",
    );
  } finally {
    void worker.terminate();
  }
}
