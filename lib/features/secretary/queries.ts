import { reviewQueueOf } from "@/lib/document/review";
import { chainDays } from "@/lib/document/subtasks";
import { addWorkingDays } from "@/lib/language/calendar";
import { dayIn } from "@/lib/language/days";
import { isRefusal } from "@/lib/language/phrase";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { db } from "@/lib/platform/db";
import type { Idea as IdeaRow } from "@/lib/platform/generated/client";
import { contentOf, readDocument } from "../documents/store";
import { taskOf } from "../tasks/rows";
import { decisionsOf } from "./decisions";
import { planFor } from "./dispatch";
import { agentsOf, hasModel } from "./executors";
import { findIdea, type Idea, partsOf } from "./ideas";

/** From 0. An idea that exists is past the first stage, capture. */
function stageOf({ answers, dispatched, reported }: Pick<IdeaRow, "dispatched" | "reported"> & { answers: unknown }) {
  if (dispatched) return reported ? 4 : 3;
  return answers ? 2 : 1;
}

export async function listIdeas(teamId: string, meetingId?: string) {
  const rows = await db().idea.findMany({
    where: { meetingId, task: { teamId, present: true } },
    include: {
      task: true,
      parts: { select: { task: { select: { state: true } } } },
      decisions: { where: { closedAt: null }, select: { id: true } },
    },
    orderBy: { createdAt: "desc" },
  });
  return rows.map((row) => ({
    ...taskOf(row.task),
    stage: stageOf(row),
    prdId: row.answers ? row.prdId : null,
    parts: row.parts.length,
    finished: row.parts.filter(({ task }) => !isOpen(task.state)).length,
    decisions: row.decisions.length,
  }));
}

export type ListedIdea = Awaited<ReturnType<typeof listIdeas>>[number];

/** The proposal for dispatch with the revision it was made from, or why there is none. */
async function proposalFor({ prdId, team, due }: Idea) {
  const { revision } = await db().document.findUniqueOrThrow({ where: { id: prdId }, select: { revision: true } });
  const prd = contentOf(await readDocument(prdId));
  const concerns = reviewQueueOf(prd).length;
  try {
    const plan = await planFor(team, prd, await hasModel());
    const days = chainDays(plan.assignments.map(({ subtask }) => subtask));
    const end = days && addWorkingDays(dayIn(team.timeZone), days);
    return { revision, concerns, lateEnd: end && due && end > due ? end : null, ...plan };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { refusal: error.phrase };
  }
}

export type Proposal = Extract<Awaited<ReturnType<typeof proposalFor>>, { revision: number }>;

/** All that an idea's page shows. */
export async function readIdea(teamId: string, id: string) {
  const idea = await findIdea({ id, task: { teamId } });
  if (!idea) return null;
  const [parts, decisions, agents, runs, meeting] = await Promise.all([
    partsOf(idea),
    decisionsOf(id),
    agentsOf(teamId),
    db().run.count({ where: { documentId: idea.prdId, state: "running" } }),
    db().document.findFirst({
      where: { id: idea.meetingId ?? "", deletedAt: null },
      select: { id: true, title: true },
    }),
  ]);
  const [writing, stage] = [runs > 0, stageOf(idea)];
  const proposal = stage === 2 && !writing && isOpen(idea.task.state) ? await proposalFor(idea) : null;
  return {
    ...idea,
    stage: writing && stage === 2 ? 1 : stage,
    writing,
    meeting,
    proposal,
    decisions,
    parts: parts.map((part) => ({ ...part, byAgent: agents.some(({ name }) => name === part.task.owners[0]) })),
  };
}

export type IdeaView = NonNullable<Awaited<ReturnType<typeof readIdea>>>;

/** The idea that a PRD, a deliverable or an acceptance report belongs to. */
export const ideaOfDocument = (teamId: string, id: string) =>
  db().idea.findFirst({
    where: { task: { teamId }, OR: [{ prdId: id }, { reportId: id }, { parts: { some: { deliverableId: id } } }] },
    select: { id: true, dispatched: true },
  });

/** The idea that a task is, or is part of, with the deliverables that were handed in. */
export const ideaOfTask = (teamId: string, id: string) =>
  db().idea.findFirst({
    where: { task: { teamId }, OR: [{ id }, { parts: { some: { id } } }] },
    include: {
      parts: {
        where: { deliverable: { published: { not: null } } },
        include: { task: true },
        orderBy: { turn: "asc" },
      },
    },
  });
