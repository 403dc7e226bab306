import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { listeningAddress } from "./address";
import { SERVER_NAME } from "./database/connect";
import { ownDatabase, prepareDatabase } from "./database/open";
import { dataFolder, isCheckout } from "./paths";
import type { Cluster } from "./postgres/cluster";
import { buildApp, startBuiltApp, startDevApp, untilHealthy } from "./web";
import { t, WrongUsage } from "./words";

const WATCH_MS = 3000;

async function keepRunning(cluster: Cluster): Promise<void> {
  for (;;) {
    await sleep(WATCH_MS);
    await cluster.revive().catch((error: Error) => console.error(`jiyao: ${error.message}`));
  }
}

/** Resolves once the app is healthy; the server then keeps the process alive. */
export async function serve(args: string[]): Promise<number> {
  const { dev } = parseArgs({ args, options: { dev: { type: "boolean" } } }).values;
  if (dev && !isCheckout) throw new WrongUsage("--dev 只能在源码目录中使用。", "--dev works only in a checkout.");
  if (!dev && import.meta.url.endsWith(".ts")) buildApp();
  // All state is in Postgres and jobs resume, so exiting, which stops the database, is a clean stop.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

  const dataDir = dataFolder();
  const { url, cluster } = await ownDatabase(dataDir);
  const address = await listeningAddress();
  Object.assign(process.env, {
    JIYAO_SECRET: await prepareDatabase(url, dataDir),
    DATABASE_URL: url,
    PGAPPNAME: SERVER_NAME,
    PORT: String(address.port),
    NEXT_TELEMETRY_DISABLED: "1",
  });
  await (dev ? startDevApp : startBuiltApp)(address);
  await untilHealthy(address);
  if (cluster) void keepRunning(cluster);
  if (cluster) console.log(t(`数据保存在 ${dataDir}`, `Data is kept in ${dataDir}`));
  console.log(t(`纪要已启动：${address.url}`, `Jiyao is running at ${address.url}`));
  return 0;
}
