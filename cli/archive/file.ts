import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { codeOf } from "../errors";

export const FORMAT = "jiyao-backup-1";

/**
 * A backup is gzipped JSON, one entry a line: the header, each table followed by its rows, sequences, jobs.
 * Values are in Postgres's text form, which every version reads.
 */
const entry = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal(FORMAT), version: z.string(), secret: z.string(), migrations: z.array(z.string()) }),
  z.object({ kind: z.literal("table"), name: z.string(), columns: z.array(z.string()) }),
  z.object({ kind: z.literal("row"), values: z.array(z.string().nullable()) }),
  z.object({ kind: z.literal("sequence"), name: z.string(), value: z.string() }),
  z.object({ kind: z.literal("job"), task: z.string(), payload: z.string(), runAt: z.string() }),
]);

export type Entry = z.infer<typeof entry>;

export const notABackup = (file: string) =>
  new Refusal(
    `${file} 不是纪要的备份文件，或者已损坏。数据没有改动。`,
    `${file} is not a Jiyao backup, or is damaged. Nothing was changed.`,
  );

/** The file appears only once it is whole, and only its owner can read it. */
export async function writeEntries(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* lines() {
    for await (const each of entries) yield `${JSON.stringify(each)}\n`;
  }
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Not `readline`, which on newer Node also breaks at U+2028, a character that JSON leaves as it is. */
async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let start = "";
  for await (const chunk of text) {
    const lines = chunk.split("\n");
    lines[0] = start + lines[0];
    start = lines.pop() ?? "";
    yield* lines;
  }
}

/** Gzip's checksum makes a cut or altered file fail before the last entry is past. */
export async function* readEntries(file: string): AsyncGenerator<Entry, void> {
  const text = createGunzip().setEncoding("utf8");
  const bytes = createReadStream(file).on("error", (error) => text.destroy(error));
  try {
    for await (const line of linesOf(bytes.pipe(text))) yield entry.parse(JSON.parse(line));
  } catch (error) {
    throw /^E[A-Z]+$/.test(codeOf(error)) ? error : notABackup(file);
  } finally {
    bytes.destroy();
  }
}
