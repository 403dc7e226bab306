import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** This file runs from cli/ or, bundled, from dist/: both are one level down. */
export const packageRoot = fileURLToPath(new URL("..", import.meta.url));

export const isCheckout = existsSync(join(packageRoot, "next.config.ts"));

export const isRoot = process.getuid?.() === 0;

/** Where this user's programs keep their data. */
export const dataHome = isRoot ? "/var/lib" : process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");

export function dataFolder(): string {
  const usual = isCheckout ? join(packageRoot, "data") : join(dataHome, "jiyao");
  return resolve(process.env.JIYAO_DATA_DIR || usual);
}
