import { execFileSync, spawnSync } from "node:child_process";
import { isRoot } from "../paths";

export interface Account {
  uid: number;
  gid: number;
}

/** Postgres refuses to run as root, so root runs it as another user. Anyone else runs it as themselves. */
export function postgresAccount(): Account | undefined {
  if (!isRoot) return undefined;
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string) => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
