import { addDays, dateOf, dayIn } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { isOverdue, stepsOf } from "@/lib/pipeline/ledger/fold";
import { isOpen, OPEN_STATES, type TaskState } from "@/lib/pipeline/ledger/states";
import { db } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { lockLedger, recordEvent } from "../tasks/mutations";
import { findHistories, findTask } from "../tasks/queries";
import { ownerOf } from "./link";

/** A finished task stays this long, so that a slip of the finger can be undone. */
const DONE_SHOWN_DAYS = 7;

/** Only the tasks themselves and the owner's own notes: no quote, feedback or other person's word. */
export async function ownTasks(token: string) {
  const owner = await ownerOf(token);
  if (!owner) return null;
  const today = dayIn(owner.team.timeZone);
  const recent = { gte: dateOf(addDays(today, -DONE_SHOWN_DAYS)) };
  const found = await findHistories(owner.teamId, {
    owners: { has: owner.name },
    OR: [{ state: { in: [...OPEN_STATES] } }, { state: "done", changedOn: recent }],
  });
  const tasks = found.map(({ id, title, goal, owners, priority, due, state, events }) => ({
    ...{ id, title, goal, priority, due, state },
    others: owners.filter((name) => name !== owner.name),
    overdue: isOverdue({ state, due }, today),
    notes: stepsOf(events).flatMap(({ event: { id, day, cause, actor, note } }) =>
      cause === "link" && actor === owner.name && note ? [{ id, day, note }] : [],
    ),
  }));
  const rank = ({ priority, due }: (typeof tasks)[number]) => `${priority ?? "P9"} ${due ?? "9"}`;
  return { name: owner.name, team: owner.team.name, tasks: tasks.sort((a, b) => rank(a).localeCompare(rank(b))) };
}

export type OwnTask = NonNullable<Awaited<ReturnType<typeof ownTasks>>>["tasks"][number];

export async function updateOwnTask(update: { token: string; id: string; state?: TaskState; note: string }) {
  const owner = await ownerOf(update.token);
  if (!owner)
    throw new Refusal("链接已失效，请使用最新一封邮件里的链接。", "The link has expired. Use your latest mail's.");
  await db().$transaction(async (tx) => {
    await lockLedger(tx, owner.teamId);
    const task = await findTask(owner.teamId, update.id, tx);
    if (!task?.owners.includes(owner.name) || !(isOpen(task.state) || task.state === "done")) return refuseAccess();
    const { state, note } = update;
    await recordEvent(tx, owner.teamId, task.id, { cause: "link", actor: owner.name, change: { state }, note });
    await audit(tx, owner, ["通过邮件链接更新了任务", "Updated a task from a mail's link"], `/tasks/${task.id}`);
  });
}
