import type { Edited } from "@/lib/document/edits";
import { wordsOf } from "@/lib/document/items";
import { privateFlagsOf } from "@/lib/document/review";
import { Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { pathOf } from "../documents/path";
import { changeDocument, contentOf, readDocument, writeEdits } from "../documents/store";
import { publishVersion } from "../documents/versions";
import { notifyOfMinutes } from "../notices/notify";
import { lockLedger } from "../tasks/mutations";
import { reconcile } from "./reconcile";
import { writeLedger } from "./write-ledger";

async function requireMeeting(tx: Transaction, teamId: string, id: string) {
  const meeting = await tx.document.findFirst({
    where: { id, teamId, kind: "minutes", deletedAt: null },
    select: { id: true, kind: true, teamId: true, day: true, createdAt: true },
  });
  return meeting ?? refuseAccess();
}

function requireFit({ items }: Edited): void {
  if (items.length === 0)
    throw new Refusal("纪要还没有内容，请先生成。", "These minutes are empty. Generate them first.");
  // From the ledger, a task's words go on to members' pages, mail and later meetings.
  const doubted = items.find((item) => privateFlagsOf(item).length > 0);
  if (!doubted) return;
  const name = wordsOf(doubted);
  throw new Refusal(
    `“${name}”可能含有批评、健康或家庭情况。请修改它，或在待确认列表里点“没问题”，再发布。`,
    `“${name}” may hold criticism, or a health or family detail. Change it, or mark it as fine in the review list, then publish.`,
  );
}

export const previewLedger = async (teamId: string, id: string) =>
  reconcile(db(), await requireMeeting(db(), teamId, id), await readDocument(id));

/** Freezes a version and writes its tasks to the ledger, all or nothing. Returns the version's number. */
export async function publishMeeting(viewer: Viewer, id: string, seenRevision: number): Promise<number> {
  await requireMeeting(db(), viewer.team.id, id);
  return changeDocument(id, async (document) => {
    const { tx } = document;
    const meeting = await requireMeeting(tx, viewer.team.id, id);
    requireFit(contentOf(document));
    await lockLedger(tx, meeting.teamId);
    await writeEdits(document, (await reconcile(tx, meeting, document)).changes, viewer.name);
    const version = await publishVersion(document, viewer.name, seenRevision);
    await writeLedger(tx, meeting, document, viewer.name);
    await audit(tx, viewer, [`发布了纪要第 ${version} 版`, `Published version ${version} of minutes`], pathOf(meeting));
    await notifyOfMinutes(tx, meeting, document, version, viewer);
    return version;
  });
}
