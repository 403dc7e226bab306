import { createHash } from "node:crypto";
import { isRefusal } from "@/lib/language/phrase";
import { classify } from "./classify";
import { asRefusal, textOf } from "./containers";
import { isLitter, unpack } from "./containers/unpack";
import { LIMITS, pastLimit } from "./limits";
import { givenTwice, refuse } from "./refusals";
import { readLaidOut } from "./talk";
import type { Correction, InputFile, Reading, Source, TextFile } from "./types";

/** What the files read so far have used up. */
interface Batch {
  names: Set<string>;
  nameByHash: Map<string, string>;
  characters: number;
  unpackedBytes: number;
}

/** Reads a meeting's files in order. A bad file gets a refusal of its own, and the others still go in. */
export async function readSources(files: InputFile[]): Promise<Reading[]> {
  const batch: Batch = { names: new Set(), nameByHash: new Map(), characters: 0, unpackedBytes: 0 };
  const readings: Reading[] = [];
  for (const given of files.filter((file) => !isLitter(file.name))) {
    try {
      const inner = await unpack(given, LIMITS.unpackedBytes - batch.unpackedBytes);
      for (const file of inner ?? []) batch.unpackedBytes += file.bytes.length;
      for (const file of inner ?? [given]) readings.push(await readInto(batch, file));
    } catch (error) {
      readings.push(refused(given, error));
    }
  }
  return readings;
}

/** Reads one file that is not an archive, as a person's correction says if there is one. Throws a `Refusal`. */
export const readSource = (file: InputFile, correction: Correction = {}): Promise<Source> =>
  readWithin(LIMITS.characters, file, correction);

async function readWithin(characters: number, file: InputFile, correction: Correction): Promise<Source> {
  const text = await textOf(file);
  // Speech JSON is mostly timings, so it is measured only by the words taken out of it.
  if (text.length > characters && !/\.json$/i.test(file.name)) throw pastLimit("characters");
  if (!/[^\s\p{Cf}]/u.test(text)) throw refuse("empty");
  const source = classify(await withoutHtml({ name: file.name, text }).catch(asRefusal), correction);
  if (source.text.length > characters) throw pastLimit("characters");
  return source;
}

/** Editors write a document's tables in HTML. In a chat, HTML is what somebody typed, and stays. */
async function withoutHtml(file: TextFile): Promise<TextFile> {
  if (!/<table[\s>]/i.test(file.text)) return file;
  const talk = readLaidOut(file);
  if (talk?.sure && talk.source.kind === "chat") return file;
  return { ...file, text: (await import("./containers/html-tables")).withPipeTables(file.text) };
}

async function readInto(batch: Batch, given: InputFile): Promise<Reading> {
  if (batch.nameByHash.size >= LIMITS.files) return refused(given, pastLimit("files"));
  const hash = createHash("sha256").update(given.bytes).digest("hex");
  const first = batch.nameByHash.get(hash);
  if (first !== undefined) return refused(given, givenTwice(first));

  const file = { ...given, name: distinctName(given.name, batch.names) };
  try {
    const source = await readWithin(LIMITS.characters - batch.characters, file, {});
    batch.names.add(file.name);
    batch.nameByHash.set(hash, file.name);
    batch.characters += source.text.length;
    return { file, source };
  } catch (error) {
    return refused(given, error);
  }
}

/** `周报.md`, then `周报 (2).md`. */
export function distinctName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = name.replace(/(\.\w+)?$/, ` (${copy})$1`);
  return free;
}

const refused = (file: InputFile, error: unknown): Reading => ({
  file,
  refusal: (isRefusal(error) ? error : refuse("damaged")).phrase,
});
