import { dateOf } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { distinctQuotes } from "@/lib/pipeline/evidence";
import { stronger } from "@/lib/pipeline/ledger/entries";
import { differences } from "@/lib/pipeline/ledger/fold";
import { db, type Transaction, toColumn } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { dayOfNextEvent, lockLedger, refold } from "./mutations";
import { findTask } from "./queries";
import { eventOf } from "./rows";

/** A meeting that had both tasks keeps one event for the two, with all their evidence. */
async function joinMeetingEvents(tx: Transaction, goneId: string, keptId: string): Promise<void> {
  const of = async (taskId: string) =>
    (await tx.taskEvent.findMany({ where: { taskId, cause: "meeting" } })).map(eventOf);
  const others = await of(goneId);
  for (const own of await of(keptId)) {
    const other = others.find(({ documentId }) => documentId === own.documentId);
    if (!other) continue;
    const [stays, goes] = stronger(own, other) === own ? [own, other] : [other, own];
    const evidence = toColumn(distinctQuotes([...stays.evidence, ...goes.evidence]));
    await tx.taskEvent.update({ where: { id: stays.id }, data: { evidence } });
    await tx.taskEvent.delete({ where: { id: goes.id } });
  }
}

async function isBelow(tx: Transaction, id: string, ancestorId: string): Promise<boolean> {
  const { parentId } = await tx.task.findUniqueOrThrow({ where: { id }, select: { parentId: true } });
  return parentId !== null && (parentId === ancestorId || isBelow(tx, parentId, ancestorId));
}

/** One task takes over the other's history and subtasks, and otherwise stays as it is. */
export const mergeTasks = (viewer: Viewer, goneId: string, keptId: string) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    await lockLedger(tx, teamId);
    const [gone, kept] = [await findTask(teamId, goneId, tx), await findTask(teamId, keptId, tx)];
    if (!gone || !kept) return refuseAccess();
    if (gone.id === kept.id || (await isBelow(tx, kept.id, gone.id)))
      throw new Refusal("任务不能并入它自己或它的子任务。", "A task can't be merged into itself or its subtask.");
    if (await tx.task.count({ where: { id: gone.id, NOT: { idea: null, part: null } } }))
      throw new Refusal(
        "秘书正在跟进这项任务，请把另一项并入它。",
        "The secretary follows this task. Merge the other one into it.",
      );
    await joinMeetingEvents(tx, gone.id, kept.id);
    await tx.taskEvent.updateMany({ where: { taskId: gone.id }, data: { taskId: kept.id } });
    await tx.task.updateMany({ where: { parentId: gone.id }, data: { parentId: kept.id } });
    const aliases = { OR: [{ id: gone.id }, { mergedIntoId: gone.id }] };
    await tx.task.updateMany({ where: aliases, data: { mergedIntoId: kept.id } });
    await refold(tx, [kept.id]);
    const joined = (await findTask(teamId, kept.id, tx)) ?? refuseAccess();
    await tx.taskEvent.create({
      data: {
        ...{ taskId: kept.id, cause: "merge", actor: viewer.name, note: gone.title },
        ...{ day: dateOf(await dayOfNextEvent(tx, teamId, joined)), change: toColumn(differences(joined, kept)) },
      },
    });
    await refold(tx, [gone.id, kept.id]);
    await audit(tx, viewer, ["合并了任务", "Merged two tasks"], `/tasks/${kept.id}`);
    return kept.id;
  });
