import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@/lib/sources/limits";
import type { Client } from "./client";
import { longerWeek } from "./inputs";
import { generate, meetingOf, upload } from "./meetings";
import { spreadOf, timed } from "./timing";

/** Left for the week's other files. */
const SPARE_CHARACTERS = 10_000;
const PAUSE_MS = 50;

/** What a bystander's saves take while someone else works with the largest meeting allowed. */
export async function timeLargeUpload(uploader: Client, bystander: Client): Promise<void> {
  const [files, own] = [await longerWeek(() => LIMITS.characters - SPARE_CHARACTERS), await meetingOf(bystander, 1)];
  const rows: Record<string, object> = {};
  async function during<T>(name: string, work: () => Promise<T>): Promise<T> {
    const saves: number[] = [];
    let took = 0;
    async function keepSaving() {
      for (; !took; await sleep(PAUSE_MS)) saves.push(await timed(() => bystander.save(own)));
    }
    const start = performance.now();
    const worked = work().finally(() => {
      took = Math.ceil(performance.now() - start);
    });
    const [result] = await Promise.all([worked, keepSaving()]);
    rows[name] = { "it takes": took, ...spreadOf(saves) };
    return result;
  }
  await bystander.save(own);
  const id = await during("upload", () => upload(uploader, files));
  await during("checking the sources", () => uploader.call("briefingAction", { id }));
  await during("generation by the rules", () => generate(uploader, id));
  await during("first search", () => uploader.call("searchAction", { query: "问题" }));
  console.table(rows);
}
