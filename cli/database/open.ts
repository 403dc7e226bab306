import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@/lib/language/phrase";
import { lockFolder } from "../lock";
import { type Cluster, hasCluster, runningUrl, startCluster } from "../postgres/cluster";
import { lockSchema, withClient } from "./connect";
import { migrate } from "./migrate";
import { settleSecret } from "./secret";

const clusterFolder = (dataDir: string) => join(dataDir, "postgres");

/** The database for a command that can't share the data folder. An embedded one runs until this process ends. */
export async function ownDatabase(dataDir: string): Promise<{ url: string; cluster?: Cluster }> {
  if (process.env.DATABASE_URL) return { url: process.env.DATABASE_URL };
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!(await lockFolder(dataDir))) {
    throw new Refusal(
      `纪要已经在 ${dataDir} 上运行。请先停止它，或设置另一个 JIYAO_DATA_DIR。`,
      `Jiyao is already running on ${dataDir}. Stop it first, or set another JIYAO_DATA_DIR.`,
    );
  }
  // A signal's default action would skip the exit handlers.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(1));
  }
  const cluster = await startCluster(clusterFolder(dataDir));
  process.prependOnceListener("exit", cluster.stop);
  return { url: cluster.url, cluster };
}

/** The address of a database that already exists, whether or not Jiyao is serving it. */
export async function existingDatabase(dataDir: string): Promise<string> {
  if (process.env.DATABASE_URL) return process.env.DATABASE_URL;
  if (!hasCluster(clusterFolder(dataDir))) {
    throw new Refusal(
      `${dataDir} 里没有数据。请把 JIYAO_DATA_DIR 或 DATABASE_URL 设成与 jiyao serve 相同的值。`,
      `There is no data in ${dataDir}. Set JIYAO_DATA_DIR or DATABASE_URL as for jiyao serve.`,
    );
  }
  return (await runningUrl(clusterFolder(dataDir))) ?? (await ownDatabase(dataDir)).url;
}

/** Checks the secret, then migrates. Gives the secret. */
export function prepareDatabase(url: string, dataDir: string): Promise<string> {
  return withClient(url, async (client) => {
    await lockSchema(client);
    const secret = await settleSecret(client, dataDir);
    await migrate(client);
    return secret;
  });
}
