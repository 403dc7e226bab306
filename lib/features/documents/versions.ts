import type { Draft } from "@/lib/document/draft";
import type { Edit } from "@/lib/document/edits";
import { Refusal } from "@/lib/language/phrase";
import { db, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import type { VersionCause } from "@/lib/platform/generated/client";
import { refuseAccess } from "@/lib/platform/permissions";
import { changeDocument, type Locked, type Stored, writeDraft, writeEdits, writeProposal } from "./store";

export async function requireNoRun({ tx, id }: Locked): Promise<void> {
  if ((await tx.run.count({ where: { documentId: id, state: "running" } })) > 0)
    throw new Refusal("还在生成，请等它完成或先取消。", "It is still being written. Wait for it, or cancel it.");
}

export async function keepVersion({ tx, id, draft, edits }: Locked, cause: VersionCause, editor: string) {
  const number = (await tx.version.count({ where: { documentId: id } })) + 1;
  await tx.version.create({
    data: { documentId: id, number, cause, editor, draft: toColumn(draft), edits: toColumn(edits) },
    select: { number: true },
  });
  return number;
}

/**
 * Freezes the document as the version that members see, and returns its number.
 * `seenRevision` is what the publisher had on screen: nothing goes out that they did not see.
 */
export async function publishVersion(document: Locked, editor: string, seenRevision?: number): Promise<number> {
  const { tx, id, revision } = document;
  if (seenRevision !== undefined && seenRevision !== revision - 1)
    throw new Refusal("文档刚刚有新的改动，请核对后再发布。", "The document just changed. Look it over, then publish.");
  await requireNoRun(document);
  const published = await keepVersion(document, "published", editor);
  await tx.document.update({ where: { id }, data: { published }, select: { id: true } });
  return published;
}

export async function readVersion(documentId: string, number: number, tx: Transaction = db()): Promise<Stored> {
  const version = await tx.version.findUnique({ where: { documentId_number: { documentId, number } } });
  return version
    ? { draft: fromColumn<Draft>(version.draft), edits: fromColumn<Edit[]>(version.edits) }
    : refuseAccess();
}

export const listVersions = (documentId: string) =>
  db().version.findMany({
    where: { documentId },
    select: { number: true, cause: true, editor: true, createdAt: true },
    orderBy: { number: "desc" },
  });

/** What stood before is kept as a version too, so a restore can be undone. */
export const restoreVersion = (id: string, number: number, editor: string) =>
  changeDocument(id, async (document) => {
    const version = await readVersion(id, number, document.tx);
    await requireNoRun(document);
    await keepVersion(document, "restored", editor);
    await writeProposal(document, null);
    await writeDraft(document, version.draft);
    await document.tx.edit.deleteMany({ where: { documentId: id } });
    document.edits = [];
    await writeEdits(document, version.edits, editor);
  });
