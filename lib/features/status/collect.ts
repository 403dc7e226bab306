import { dateOf, dayOf } from "@/lib/language/days";
import { nameResolver } from "@/lib/language/names";
import { isOpen, OPEN_STATES } from "@/lib/pipeline/ledger/states";
import { fileOf, SUBMITTED_FOLDER } from "@/lib/pipeline/reports/submission";
import { isIn, type Period } from "@/lib/pipeline/reports/weeks";
import type { Collected, Input, TrackedTask } from "@/lib/pipeline/status/input";
import { db, fromColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";
import { readSource } from "@/lib/sources/read";
import type { Source } from "@/lib/sources/types";
import { during } from "../reports/calendar";
import { submissionsIn } from "../reports/submitted";
import { rosterOf } from "../roster/queries";
import { findHistories, foldedFrom } from "../tasks/queries";
import { collectMail } from "./mail";

async function collectTasks(teamId: string, { from, to }: Period): Promise<TrackedTask[]> {
  const tasks = await findHistories(teamId, {
    // Nobody owns an idea: its subtasks are what is reported on.
    idea: null,
    openedOn: { lte: dateOf(to) },
    OR: [{ state: { in: [...OPEN_STATES] } }, { changedOn: { gte: dateOf(from) } }],
  });
  return foldedFrom(tasks, ({ day }) => day <= to).filter(({ state, changedOn }) => isOpen(state) || changedOn >= from);
}

const updatesOf = ({ id: taskId, events }: TrackedTask, period: Period): Input[] =>
  events
    .filter(({ cause, day }) => cause !== "meeting" && isIn(day, period))
    .map((event) => ({
      id: `event-${event.id}`,
      kind: "update",
      taskId,
      event,
      day: event.day,
      at: event.at.getTime(),
      who: event.actor,
    }));

async function collectMeetings(teamId: string, period: Period): Promise<Input[]> {
  const meetings = await db().document.findMany({
    where: { teamId, kind: "minutes", deletedAt: null, day: during(period) },
    select: { id: true, title: true, day: true, published: true, createdAt: true },
  });
  return meetings.map(({ id, title, day, published, createdAt }) => {
    const head = { id, day: dayOf(day), at: createdAt.getTime(), who: "" };
    return published
      ? { ...head, kind: "meeting", title }
      : { ...head, kind: "unused", what: [title, title], why: ["纪要尚未发布", "Not published yet"] };
  });
}

/** Those uploaded to the period's meetings, and those submitted in the app. */
async function collectReports(teamId: string, period: Period): Promise<Input[]> {
  const uploaded = await db().source.findMany({
    where: {
      kind: "report",
      NOT: { name: { startsWith: SUBMITTED_FOLDER } },
      document: { teamId, kind: "minutes", deletedAt: null, day: during(period) },
    },
    select: { parsed: true, document: { select: { day: true } } },
  });
  const files = uploaded.map(({ parsed, document }) => ({
    source: fromColumn<Source>(parsed),
    day: dayOf(document.day),
  }));
  for (const submission of await submissionsIn(teamId, period))
    files.push({
      source: await readSource(fileOf(submission), { kind: "report", author: submission.author }),
      day: submission.day,
    });
  const { match } = nameResolver(await rosterOf(teamId));
  return files.flatMap(({ source, day }) =>
    (source.kind === "report" ? source.reports : []).map((report, i): Input => {
      const [name, other] = match(report.author ?? "");
      const who = name && !other ? name : (report.author ?? source.name);
      const id = sha256(`${day}\n${i}\n${source.name}\n${source.text}`).slice(0, 24);
      return { id, kind: "report", report, mailed: false, day, at: 0, who };
    }),
  );
}

/** Stage 1. */
export async function collect(team: Team, period: Period): Promise<Pick<Collected, "tasks" | "inputs" | "settled">> {
  const [tasks, settled, ...others] = await Promise.all([
    collectTasks(team.id, period),
    db().inboxItem.findMany({
      where: { teamId: team.id, kind: "claim", resolvedAt: { not: null } },
      select: { key: true },
    }),
    collectMeetings(team.id, period),
    collectReports(team.id, period),
    collectMail(team, period),
  ]);
  const inputs = [...tasks.flatMap((task) => updatesOf(task, period)), ...others.flat()];
  return { tasks, inputs, settled: settled.map(({ key }) => key) };
}
