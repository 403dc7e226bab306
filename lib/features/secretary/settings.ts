import { Refusal } from "@/lib/language/phrase";
import { OPEN_STATES } from "@/lib/pipeline/ledger/states";
import type { Strategy } from "@/lib/pipeline/prd/strategies";
import { db } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { requireFreeName } from "../roster/queries";
import { findTasks } from "../tasks/queries";

interface AgentFields {
  prompt: string;
  skills: string[];
}

export const savePolicy = (teamId: string, policy: { strategy: Strategy; automatic: boolean }) =>
  db().dispatchPolicy.upsert({ where: { teamId }, create: { teamId, ...policy }, update: policy });

export async function saveSkills(teamId: string, memberId: string, skills: string[]): Promise<void> {
  const { count } = await db().member.updateMany({ where: { id: memberId, teamId }, data: { skills } });
  if (count === 0) refuseAccess();
}

export async function addAgent(teamId: string, agent: AgentFields & { name: string }): Promise<void> {
  await requireFreeName(db(), teamId, agent.name);
  await db().agent.create({ data: { teamId, ...agent } });
}

/** Its name stays, since its tasks and its record are kept under it. */
export async function changeAgent(teamId: string, id: string, data: AgentFields): Promise<void> {
  if ((await db().agent.updateMany({ where: { id, teamId }, data })).count === 0) refuseAccess();
}

export async function removeAgent(teamId: string, id: string): Promise<void> {
  const { name } = (await db().agent.findFirst({ where: { id, teamId } })) ?? refuseAccess();
  const [task] = await findTasks(teamId, { owners: { has: name }, state: { in: [...OPEN_STATES] } });
  if (task)
    throw new Refusal(
      `它还负责“${task.title}”，请先改派或取消。`,
      `It still has "${task.title}". Give that to someone else, or cancel it.`,
    );
  await db().agent.delete({ where: { id } });
}
