import type { Message } from "@/lib/channels/message";
import { queueDelivery } from "../deliveries/queue";
import { ownTasksLink } from "../owner/link";
import { rosterOf } from "../roster/queries";
import type { LockedIdea, Part } from "./ideas";

/** Mails a subtask's owners when it can start, and again after each decision on it. */
export async function tellOwners({ tx, idea, t }: LockedIdea, { id, task, decided }: Part): Promise<void> {
  const details = [task.goal, task.due && t(`截止时间：${task.due}`, `Deadline: ${task.due}`)];
  const message: Message = {
    language: idea.team.language,
    title: t(`请你推进：${task.title}`, `Over to you: ${task.title}`),
    intro: t(`这是“${idea.task.title}”的一项子任务。`, `This is a subtask of "${idea.task.title}".`),
    sections: [
      { heading: t("任务", "Task"), entries: [{ text: task.title, details: details.flatMap((line) => line || []) }] },
      { heading: t("已作的决定", "Decided so far"), entries: decided.map((text) => ({ text })) },
    ],
    link: ownTasksLink(t),
  };
  for (const member of await rosterOf(idea.team.id, tx)) {
    if (!task.owners.includes(member.name)) continue;
    const key = `subtask:${id}:${member.id}:${decided.length}`;
    await queueDelivery(tx, {
      teamId: idea.team.id,
      key,
      to: { memberId: member.id },
      message,
      documentId: idea.prdId,
    });
  }
}
