import { itemsOf, priorityOf, titleOf } from "@/lib/document/derive";
import { priorityText, topicTitle } from "@/lib/document/export/wording";
import { ANYONE, viewFor } from "@/lib/document/view";
import { translator } from "@/lib/language/phrase";
import { stepsOf } from "@/lib/pipeline/ledger/fold";
import type { Outcomes } from "@/lib/pipeline/notices/told";
import type { Transaction } from "@/lib/platform/db";
import { contentOf, type Stored } from "../documents/store";
import type { MeetingHead } from "../publishing/reconcile";
import { placeThreads } from "../publishing/write-ledger";
import { findHistories } from "../tasks/queries";

/** The meeting's tasks as it has just left them in the ledger, each with the owners it had before. */
async function tasksOf(tx: Transaction, meeting: MeetingHead, minutes: Stored): Promise<Outcomes["tasks"]> {
  const t = translator(minutes.draft.language);
  const placed = (await placeThreads(tx, meeting, minutes)).sort((a, b) => Number(a.merged) - Number(b.merged));
  const histories = await findHistories(meeting.teamId, { id: { in: placed.map(({ taskId }) => taskId) } }, tx);
  const tasks = [...new Set(placed.map(({ taskId }) => taskId))].flatMap((id) => {
    const item = placed.find(({ taskId }) => taskId === id)?.thread.item;
    const steps = stepsOf(histories.find((task) => task.id === id)?.events ?? []);
    const step = steps.find(({ event }) => event.cause === "meeting" && event.documentId === meeting.id);
    if (!item || !step?.event.review) return [];
    const { title, goal, owners, priority, due } = step.after;
    return {
      ...{ id, title, goal, owners, due },
      priority: priority && priorityOf(item) ? priorityText(item, t) : (priority ?? ""),
      deadline: due ?? item.fields.dueWords ?? "",
      outcome: step.event.review.outcome,
      formerOwners: step.before?.owners ?? [],
    };
  });
  return tasks.sort((a, b) => (a.priority || "P9").localeCompare(b.priority || "P9"));
}

export async function outcomesOf(tx: Transaction, meeting: MeetingHead, minutes: Stored): Promise<Outcomes> {
  const content = contentOf(minutes);
  const shared = viewFor(ANYONE, content);
  return {
    language: content.language,
    title: titleOf(content),
    topics: itemsOf(shared, "topic").map(topicTitle).filter(Boolean),
    decisions: itemsOf(shared, "decision").flatMap(({ fields }) => fields.text || []),
    tasks: await tasksOf(tx, meeting, minutes),
  };
}
