import { dayIn } from "@/lib/language/days";
import { isOverdue } from "@/lib/pipeline/ledger/fold";
import { isOpen } from "@/lib/pipeline/ledger/states";
import type { Executor } from "@/lib/pipeline/prd/dispatch";
import { db, type Transaction } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { currentSettings } from "../engine/model";
import { rosterOf } from "../roster/queries";
import { findTasks } from "../tasks/queries";
import type { Task } from "../tasks/rows";

export const hasModel = async () => (await currentSettings()) !== null;

export const agentsOf = (teamId: string, tx: Transaction = db()) =>
  tx.agent.findMany({ where: { teamId }, orderBy: { name: "asc" } });

export const policyOf = async (teamId: string, tx: Transaction = db()) =>
  (await tx.dispatchPolicy.findUnique({ where: { teamId }, omit: { teamId: true } })) ??
  ({ strategy: "capability", automatic: false } as const);

/** Members, then agents, each with their skills. */
export async function staffOf(teamId: string, tx: Transaction = db()) {
  const members = (await rosterOf(teamId, tx)).map(({ name, role, skills }) => ({
    name,
    agentId: null,
    skills: skills.length > 0 || !role ? skills : [role],
  }));
  const agents = (await agentsOf(teamId, tx)).map(({ id, name, skills }) => ({ name, agentId: id, skills }));
  return [...members, ...agents];
}

const wasKept = ({ state, postponed, due, changedOn }: Task) =>
  state === "done" && postponed === 0 && (due === null || changedOn <= due);

/** Everyone who could take a subtask, with their load and record from the ledger. Agents need a model. */
export async function executorsOf(team: Team, hasModel: boolean, tx: Transaction = db()): Promise<Executor[]> {
  const tasks = await findTasks(team.id, {}, tx);
  const turns = await tx.part.findMany({ where: { task: { teamId: team.id } }, select: { id: true, turn: true } });
  const turnOf = new Map(turns.map(({ id, turn }) => [id, turn]));
  const today = dayIn(team.timeZone);
  return (await staffOf(team.id, tx)).map((one) => {
    const own = tasks.filter(({ owners }) => owners.includes(one.name));
    const judged = own.filter((task) => task.state === "done" || isOverdue(task, today));
    return {
      ...one,
      available: one.agentId === null || hasModel,
      load: own.filter(({ state }) => isOpen(state)).length,
      record: { kept: judged.filter(wasKept).length, total: judged.length },
      lastTurn: Math.max(0, ...own.map(({ id }) => turnOf.get(id) ?? 0)),
    };
  });
}
