import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@/lib/language/phrase";
import { accountFor } from "./account";
import { findBinaries } from "./binaries";

export interface Programs {
  /** How Postgres's own programs name a file in the folder. */
  path(name: string): string;
  run(program: "initdb" | "pg_ctl", args: string[]): void;
}

/** Runs Postgres's programs on `folder/cluster`: the right version, as the right user, logging to `folder/log`. */
export function programsFor(folder: string): Programs {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const account = accountFor(folder);
  const versionFile = join(folder, "cluster", "PG_VERSION");
  const bin = findBinaries(account, existsSync(versionFile) ? Number(readFileSync(versionFile, "utf8")) : undefined);

  // The other user can't enter a private parent such as /root, but can follow a descriptor that it inherits.
  const base = account && process.platform === "linux" ? "/proc/self/fd/3" : folder;
  const path = (name: string) => join(base, name);
  const log = join(folder, "log");

  function run(program: string, args: string[]): void {
    const [output, directory] = [openSync(log, "a", 0o600), openSync(folder, "r")];
    const { status, error } = spawnSync(join(bin, program), args, {
      ...account,
      cwd: "/",
      env: { NODE_ENV: process.env.NODE_ENV, PATH: process.env.PATH, LC_ALL: "C", PGDATA: path("cluster") },
      stdio: ["ignore", output, output, directory],
    });
    [output, directory].forEach(closeSync);
    if (status === 0) return;
    const cause = error?.message ?? readFileSync(log, "utf8").trim().split("\n").slice(-8).join("\n");
    throw new Refusal(`内置数据库出错（${log}）：\n${cause}`, `The embedded database failed (${log}):\n${cause}`);
  }
  return { path, run };
}
