import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "../postgres/cluster";
import { withClient } from "./connect";
import { migrate } from "./migrate";

/** A migrated database in a cluster of its own, for tests, benchmarks and writing migrations. */
export async function temporaryDatabase(): Promise<{ url: string; remove(): void }> {
  const folder = mkdtempSync(join(tmpdir(), "jiyao-postgres-"));
  const { url, stop } = await startCluster(folder);
  function remove(): void {
    process.off("exit", remove);
    stop();
    rmSync(folder, { recursive: true });
  }
  process.on("exit", remove);
  await withClient(url, migrate);
  return { url, remove };
}
