// The whole of a thread: it does one work and answers. The build makes it dist/thread.js.
import { parentPort, workerData } from "node:worker_threads";
import { isRefusal } from "@/lib/language/phrase";
import { perform } from "./works";

try {
  parentPort?.postMessage({ value: await perform(workerData.name, workerData.args) });
} catch (error) {
  if (!isRefusal(error)) throw error;
  parentPort?.postMessage({ refusal: error.phrase });
}
