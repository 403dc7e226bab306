// Installs the locked packages where some are missing. Plain JavaScript, because it runs before tsx is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const isStale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (isStale) {
  const command = existsSync("node_modules") ? "install" : "ci";
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` leaves in the environment.
  const flags = ["--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false", `--prefix=${process.cwd()}`];
  console.error("Installing packages…");
  process.exit(spawnSync("npm", [command, ...flags], { stdio: ["ignore", 2, 2] }).status ?? 1);
}
