import { LIMITS, pastLimit } from "../limits";
import { refuse } from "../refusals";
import type { InputFile } from "../types";
import { asRefusal } from ".";
import { formatOf } from "./format";

/** What systems and editors leave beside people's files. */
export const isLitter = (name: string): boolean =>
  /(^|\/)(__MACOSX\/|\.git\/|\._|~\$|\.~lock\.|(\.DS_Store|\.gitkeep|Thumbs\.db|desktop\.ini)$)/i.test(name);

/** A chat's export comes with its pictures and voice messages, which nobody expects to be read. */
const isMedia = (name: string): boolean =>
  name.endsWith(".dat") || ["image", "recording"].includes(formatOf({ name, bytes: new Uint8Array() }));

/** An archive may hold `..` or absolute paths; a name built from one must not. */
const innerPath = (name: string): string =>
  name
    .split("/")
    .filter((part) => !/^\.*$/.test(part))
    .join("/");

/** The files in an archive, named `x.zip/inner`, or null for any other file. `room` is how many bytes they may take. */
export async function unpack(file: InputFile, room: number): Promise<InputFile[] | null> {
  if (formatOf(file) !== "zip") return null;
  if (file.bytes.length > LIMITS.fileBytes) throw pastLimit("fileBytes");
  const { listZip, packageOf } = await import("./zip");
  const all = await listZip(file.bytes).catch(asRefusal);
  if (packageOf(all) !== "archive") return null;

  const entries = all.filter((entry) => !isLitter(entry.name) && !isMedia(entry.name));
  if (entries.length === 0) throw refuse("onlyMedia");
  if (entries.length > LIMITS.files) throw pastLimit("files");
  if (entries.reduce((sum, entry) => sum + entry.size, 0) > room) throw pastLimit("unpackedBytes");
  const files = entries.map(async ({ name, read }) => ({
    name: `${file.name}/${innerPath(name)}`,
    bytes: await read(),
  }));
  return Promise.all(files).catch(asRefusal);
}
