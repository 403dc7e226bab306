import { dayOf } from "@/lib/language/days";
import { db, type Transaction } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { requireEditable } from "../documents/access";
import { pathOf } from "../documents/path";
import { touchDocument } from "../documents/store";
import { cancelRun } from "../runs/mutations";
import { lockLedger, refold } from "../tasks/mutations";

const inBin = (teamId: string) => ({ teamId, deletedAt: { not: null } });

export async function listBin(teamId: string) {
  const rows = await db().document.findMany({
    where: inBin(teamId),
    select: { id: true, title: true, day: true },
    orderBy: { deletedAt: "desc" },
  });
  return rows.map(({ id, title, day }) => ({ id, title, day: dayOf(day) }));
}

/** While minutes are in the bin, the ledger is as if they had never been published. */
async function setBinned(tx: Transaction, teamId: string, id: string, binned: boolean): Promise<void> {
  await touchDocument(tx, id);
  await lockLedger(tx, teamId);
  await tx.document.update({ where: { id }, data: { deletedAt: binned ? new Date() : null }, select: { id: true } });
  const events = await tx.taskEvent.updateManyAndReturn({
    where: { documentId: id, cause: "meeting" },
    data: { binned },
    select: { taskId: true },
  });
  await refold(
    tx,
    events.map(({ taskId }) => taskId),
  );
}

export async function moveToBin(viewer: Viewer, id: string): Promise<void> {
  const document = await requireEditable(viewer, id);
  await cancelRun(id);
  await db().$transaction(async (tx) => {
    await setBinned(tx, viewer.team.id, id, true);
    await audit(tx, viewer, ["把文档移入回收站", "Moved a document to the bin"], pathOf(document));
  });
}

export const restoreFromBin = (viewer: Viewer, id: string) =>
  db().$transaction(async (tx) => {
    const where = { id, ...inBin(viewer.team.id) };
    const document = (await tx.document.findFirst({ where, select: { id: true, kind: true } })) ?? refuseAccess();
    await setBinned(tx, viewer.team.id, id, false);
    await audit(tx, viewer, ["从回收站恢复了文档", "Restored a document from the bin"], pathOf(document));
  });

/** Erases those of the documents that are in the bin, with the tasks that nothing else speaks for. */
export const erase = (viewer: Viewer, ids: string[]) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    await lockLedger(tx, teamId);
    const document = { id: { in: ids }, ...inBin(teamId) };
    await tx.taskEvent.deleteMany({ where: { document, cause: "meeting" } });
    await tx.taskEvent.updateMany({ where: { document }, data: { evidence: [] } });
    await tx.task.deleteMany({ where: { teamId, mergedIntoId: null, events: { none: { opens: true } } } });
    const { count } = await tx.document.deleteMany({ where: document });
    if (count > 0) await audit(tx, viewer, [`彻底删除了 ${count} 份文档`, `Erased documents: ${count}`]);
  });
