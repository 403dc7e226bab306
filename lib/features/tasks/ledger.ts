import { assignmentOf, itemsOf, meetingNumberOf } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import { type Day, dateOf, dayOf } from "@/lib/language/days";
import { STATUSES } from "@/lib/language/work";
import { stepsOf } from "@/lib/pipeline/ledger/fold";
import { isOpen } from "@/lib/pipeline/ledger/states";
import type { MinutesInput, OpenTask } from "@/lib/pipeline/minutes/input";
import { db } from "@/lib/platform/db";
import { contentOf } from "../documents/store";
import { readVersion } from "../documents/versions";
import { findHistories, foldedFrom, OPEN } from "./queries";
import type { TaskWithEvents } from "./rows";

const MEETINGS_LOOKED_BACK = 10;

/** The last published weekly meeting, since discussions fall between those; failing that, the last of any kind. */
export async function lastMeeting(teamId: string, day: Day, except = "") {
  const heads = await db().document.findMany({
    where: {
      ...{ teamId, kind: "minutes", deletedAt: null, published: { not: null } },
      ...{ id: { not: except }, day: { lte: dateOf(day) } },
    },
    select: { id: true, day: true, published: true },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
    take: MEETINGS_LOOKED_BACK,
  });
  let latest: { id: string; day: Day; content: Content } | null = null;
  for (const head of heads) {
    const content = contentOf(await readVersion(head.id, head.published ?? 0));
    const meeting = { id: head.id, day: dayOf(head.day), content };
    if (content.template === "weekly") return meeting;
    latest ??= meeting;
  }
  return latest;
}

const leftBehind = (content: Content): MinutesInput["previous"] => ({
  number: meetingNumberOf(content),
  problems: itemsOf(content, "problem").map((problem) => ({
    title: problem.fields.title ?? "",
    owners: assignmentOf(content, problem).owners,
  })),
});

/** Nothing for a task that no meeting need take up: it is over and was reviewed, or is still only an idea. */
function asOpenTask({ id, title, goal, owners, priority, due, state, events }: TaskWithEvents, since: Day): OpenTask[] {
  const ordered = stepsOf(events).map(({ event }) => event);
  const promise = ordered.findLastIndex(({ opens }) => opens);
  const words = ordered
    .slice(promise + 1)
    .filter(({ cause, change, note }) => cause !== "merge" && (change.state || note));
  const justDone = state === "done" && words.some(({ change, day }) => change.state === "done" && day >= since);
  if (state === "clarifying" || !(isOpen(state) || justDone)) return [];
  const last = words.at(-1);
  const update = last && { status: STATUSES.find((status) => status === state) ?? "not_done", note: last.note };
  const evidence = ordered.findLast((event) => event.opens && event.evidence.length > 0)?.evidence ?? [];
  return [{ id, title, goal, owners, priority, due, evidence, update }];
}

const byPriority = (a: OpenTask, b: OpenTask) => (a.priority ?? "P9").localeCompare(b.priority ?? "P9");

/** What a meeting on that day starts from. Its own events are left out, so publishing it changes nothing here. */
export async function ledgerFor(
  teamId: string,
  documentId: string,
  day: Day,
): Promise<Pick<MinutesInput, "openTasks" | "previous">> {
  const last = await lastMeeting(teamId, day, documentId);
  const since = last?.day ?? "0001-01-01";
  const tasks = await findHistories(teamId, {
    // Nobody owns an idea: meetings follow its subtasks.
    idea: null,
    openedOn: { lte: dateOf(day) },
    OR: [OPEN, { changedOn: { gte: dateOf(since) } }],
  });
  const then = foldedFrom(tasks, (event) => event.day <= day && !(event.review && event.documentId === documentId));
  return {
    openTasks: then.flatMap((task) => asOpenTask(task, since)).sort(byPriority),
    previous: last && leftBehind(last.content),
  };
}
