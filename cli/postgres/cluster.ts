import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { codeOf } from "../errors";
import { freePort } from "../port";
import { type Programs, programsFor } from "./programs";

export interface Cluster {
  url: string;
  /** Starts the server again, on the same port, if it has died. */
  revive(): Promise<void>;
  /** Synchronous, so that it can run as the process exits. */
  stop(): void;
}

const STARTING_OR_STOPPING = "57P03";
const TOO_MANY_CONNECTIONS = "53300";

const SETTINGS = [
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  "timezone=UTC",
  "jit=off",
  "log_checkpoints=off",
  // A failed statement and its details would put meeting text in the log.
  "log_min_error_statement=panic",
  "log_error_verbosity=terse",
];

const pidFile = (folder: string) => join(folder, "cluster", "postmaster.pid");

/** Throws when the folder may not be read, which is not the same as empty. */
export const hasCluster = (folder: string) => Boolean(statSync(join(folder, "cluster"), { throwIfNoEntry: false }));

function urlOf(folder: string, port: number): string {
  return `postgresql://jiyao:${readFileSync(join(folder, "password"), "utf8")}@127.0.0.1:${port}/postgres`;
}

/** The address of the folder's server, if one answers. Its pid proves nothing: after a reboot it is another's. */
export async function runningUrl(folder: string): Promise<string | undefined> {
  const port = existsSync(pidFile(folder)) && Number(readFileSync(pidFile(folder), "utf8").split("\n")[3]);
  if (!port) return undefined;
  const url = urlOf(folder, port);
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 30_000 });
  try {
    await client.on("error", () => client.end()).connect();
    return url;
  } catch (error) {
    if (codeOf(error) === TOO_MANY_CONNECTIONS) return url;
    if (codeOf(error) !== STARTING_OR_STOPPING) return undefined;
  } finally {
    await client.end();
  }
  await sleep(100);
  return runningUrl(folder);
}

/** Made under another name first, so that an interrupted first start leaves no half cluster. */
function create(folder: string, { run, path }: Programs): void {
  rmSync(join(folder, "partial"), { recursive: true, force: true });
  writeFileSync(join(folder, "password"), randomBytes(24).toString("hex"));
  run("initdb", [
    `--pgdata=${path("partial")}`,
    `--pwfile=${path("password")}`,
    "--username=jiyao",
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    `--locale=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
  ]);
  renameSync(join(folder, "partial"), join(folder, "cluster"));
}

/** Starts the private server in `folder`, or takes over one left running. The caller must have the folder to itself. */
export async function startCluster(folder: string): Promise<Cluster> {
  const programs = programsFor(folder);
  if (!hasCluster(folder)) create(folder, programs);

  function start(port: number): string {
    rmSync(pidFile(folder), { force: true });
    const options = [...SETTINGS, `port=${port}`].map((setting) => `-c ${setting}`).join(" ");
    programs.run("pg_ctl", ["start", "--silent", "--options", options]);
    return urlOf(folder, port);
  }

  const url = (await runningUrl(folder)) ?? start(await freePort());
  return {
    url,
    async revive() {
      if (await runningUrl(folder)) return;
      // Someone may be restarting it by hand.
      await sleep(1000);
      if (!(await runningUrl(folder))) start(await freePort(Number(new URL(url).port)));
    },
    stop() {
      if (existsSync(pidFile(folder))) programs.run("pg_ctl", ["stop", "--silent", "--mode=fast"]);
    },
  };
}
