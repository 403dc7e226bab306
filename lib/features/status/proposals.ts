import { dateOf } from "@/lib/language/days";
import type { Period } from "@/lib/pipeline/reports/weeks";
import type { Proposal, Result } from "@/lib/pipeline/status/run";
import { db, fromColumn, type Transaction } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { raise, resolve } from "../inbox/mutations";
import { lockLedger, recordEvent } from "../tasks/mutations";
import { findTasks } from "../tasks/queries";

export async function raiseProposals(
  tx: Transaction,
  teamId: string,
  documentId: string,
  { to }: Period,
  results: Result[],
) {
  // What was said in a past period must not undo what has happened since.
  const movedOn = await findTasks(teamId, { changedOn: { gt: dateOf(to) } }, tx);
  for (const { unit, proposal } of results) {
    if (!proposal || movedOn.some(({ id }) => id === proposal.taskId)) continue;
    const { key, who, mailed, taskId } = proposal;
    const [zh, en] = mailed ? ["邮件", "mail"] : ["周报", "report"];
    const title = [`${who}的${zh}：${unit.task.title}`, `${who}'s ${en}: ${unit.task.title}`] as const;
    const item = { teamId, key, kind: "claim", title, link: `/tasks/${taskId}`, data: proposal, documentId };
    // One that an earlier report raised moves to this one, since that report may be in the bin.
    if (!(await raise(tx, item))) await tx.inboxItem.updateMany({ where: { teamId, key }, data: { documentId } });
  }
}

/** The only way from a mail into the ledger. */
export const acceptProposal = (viewer: Viewer, key: string) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    const item = (await tx.inboxItem.findFirst({ where: { teamId, key, kind: "claim" } })) ?? refuseAccess();
    const { taskId, state, note, who, mailed } = fromColumn<Proposal>(item.data);
    await lockLedger(tx, teamId);
    if (!(await resolve(tx, teamId, key))) return;
    await recordEvent(tx, teamId, taskId, { cause: mailed ? "mail" : "person", actor: who, change: { state }, note });
    await audit(tx, viewer, [`采纳了${who}对任务的更新`, `Accepted ${who}'s update of a task`], `/tasks/${taskId}`);
  });
