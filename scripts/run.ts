import { spawnSync } from "node:child_process";

/** Runs a tool, its output on standard error so that ours stays clean. Says whether it succeeded. */
export function succeeds(command: string, args: string[], env: Record<string, string> = {}): boolean {
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/** Runs a tool, and ends this script if it fails. */
export function run(command: string, args: string[], env: Record<string, string> = {}): void {
  if (succeeds(command, args, env)) return;
  console.error(`Failed: ${command} ${args.join(" ")}`);
  process.exit(1);
}
