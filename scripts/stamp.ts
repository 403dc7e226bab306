import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_A_SOURCE = /\.test\.ts$|\/generated\//;

function filesUnder(path: string): string[] {
  if (!existsSync(path) || NOT_A_SOURCE.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** Makes the `output` folder unless it was made from these very sources. */
export async function whenChanged(sources: string[], output: string, make: () => unknown): Promise<void> {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(output, ".stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await make();
  writeFileSync(stamp, digest);
}
