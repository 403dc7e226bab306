import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { jiyao } from "@/e2e/support/app";
import type { InputFile } from "@/lib/sources/types";
import { longerWeek, weekFiles } from "./inputs";
import { repeated } from "./timing";

async function medianOf(args: string[]): Promise<number> {
  const { median } = await repeated(3, async () => {
    const { status, output } = await jiyao(args);
    if (status !== 0) throw new Error(output);
  });
  return median;
}

async function timeOn(files: InputFile[]) {
  const folder = mkdtempSync(join(tmpdir(), "jiyao-bench-"));
  const paths = files.map(({ name, bytes }) => {
    const path = join(folder, basename(name));
    writeFileSync(path, bytes);
    return path;
  });
  try {
    return {
      "inspect (ms)": await medianOf(["inspect", ...paths]),
      "generate (ms)": await medianOf(["generate", ...paths, "--out", join(folder, "out")]),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The whole process, with no model. */
export async function timeCommands(): Promise<void> {
  console.table({
    "the sample week": await timeOn(await weekFiles()),
    "ten times the transcript": await timeOn(await longerWeek((usual) => 10 * usual)),
  });
}
