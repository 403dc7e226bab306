import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "@/cli/paths";
import { freePort } from "@/cli/port";
import { runningUrl, startCluster } from "@/cli/postgres/cluster";

type Env = Record<string, string>;
export type App = Awaited<ReturnType<typeof startApp>>;

/** Runs the built command, untouched by the developer's own settings. */
function launch(args: string[], env: Env) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(JIYAO_|DATABASE_URL$|PORT$)/.test(name));
  const child = spawn(process.execPath, [join(packageRoot, "dist/main.js"), ...args], {
    env: { ...Object.fromEntries(inherited), NODE_ENV: "production", LC_ALL: "C.UTF-8", ...env },
  });
  const run = { child, output: "", ended: once(child, "close") };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      run.output += text;
    });
  }
  const stop = () => child.kill();
  process.on("exit", stop);
  child.on("exit", () => process.off("exit", stop));
  return run;
}

/** Runs a `jiyao` command to its end. */
export async function jiyao(args: string[], env: Env = {}) {
  const run = launch(args, env);
  const [status] = await run.ended;
  return { status, output: run.output };
}

async function serve(env: Env) {
  const run = launch(["serve"], env);
  await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => run.output.includes("Jiyao is running at") && resolve(undefined));
    run.ended.then(() => reject(new Error(`Jiyao did not start:\n${run.output}`)));
  });
  return run;
}

/** Starts the production build (`npm run build`) on a free port, with a data folder of its own unless `env` names one. */
export async function startApp({ env = {} }: { env?: Env } = {}) {
  const dataDir = env.JIYAO_DATA_DIR ?? mkdtempSync(join(tmpdir(), "jiyao-app-"));
  const settings = { PORT: String(await freePort()), JIYAO_DATA_DIR: dataDir, ...env };
  const cluster = join(dataDir, "postgres");
  const databaseUrl = async () => env.DATABASE_URL ?? (await runningUrl(cluster)) ?? "";
  let run = await serve(settings);
  let earlierOutput = "";

  async function end(signal: NodeJS.Signals) {
    run.child.kill(signal);
    const [status] = await run.ended;
    return status;
  }

  const app = {
    url: `http://127.0.0.1:${settings.PORT}`,
    /** The link that makes the first account; "" when there already is one. */
    setupLink: run.output.match(/http\S+\/join\/[\w.~%-]+/)?.[0] ?? "",
    databaseUrl: await databaseUrl(),
    dataDir,
    pid: () => run.child.pid,
    output: () => earlierOutput + run.output,
    /** `kill -9` by default, which leaves Postgres running. The data stays. Gives the exit status. */
    kill: (signal: NodeJS.Signals = "SIGKILL") => end(signal),
    /** Starts again on the same port and data, after a clean stop if it is still running. */
    async restart(changes: Env = {}) {
      await end("SIGTERM");
      earlierOutput += run.output;
      run = await serve({ ...settings, ...changes });
      app.databaseUrl = await databaseUrl();
    },
    /** Stops everything, and removes the data folder unless `env` named it. */
    async stop() {
      await end("SIGTERM");
      if (await runningUrl(cluster)) (await startCluster(cluster)).stop();
      if (!env.JIYAO_DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
  return app;
}
