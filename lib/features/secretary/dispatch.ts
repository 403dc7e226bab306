import type { Content } from "@/lib/document/draft";
import { reviewQueueOf } from "@/lib/document/review";
import { finishDays, subtasksOf } from "@/lib/document/subtasks";
import { addWorkingDays } from "@/lib/language/calendar";
import { isRefusal, type Phrase, Refusal } from "@/lib/language/phrase";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { type Assignment, planDispatch } from "@/lib/pipeline/prd/dispatch";
import { reasonOf } from "@/lib/pipeline/prd/reasons";
import { db, type Transaction } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { changeDocumentIn, contentOf, type Locked } from "../documents/store";
import { publishVersion } from "../documents/versions";
import { raise, resolve } from "../inbox/mutations";
import { createTask } from "../tasks/mutations";
import { executorsOf, policyOf } from "./executors";
import { changeIdea, findIdea, type LockedIdea } from "./ideas";

export const AUTO_DISPATCH_JOB = "dispatch idea";

/** A person's say: the revision of the PRD they saw, and an executor for each subtask ("" to decide later). */
export interface Confirmation {
  revision: number;
  executors: Record<string, string>;
}

export async function planFor(team: Team, prd: Content, hasModel: boolean, tx: Transaction = db()) {
  const subtasks = subtasksOf(prd);
  if (subtasks.length === 0)
    throw new Refusal(
      "PRD 里还没有子任务，请先添加或重新生成。",
      "The PRD has no subtasks. Add some, or write it again.",
    );
  const executors = await executorsOf(team, hasModel, tx);
  const { strategy } = await policyOf(team.id, tx);
  return { executors, strategy, assignments: planDispatch(subtasks, executors, strategy) };
}

type Plan = Awaited<ReturnType<typeof planFor>>;

function executorFor({ subtask, chosen }: Assignment, { executors }: Plan, confirmation?: Confirmation) {
  const name = confirmation?.executors[subtask.id] ?? chosen?.name;
  const executor = executors.find((one) => one.available && one.name === name);
  if (name && !executor)
    throw new Refusal(`“${name}”现在不可用，请另选。`, `"${name}" is not available. Choose another.`);
  return executor;
}

async function createParts({ tx, idea, t, by, today }: LockedIdea, plan: Plan, confirmation?: Confirmation) {
  const finish = finishDays(plan.assignments.map(({ subtask }) => subtask));
  const wanted = idea.due && idea.due >= today ? idea.due : null;
  const taskIds = new Map<string, string>();
  for (const assignment of plan.assignments) {
    const { id: itemId, title, goal, skills, days, after, owners: named } = assignment.subtask;
    const executor = executorFor(assignment, plan, confirmation);
    const asPlanned = executor?.name === assignment.chosen?.name;
    const owners = asPlanned && assignment.named ? named : executor ? [executor.name] : [];
    const lastDay = finish.get(itemId);
    const due = executor?.agentId ? null : lastDay ? addWorkingDays(today, lastDay) : wanted;
    const fields = { parentId: idea.id, title, goal, owners, priority: idea.task.priority, due };
    const note = asPlanned ? reasonOf(assignment, plan.strategy, t) : "";
    const { id } = await createTask(tx, idea.team.id, fields, { ...by, note });
    taskIds.set(itemId, id);
    const earlier = after.flatMap((other) => taskIds.get(other) ?? []);
    await tx.part.create({ data: { id, ideaId: idea.id, skills, days, after: earlier } });
  }
}

/** With nobody to confirm, a PRD goes out only whole and with nothing marked for review. */
function requireClean(document: Locked): void {
  const unfinished = Object.values(document.draft.chapters).some(({ state }) => state !== "done");
  if (unfinished || reviewQueueOf(contentOf(document)).length > 0)
    throw new Refusal("PRD 里有需要人核对的内容。", "Part of the PRD needs a person's check.");
}

/** Publishes the PRD to the team and puts its subtasks in the ledger, once. */
export async function dispatchIdea(locked: LockedIdea, confirmation?: Confirmation): Promise<void> {
  const { tx, idea, by, move, save } = locked;
  if (idea.dispatched) throw new Refusal("已经分派过了。", "It was already dispatched.");
  if (!isOpen(idea.task.state)) throw new Refusal("这个想法已经结束。", "This idea is closed.");
  await changeDocumentIn(tx, idea.prdId, async (document) => {
    await publishVersion(document, by.actor, confirmation?.revision);
    if (!confirmation) requireClean(document);
    await createParts(locked, await planFor(idea.team, contentOf(document), locked.hasModel, tx), confirmation);
  });
  await save({ dispatched: true });
  await move(idea.id, { state: "in_progress" });
  await resolve(tx, idea.team.id, `dispatch:${idea.id}`);
  await audit(tx, { name: by.actor, team: idea.team }, ["分派了子任务", "Dispatched subtasks"], `/ideas/${idea.id}`);
}

/** Where the team turned it on. What keeps it from happening is put in the inbox. */
export async function dispatchAutomatically(prdId: string): Promise<void> {
  const idea = await findIdea({ prdId, dispatched: false });
  if (!idea || !(await policyOf(idea.team.id)).automatic) return;
  const { id, team, task } = idea;
  try {
    await changeIdea({ teamId: team.id, id }, async (locked) => locked.idea.dispatched || dispatchIdea(locked));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const [zh, en] = error.phrase;
    const title: Phrase = [`“${task.title}”没有自动分派：${zh}`, `"${task.title}" was not dispatched: ${en}`];
    const item = { key: `dispatch:${id}`, kind: "dispatch", title, link: `/ideas/${id}`, documentId: prdId };
    await raise(db(), { teamId: team.id, ...item });
  }
}
