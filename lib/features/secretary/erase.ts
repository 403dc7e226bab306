import { audit } from "../audit/record";
import type { LockedIdea } from "./ideas";
import { handBack } from "./take-over";

/** Erases an idea with its subtasks and documents, and so the meeting's words that its PRD kept. A task that it took over comes back. */
export async function eraseIdea({ tx, idea, by }: LockedIdea): Promise<void> {
  const parts = await tx.part.findMany({ where: { ideaId: idea.id } });
  const documents = [idea.prdId, idea.reportId, ...parts.map(({ deliverableId }) => deliverableId)];
  await tx.document.deleteMany({ where: { id: { in: documents.filter((id) => id !== null) } } });
  await tx.task.deleteMany({ where: { id: { in: parts.map(({ id }) => id) } } });
  if (idea.firstEventId) await handBack(tx, idea.id, idea.firstEventId);
  else await tx.task.delete({ where: { id: idea.id } });
  await audit(tx, { name: by.actor, team: idea.team }, ["删除了一个想法", "Erased an idea"]);
}
