import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesAt } from "@/cli/files";
import type { Draft } from "@/lib/document/draft";
import { dayIn } from "@/lib/language/days";
import { connect } from "@/lib/model/connect";
import { settingsFromEnv } from "@/lib/model/settings";
import { inputOf, type MinutesInput } from "@/lib/pipeline/minutes/input";
import { readSources } from "@/lib/sources/read";
import { type RelayOptions, startRelay } from "./relay";

export const WEEK = "samples/weeks/week-1";
export const ANSWERS = "samples/answers";

/** Why a draft is not whole, if it is not: such a run must be neither scored nor timed. */
export function failureIn({ chapters, check, coverage }: Draft): string | undefined {
  const failed = [...Object.values(chapters), ...(check ? [check] : [])].filter((state) => state.state === "failed");
  return [...(coverage?.gaps ?? []), ...failed][0]?.cause[1];
}

/** A labelled folder as the product gets it: without its labels. */
export async function weekInput(folder: string): Promise<MinutesInput> {
  const files = (await filesAt([folder])).filter(({ name }) => name !== "gold.json");
  const sources = (await readSources(files)).flatMap((reading) => ("source" in reading ? reading.source : []));
  return inputOf(sources, dayIn("UTC"));
}

/** A model that replays a folder of recorded answers, from a copy, since the relay writes beside them. */
export async function replaying(answers: string, options: Pick<RelayOptions, "pace" | "oneAtATime"> = {}) {
  const dir = mkdtempSync(join(tmpdir(), "jiyao-answers-"));
  cpSync(answers, dir, { recursive: true });
  const relay = await startRelay({ ...options, dir, strict: true });
  const env = {
    JIYAO_MODEL_BASE_URL: relay.url,
    JIYAO_MODEL: "recorded",
    JIYAO_MODEL_CONCURRENCY: options.oneAtATime ? "1" : "16",
  };
  const settings = settingsFromEnv(env);
  if (!settings) throw new Error("The relay has no address.");
  async function close() {
    await relay.close();
    rmSync(dir, { recursive: true });
  }
  return { env, model: connect(settings), calls: relay.calls, close };
}
