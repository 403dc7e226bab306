import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { isRoot } from "../paths";

export interface Account {
  uid: number;
  gid: number;
}

/**
 * Postgres refuses to run as root, so root runs it as the folder's owner, first giving away a folder of its own.
 * Another user's folder stays theirs: `sudo jiyao backup` must not lock them out. Anyone else runs it as themselves.
 */
export function accountFor(folder: string): Account | undefined {
  if (!isRoot) return undefined;
  if (statSync(folder).uid === 0) {
    const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
    execFileSync("chown", ["-R", name, folder]);
    execFileSync("chgrp", ["-R", execFileSync("id", ["-g", name], { encoding: "utf8" }).trim(), folder]);
  }
  const { uid, gid } = statSync(folder);
  return { uid, gid };
}
