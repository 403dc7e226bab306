import type { Evidence } from "@/lib/document/items";
import { type Phrase, Refusal } from "@/lib/language/phrase";
import { db, fromColumn, toColumn } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import { refuseAccess } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";
import { LIMITS, pastLimit } from "@/lib/sources/limits";
import { distinctName } from "@/lib/sources/read";
import { givenTwice } from "@/lib/sources/refusals";
import type { Correction, InputFile, Source } from "@/lib/sources/types";
import { dropQuotes } from "../documents/quotes";
import { changeDocument, type Locked, outdateChapters } from "../documents/store";
import { namesakesIn } from "./authors";
import { readAside, rereadAside } from "./read-aside";
import { type SourceSummary, summarize } from "./summary";

export interface Refused {
  name: string;
  cause: Phrase;
}

interface Read {
  file: InputFile;
  source: Source;
}

const columnsOf = (source: Source) => ({
  kind: source.kind,
  characters: source.text.length,
  parsed: toColumn(source),
  summary: toColumn(summarize(source)),
});

/** The chapters that a report feeds. Any other source can change them all. */
const FED_BY_REPORTS = ["facts", "progress", "problems", "tasks", "members"];

export async function markOutdated(document: Locked, kinds: string[]): Promise<void> {
  const affected = Object.keys(document.draft.chapters).filter((chapter) =>
    kinds.some((kind) => kind !== "report" || FED_BY_REPORTS.includes(chapter)),
  );
  await outdateChapters(document, affected);
}

/** Stores what was read, and returns what was refused: one bad file keeps no other out. */
export async function storeSources(document: Locked, read: Read[]): Promise<Refused[]> {
  const { tx, id: documentId } = document;
  const held = await tx.source.findMany({
    where: { documentId },
    select: { name: true, hash: true, characters: true },
  });
  const namesakes = await namesakesIn(tx, documentId);
  const [refused, kinds]: [Refused[], string[]] = [[], []];
  for (const { file, source } of read) {
    const hash = sha256(file.bytes);
    const twin = held.find((other) => other.hash === hash)?.name;
    const characters = held.reduce((sum, other) => sum + other.characters, source.text.length);
    if (twin) {
      refused.push({ name: file.name, cause: givenTwice(twin).phrase });
    } else if (held.length >= LIMITS.files || characters > LIMITS.characters) {
      refused.push({ name: file.name, cause: pastLimit(held.length >= LIMITS.files ? "files" : "characters").phrase });
    } else {
      const name = distinctName(source.name, new Set(held.map((other) => other.name)));
      const data = { documentId, name, hash, bytes: new Uint8Array(file.bytes), ...columnsOf({ ...source, name }) };
      await tx.source.create({ data: { ...data, namesakes }, select: { id: true } });
      held.push(data);
      kinds.push(source.kind);
    }
  }
  await markOutdated(document, kinds);
  return refused;
}

/** The name is not enough: an earlier meeting's file may have had it too. */
const isFrom = ({ name, text }: Source, { source, quote }: Evidence) =>
  name === source && quote.split("\n").every((line) => text.includes(line.trim()));

/** The one way that sources leave a document. Their quotes go with them, but for those that a successor still holds. */
export async function replaceSources(
  document: Locked,
  which: Prisma.SourceWhereInput,
  read: Read[],
): Promise<Refused[]> {
  const where = { ...which, documentId: document.id };
  const rows = await document.tx.source.findMany({ where, select: { parsed: true } });
  const removed = rows.map(({ parsed }) => fromColumn<Source>(parsed));
  await document.tx.source.deleteMany({ where });
  await markOutdated(
    document,
    removed.map(({ kind }) => kind),
  );
  const isGone = (quote: Evidence) =>
    removed.some((source) => isFrom(source, quote)) && !read.some(({ source }) => isFrom(source, quote));
  if (removed.length > 0) await dropQuotes(document, isGone);
  return storeSources(document, read);
}

export async function readFiles(files: InputFile[]) {
  const readings = await readAside(files);
  return {
    read: readings.filter((reading) => "source" in reading),
    refused: readings.flatMap((r): Refused[] => ("refusal" in r ? [{ name: r.file.name, cause: r.refusal }] : [])),
  };
}

export async function addSources(documentId: string, files: InputFile[]): Promise<Refused[]> {
  const { read, refused } = await readFiles(files);
  return [...refused, ...(await changeDocument(documentId, (document) => storeSources(document, read)))];
}

export async function correctSource(documentId: string, name: string, correction: Correction): Promise<void> {
  const where = { documentId_name: { documentId, name } };
  const row = (await db().source.findUnique({ where, omit: { parsed: true } })) ?? refuseAccess();
  const source = await rereadAside({ name, bytes: row.bytes }, correction);
  if (correction.from && correction.to && correction.from > correction.to)
    throw new Refusal("开始日期晚于结束日期。", "The first day is after the last.");
  // A chat that was cut to some days still offers all of them.
  const days = [...new Set([...fromColumn<SourceSummary>(row.summary).days, ...summarize(source).days])].sort();
  const data = {
    ...columnsOf(source),
    summary: toColumn({ ...summarize(source), days }),
    correction: toColumn(correction),
  };
  await changeDocument(documentId, async (document) => {
    // An author is chosen from the roster as it is now.
    const reassigned = correction.author !== fromColumn<Correction>(row.correction).author;
    const namesakes = reassigned ? await namesakesIn(document.tx, documentId) : undefined;
    await document.tx.source.update({ where, data: { ...data, namesakes }, select: { id: true } });
    await markOutdated(document, [row.kind, source.kind]);
  });
}

export const removeSource = (documentId: string, name: string) =>
  changeDocument(documentId, async (document) => void (await replaceSources(document, { name }, [])));
