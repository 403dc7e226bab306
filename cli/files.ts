import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { LIMITS } from "@/lib/sources/limits";
import type { InputFile } from "@/lib/sources/types";
import { WrongUsage } from "./words";

const isHidden = (name: string) => name.split("/").some((part) => part.startsWith("."));

/** A file past the limit is refused by its length alone, so it need not be held in memory. */
async function bytesOf(path: string): Promise<Uint8Array> {
  const { size } = await stat(path);
  return size > LIMITS.fileBytes ? new Uint8Array(LIMITS.fileBytes + 1) : readFile(path);
}

async function filesUnder(path: string): Promise<InputFile[]> {
  const found = await stat(path).catch(() => null);
  if (!found) throw new WrongUsage(`找不到 ${path}。`, `There is no file or folder ${path}.`);
  if (!found.isDirectory()) return [{ name: basename(path), bytes: await bytesOf(path) }];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(path, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((name) => !isHidden(name))
    .sort();
  const files: InputFile[] = [];
  for (const name of names) files.push({ name, bytes: await bytesOf(join(path, name)) });
  return files;
}

/** The files given, and those in the folders given, each named by its path from there. */
export const filesAt = async (paths: string[]): Promise<InputFile[]> =>
  (await Promise.all(paths.map(filesUnder))).flat();
