import { parentPort } from "node:worker_threads";
import { readSources } from "@/lib/sources/read";

parentPort?.once("message", async (files) => parentPort?.postMessage(await readSources(files)));
