import type { TaskChange } from "@/lib/pipeline/ledger/fold";
import { OWNER_STATES } from "@/lib/pipeline/ledger/states";
import { db, type Transaction } from "@/lib/platform/db";
import { can, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { lockLedger, recordEvent, refold } from "./mutations";
import { findTask } from "./queries";
import { eventOf, type Task } from "./rows";

const ONE_SITTING_MS = 60_000;

/** A member says how their own task is going. Rewording, reassigning and cancelling are for editors. */
function mayUpdate(viewer: Viewer, task: Task, { state, ...rest }: TaskChange): boolean {
  if (can(viewer, "edit")) return true;
  const isTheirs = viewer.member !== null && task.owners.includes(viewer.member.name) && task.state !== "cancelled";
  return isTheirs && Object.keys(rest).length === 0 && (!state || OWNER_STATES.includes(state));
}

/** Takes back what this person changed a moment ago, so that a date picked twice is not postponed twice. */
async function takeBackRecent(tx: Transaction, taskId: string, actor: string): Promise<TaskChange | null> {
  const row = await tx.taskEvent.findFirst({ where: { taskId }, orderBy: { id: "desc" } });
  if (!row) return null;
  const { id, cause, opens, note, change, at } = eventOf(row);
  const isRecent = cause === "person" && row.actor === actor && Date.now() - at.getTime() < ONE_SITTING_MS;
  if (!isRecent || opens || note || change.state) return null;
  await tx.taskEvent.delete({ where: { id } });
  await refold(tx, [taskId]);
  return change;
}

export const updateTask = (viewer: Viewer, id: string, change: TaskChange, note = "") =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    await lockLedger(tx, teamId);
    const task = await findTask(teamId, id, tx);
    if (!task || !mayUpdate(viewer, task, change)) return refuseAccess();
    const recent =
      can(viewer, "edit") && !note && !change.state ? await takeBackRecent(tx, task.id, viewer.name) : null;
    if (!recent) await audit(tx, viewer, ["更新了任务", "Updated a task"], `/tasks/${task.id}`);
    const event = { cause: "person", actor: viewer.name, note, change: { ...recent, ...change } } as const;
    return recordEvent(tx, teamId, task.id, event);
  });
