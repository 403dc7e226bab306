import { buffer } from "node:stream/consumers";
import { fromBufferPromise } from "yauzl";
import { LIMITS, pastLimit } from "../limits";
import { refuse } from "../refusals";
import { decodeText } from "./decode";

export interface ZipEntry {
  name: string;
  size: number;
  /** Fails at the first byte past `size`, so a size that lies can't be used to fill memory. */
  read(): Promise<Uint8Array>;
}

/** Enough for a chat's export with all its pictures. */
const MOST_ENTRIES = 10_000;

/** The files of an archive, with nothing unpacked yet. */
export async function listZip(bytes: Uint8Array): Promise<ZipEntry[]> {
  const zip = await fromBufferPromise(Buffer.from(bytes), { decodeStrings: false });
  if (zip.entryCount > MOST_ENTRIES) throw pastLimit("files");
  const entries = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw refuse("locked");
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.unpackedBytes) {
    throw pastLimit("unpackedBytes");
  }
  // WeChat writes UTF-8 names without saying so and Windows writes GBK, so names are decoded as any text is.
  const names = decodeText(Buffer.concat(entries.flatMap((entry) => [entry.fileNameRaw, Buffer.from("\n")]))).split(
    "\n",
  );
  return entries
    .map((entry, i) => ({
      name: (names[i] ?? "").replaceAll("\\", "/"),
      size: entry.uncompressedSize,
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    }))
    .filter((entry) => !entry.name.endsWith("/"));
}

/** Word and Excel files are zips too, as are documents that we can't read. */
export function packageOf(entries: ZipEntry[]): "docx" | "xlsx" | "other" | "archive" {
  const holds = (part: RegExp) => entries.some((entry) => part.test(entry.name));
  if (holds(/^word\/document\d*\.xml$/)) return "docx";
  if (holds(/^xl\/workbook\.xml$/)) return "xlsx";
  return holds(/^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/) ? "other" : "archive";
}
