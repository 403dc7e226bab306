import { addWorkingDays } from "@/lib/language/calendar";
import type { Day } from "@/lib/language/days";
import { isOverdue } from "@/lib/pipeline/ledger/fold";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { blocked, type Dilemma, orphaned, overdue, type Stuck, unassigned } from "@/lib/pipeline/prd/dilemmas";
import { rank } from "@/lib/pipeline/prd/dispatch";
import { followAgent, stopAgent } from "./agent-work";
import { closeDecision, type Decision, raiseDecision } from "./decisions";
import { agentsOf, executorsOf, policyOf } from "./executors";
import type { LockedIdea, Part } from "./ideas";
import { notesOn } from "./results";
import { tellOwners } from "./tell";

/** Work that starts late, or starts again, gets the days it was estimated at. */
export function dueFromToday({ task: { due }, days }: Part, today: Day): Day | null {
  if (due && due >= today) return due;
  return due || days ? addWorkingDays(today, days ?? 1) : null;
}

async function stuckOf(
  { tx, idea: { team }, hasModel }: LockedIdea,
  { id, task, skills }: Part,
  parts: Part[],
): Promise<Stuck> {
  const executors = await executorsOf(team, hasModel, tx);
  const others = executors.filter(({ name }) => !task.owners.includes(name));
  return {
    title: task.title,
    dependents: parts.filter((one) => one.after.includes(id) && isOpen(one.task.state)).map(({ task }) => task.title),
    others: rank(skills, others, (await policyOf(team.id, tx)).strategy),
  };
}

const lastNote = async ({ tx, idea }: LockedIdea, { task }: Part) =>
  (await notesOn(idea.team.id, task.id, tx)).at(-1) ?? "";

/** Whether a decision still has its question: people also settle things in the task list and in meetings. */
async function stillOpen(locked: LockedIdea, { dilemma: { reason, question } }: Decision, part: Part) {
  const { task } = part;
  if (task.state !== "waiting") return false;
  if (reason === "unassigned") return task.owners.length === 0;
  // People often say why only after marking a task blocked.
  if (reason === "blocked") return question[0].includes(await lastNote(locked, part));
  return reason !== "overdue" || isOverdue(task, locked.today);
}

/** Gives what stands in the subtask's way, if anything does, and otherwise takes it a step further. */
async function step(locked: LockedIdea, part: Part, parts: Part[]): Promise<((stuck: Stuck) => Dilemma) | null> {
  const { tx, idea, today, move } = locked;
  const { state, owners, due, postponed } = part.task;
  const earlier = parts.filter(({ id }) => part.after.includes(id)).map(({ task }) => task);
  const lost = earlier.find((task) => task.state === "cancelled");
  if (state === "blocked" || state === "waiting") {
    const note = await lastNote(locked, part);
    return (stuck) => blocked(stuck, note);
  }
  if (owners.length === 0) return unassigned;
  if (lost) return (stuck) => orphaned(stuck, lost.title);
  if (earlier.some((task) => task.state !== "done")) return null;
  const agent = (await agentsOf(idea.team.id, tx)).find(({ name }) => name === owners[0]);
  if (state !== "in_progress")
    part.task = await move(part.id, { state: "in_progress", due: agent ? due : dueFromToday(part, today) });
  if (agent) return followAgent(locked, part, agent.name);
  await stopAgent(locked, part);
  await tellOwners(locked, part);
  return due && isOverdue(part.task, today) ? (stuck) => overdue(stuck, due, postponed) : null;
}

/** Does what one subtask is ready for, and keeps `part.task` up to date for those after it. */
export async function progress(locked: LockedIdea, part: Part, parts: Part[], open?: Decision): Promise<void> {
  if (open && (await stillOpen(locked, open, part))) return;
  if (open) await closeDecision(locked, open.id);
  if (open && open.dilemma.reason !== "blocked" && part.task.state === "waiting")
    part.task = await locked.move(part.id, { state: "pending" });
  if (!isOpen(part.task.state)) return stopAgent(locked, part);
  const obstacle = await step(locked, part, parts);
  if (!obstacle) return;
  await stopAgent(locked, part);
  await raiseDecision(locked, part.id, obstacle(await stuckOf(locked, part, parts)));
}
