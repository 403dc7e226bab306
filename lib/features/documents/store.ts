import { titleOf } from "@/lib/document/derive";
import type { Draft } from "@/lib/document/draft";
import { applyEdits, type Change, type Edit } from "@/lib/document/edits";
import { inherit } from "@/lib/document/inherit";
import { lapsedReviews } from "@/lib/document/review";
import { type Day, dateOf, isDay } from "@/lib/language/days";
import { announce } from "@/lib/platform/changes";
import { db, EMPTY_COLUMN, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";

/** A document's generated items and its people's edits. */
export interface Stored {
  draft: Draft;
  edits: Edit[];
}

/** A document under its row's lock. */
export interface Locked extends Stored {
  tx: Transaction;
  id: string;
  revision: number;
  proposal: Draft | null;
}

export const contentOf = ({ draft, edits }: Stored) => applyEdits(draft, edits);

export const createDocument = (
  tx: Transaction,
  { draft, day, ...rest }: { teamId: string; kind: string; day: Day; draft: Draft; authorId?: string },
) => tx.document.create({ data: { ...rest, title: titleOf(draft), day: dateOf(day), draft: toColumn(draft) } });

export const EDITS = { omit: { documentId: true } } as const;

export async function readDocument(id: string): Promise<Stored> {
  const { draft, edits } = await db().document.findUniqueOrThrow({
    where: { id },
    select: { draft: true, edits: EDITS },
  });
  return { draft: fromColumn<Draft>(draft), edits: edits as Edit[] };
}

/** Raises the revision, which takes the row's lock, and tells the document's watchers on commit. */
export async function touchDocument(tx: Transaction, id: string): Promise<number> {
  const data = { revision: { increment: 1 } };
  const { revision } = await tx.document.update({ where: { id }, data, select: { revision: true } });
  await announce(tx, id);
  return revision;
}

/** Every change to a document goes through here, one at a time. The caller has checked access. */
export async function changeDocumentIn<T>(tx: Transaction, id: string, change: (document: Locked) => Promise<T>) {
  const revision = await touchDocument(tx, id);
  const row = await tx.document.findUniqueOrThrow({
    where: { id },
    select: { draft: true, proposal: true, edits: EDITS },
  });
  const [draft, proposal] = [fromColumn<Draft>(row.draft), fromColumn<Draft | null>(row.proposal)];
  const document = { tx, id, revision, draft, proposal, edits: row.edits as Edit[] };
  const listed = listingOf(document);
  const result = await change(document);
  const listing = listingOf(document);
  if (JSON.stringify(listing) !== JSON.stringify(listed))
    await tx.document.update({ where: { id }, data: listing, select: { id: true } });
  return result;
}

/** The same, in a transaction of its own. */
export const changeDocument = <T>(id: string, change: (document: Locked) => Promise<T>): Promise<T> =>
  db().$transaction((tx) => changeDocumentIn(tx, id, change));

function listingOf(document: Stored) {
  const content = contentOf(document);
  const day = content.items.find(({ kind }) => kind === "facts")?.fields.date ?? "";
  return { title: titleOf(content), day: isDay(day) ? dateOf(day) : undefined };
}

export async function writeDraft(document: Locked, draft: Draft): Promise<void> {
  document.draft = draft;
  const data = { draft: toColumn(draft), draftRevision: document.revision };
  await document.tx.document.update({ where: { id: document.id }, data, select: { id: true } });
}

export async function writeProposal(document: Locked, proposal: Draft | null): Promise<void> {
  document.proposal = proposal;
  const data = { proposal: proposal ? toColumn(proposal) : EMPTY_COLUMN, draftRevision: document.revision };
  await document.tx.document.update({ where: { id: document.id }, data, select: { id: true } });
}

/** Puts newly generated items in place of the old, keeping every edit. */
export async function replaceDraft(document: Locked, next: Draft): Promise<void> {
  const before = contentOf(document);
  await writeDraft(document, inherit(document.draft, next, document.edits));
  await writeEdits(document, lapsedReviews(before, contentOf(document)), "");
}

export async function outdateChapters({ tx, id }: Locked, chapters: string[]): Promise<void> {
  if (chapters.length > 0)
    await tx.document.update({ where: { id }, data: { outdated: { push: chapters } }, select: { id: true } });
}

export async function writeEdits(document: Locked, changes: Change[], editor: string): Promise<void> {
  for (const { itemId, field, value } of changes) {
    const key = { documentId: document.id, itemId, field };
    const saved = { value, version: document.revision, editor };
    await document.tx.edit.upsert({
      where: { documentId_itemId_field: key },
      create: { ...key, ...saved },
      update: saved,
    });
    const others = document.edits.filter((edit) => edit.itemId !== itemId || edit.field !== field);
    document.edits = [...others, { itemId, field, ...saved }];
  }
}
