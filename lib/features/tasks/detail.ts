import { stepsOf } from "@/lib/pipeline/ledger/fold";
import { db } from "@/lib/platform/db";
import { can, type Viewer } from "@/lib/platform/permissions";
import { visibleTo } from "../documents/access";
import { pathOf } from "../documents/path";
import { findHistories, findTask, findTasks } from "./queries";

/** A task with its history, newest first. Quotes are for editors only. */
export async function taskDetail(viewer: Viewer, id: string) {
  const teamId = viewer.team.id;
  const task = await findTask(teamId, id);
  if (!task) return null;
  const [[history], subtasks, parent] = await Promise.all([
    findHistories(teamId, { id: task.id }),
    findTasks(teamId, { parentId: task.id }),
    task.parentId ? findTask(teamId, task.parentId) : null,
  ]);
  const events = (history?.events ?? []).map((event) => (can(viewer, "edit") ? event : { ...event, evidence: [] }));
  const documents = await db().document.findMany({
    where: { ...visibleTo(viewer), id: { in: events.flatMap(({ documentId }) => documentId ?? []) } },
    select: { id: true, kind: true, title: true },
  });
  const steps = stepsOf(events).map((step) => {
    const document = documents.find(({ id }) => id === step.event.documentId);
    return { ...step, document: document && { title: document.title, path: pathOf(document) } };
  });
  return { task, parent, subtasks, steps: steps.reverse() };
}

export type TaskDetail = NonNullable<Awaited<ReturnType<typeof taskDetail>>>;
