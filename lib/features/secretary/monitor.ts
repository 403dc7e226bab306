import { isOpen, OPEN_STATES } from "@/lib/pipeline/ledger/states";
import { db } from "@/lib/platform/db";
import { wakeIdea } from "../tasks/mutations";
import { followAcceptance } from "./acceptance";
import { stopAgent } from "./agent-work";
import { closeDecision, type Decision, decisionsOf } from "./decisions";
import { changeIdea, findIdea, type LockedIdea, type Part, partsOf } from "./ideas";
import { progress } from "./progress";

/** An idea that a person closed asks nothing more. Cancelling it cancels its open subtasks too. */
async function windUp(locked: LockedIdea, parts: Part[], open: Decision[]): Promise<void> {
  for (const { id } of open) await closeDecision(locked, id);
  for (const part of parts.filter(({ task }) => isOpen(task.state))) {
    await stopAgent(locked, part);
    if (locked.idea.task.state === "cancelled") await locked.move(part.id, { state: "cancelled" });
  }
}

async function advanceLocked(locked: LockedIdea): Promise<void> {
  const { tx, idea } = locked;
  const parts = await partsOf(idea, tx);
  const open = (await decisionsOf(idea.id, tx)).filter(({ closedAt }) => !closedAt);
  const openOn = (id: string) => open.find(({ taskId }) => taskId === id);
  if (!isOpen(idea.task.state)) return windUp(locked, parts, open);
  for (const part of parts) await progress(locked, part, parts, openOn(part.id));
  await followAcceptance(locked, parts, openOn(idea.id));
}

/**
 * Takes a dispatched idea as far as it can go without a person. All it knows is in the database,
 * so it may run at any time, any number of times, and after a restart.
 */
export async function advanceIdea(id: string): Promise<void> {
  const idea = await findIdea({ id, dispatched: true });
  if (idea) await changeIdea({ teamId: idea.team.id, id }, advanceLocked);
}

/** A deadline passes without any event, so open ideas are also looked at on a schedule. */
export async function watchIdeas(): Promise<void> {
  const where = { dispatched: true, task: { state: { in: [...OPEN_STATES] } } };
  for (const { id } of await db().idea.findMany({ where, select: { id: true } })) await wakeIdea(db(), id);
}
