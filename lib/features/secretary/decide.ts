import { withAside } from "@/lib/document/derive";
import { addWorkingDays } from "@/lib/language/calendar";
import { Refusal } from "@/lib/language/phrase";
import { isOpen } from "@/lib/pipeline/ledger/states";
import type { Effect } from "@/lib/pipeline/prd/dilemmas";
import { EMPTY_COLUMN } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { closeDecision, type Decision, decisionsOf } from "./decisions";
import { staffOf } from "./executors";
import { type LockedIdea, partsOf } from "./ideas";
import { dueFromToday } from "./progress";

export interface Answer {
  decisionId: string;
  option: number;
  comment: string;
}

/** Sets a subtask going again. It starts at once unless it still waits for others. */
async function resume(locked: LockedIdea, taskId: string, effect: Effect, note: string): Promise<void> {
  const { tx, idea, today, move } = locked;
  const parts = await partsOf(idea, tx);
  const part = parts.find(({ id }) => id === taskId) ?? refuseAccess();
  const earlier = parts
    .filter(({ id }) => part.after.includes(id))
    .filter(({ task }) => effect.kind !== "detach" || task.state !== "cancelled");
  const owners = effect.kind === "reassign" ? [effect.to] : part.task.owners;
  const executor = (await staffOf(idea.team.id, tx)).find(({ name }) => name === owners[0]);
  if (effect.kind === "reassign" && !executor)
    throw new Refusal(`“${effect.to}”已不在团队里，请另选。`, `"${effect.to}" has left the team. Choose another.`);
  const data = { after: earlier.map(({ id }) => id), decided: { push: note }, runId: null, choice: EMPTY_COLUMN };
  await tx.part.update({ where: { id: part.id }, data });
  const state = earlier.every(({ task }) => task.state === "done") ? "in_progress" : "pending";
  const due = effect.kind === "extend" ? addWorkingDays(today, effect.days) : dueFromToday(part, today);
  await move(part.id, { state, owners, due: executor?.agentId ? null : due }, note);
}

async function apply(locked: LockedIdea, { taskId }: Decision, effect: Effect, note: string): Promise<void> {
  const { move } = locked;
  if (effect.kind === "accept" || effect.kind === "cancel") {
    await move(taskId, { state: effect.kind === "accept" ? "done" : "cancelled" }, note);
  } else if (effect.kind === "rework") {
    for (const id of effect.taskIds) await resume(locked, id, effect, note);
    await move(taskId, { state: "in_progress" }, note);
  } else {
    await resume(locked, taskId, effect, note);
  }
}

function refuseAgain({ answeredBy, chosen, dilemma }: Decision): never {
  const [zh, en] = dilemma.options[chosen ?? -1]?.label ?? [];
  throw zh
    ? new Refusal(`${answeredBy}已经选了“${zh}”。`, `${answeredBy} already chose "${en}".`)
    : new Refusal("情况已经变化，不再需要这个决定。", "Things have moved on, and this decision is no longer needed.");
}

/** Only the first answer counts. A second is told what the first was. */
export async function decide(locked: LockedIdea, { decisionId, option, comment }: Answer): Promise<void> {
  const { tx, idea, t, by } = locked;
  const decision = (await decisionsOf(idea.id, tx)).find(({ id }) => id === decisionId) ?? refuseAccess();
  const task = (await partsOf(idea, tx)).find(({ id }) => id === decision.taskId)?.task ?? idea.task;
  if (decision.closedAt || !isOpen(task.state) || !isOpen(idea.task.state)) refuseAgain(decision);
  const { reason, question, options } = decision.dilemma;
  const { label, effect } = options[option] ?? refuseAccess();
  if (effect.kind === "rework" && !comment)
    throw new Refusal("退回时请在备注里写明要改什么。", "To send it back, say in the comment what should change.");
  await closeDecision(locked, decision.id, { chosen: option, comment, answeredBy: by.actor });
  const chosen = withAside(t(...label), comment, t);
  await apply(locked, decision, effect, reason === "choice" ? `${t(...question)} → ${chosen}` : chosen);
  await audit(tx, { name: by.actor, team: idea.team }, ["作出了决定", "Made a decision"], `/ideas/${idea.id}`);
}
