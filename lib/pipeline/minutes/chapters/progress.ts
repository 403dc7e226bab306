import { type Item, listField, type Outcome } from "@/lib/document/items";
import { statusIn } from "@/lib/language/marks";
import { translator } from "@/lib/language/phrase";
import { NO_REPORT, NOT_MENTIONED, type Status } from "@/lib/language/work";
import { distinctQuotes } from "../../evidence";
import type { Verdict } from "../engine";
import { type Finding, ofKind, shareOwner } from "../finding";
import { conflict, distinctFlags, UNSURE_STATE } from "../flags";
import { filled } from "../item";
import type { Meeting } from "../meeting";
import { groupsOf } from "../merge";
import { authorsIn } from "../people";
import { retold } from "../retold";

/** An open task or a newly reported P0, with what the reports and the meeting say of it. */
export interface Tracked {
  task: Finding;
  taskId: string;
  reported: Finding[];
  said: Finding[];
  /** From the reports, else from the owner's own update. */
  status: Status | null;
  /** Its owner's report may say more of it than was made out. */
  isUnsure: boolean;
}

const WORST_FIRST: Status[] = ["blocked", "in_progress", "not_done", "done"];

/** A task reported in several entries is done only when all of them are. */
const statusOf = (reported: Finding[]) => WORST_FIRST.find((status) => reported.some((one) => one.status === status));

export const isNewP0 = ({ kind, origin, priority }: Finding): boolean =>
  kind === "update" && origin === "report" && priority === "P0";

const ownUpdate = (task: Finding, { input }: Meeting) => input.openTasks.find(({ id }) => id === task.taskId)?.update;

const hasReported = ({ owners }: Finding, { input, names }: Meeting) =>
  authorsIn(input).some((author) => owners.includes(names.spelled(author)));

const quotedText = ({ evidence }: Finding) => evidence.map(({ quote }) => quote).join("\n");

export function trackedTasks(findings: Finding[], verdict: Verdict, meeting: Meeting): Tracked[] {
  return groupsOf(ofKind(findings, "open", "update"), verdict).flatMap(({ parts }) => {
    const task = parts.find(({ kind }) => kind === "open") ?? parts.find(isNewP0);
    if (!task) return [];
    const reported = parts.filter(({ origin }) => origin === "report");
    const own = findings.filter((one) => one.origin === "report" && shareOwner(one, task));
    const isGuessed = own.length > 0 ? own.some(({ guessed }) => guessed) : hasReported(task, meeting);
    return {
      isUnsure: isGuessed && task.priority === "P0" && !reported.some((one) => statusIn(quotedText(one))),
      task,
      taskId: task.taskId ?? `new:${task.id}`,
      reported,
      said: parts.filter(({ origin }) => origin === "talk"),
      status: statusOf(reported) ?? ownUpdate(task, meeting)?.status ?? null,
    };
  });
}

/** The meeting is later than the report, so it has the last word on whether the work is over. */
export const isFinished = ({ said, status }: Tracked): boolean => (said.at(-1)?.status ?? status) === "done";

const isSameTitle = (known: string, reported: string) =>
  known.replaceAll(" ", "").includes(reported.replaceAll(" ", ""));

function progressText({ task, reported }: Tracked, meeting: Meeting): string {
  const t = translator(meeting.language);
  if (reported.length > 0) {
    const texts = reported.map(({ title, detail }) =>
      [isSameTitle(task.title, title) ? "" : title, retold(detail)].filter(Boolean).join(t("：", ": ")),
    );
    return texts.filter(Boolean).join("\n");
  }
  const update = ownUpdate(task, meeting);
  if (update) return update.note;
  return t(...(task.owners.length === 0 || hasReported(task, meeting) ? NOT_MENTIONED : NO_REPORT));
}

export function progressItem(tracked: Tracked, outcome: Outcome, meeting: Meeting): Item {
  const { task, taskId, reported, said, status, isUnsure } = tracked;
  const last = said.at(-1);
  const parts = [...reported, ...said.slice(-1), task];
  const disputed = last?.status && (status === "done") !== (last.status === "done");
  return {
    id: `progress-${task.id}`,
    kind: "progress",
    chapter: "progress",
    taskId,
    fields: filled({
      title: task.title,
      owners: listField(task.owners),
      priority: reported.some(isNewP0) ? "P0" : task.priority,
      due: task.due,
      status: status ?? "not_done",
      promised: task.kind === "open" ? task.detail : null,
      progress: progressText(tracked, meeting),
      said: last?.detail,
      saidStatus: last?.status,
      outcome,
    }),
    evidence: distinctQuotes(parts.flatMap(({ evidence }) => evidence)),
    flags: distinctFlags([
      ...parts.flatMap(({ flags }) => flags).filter(({ code }) => code !== "verbatim" && code !== "suggested"),
      ...(isUnsure ? [UNSURE_STATE] : []),
      ...(disputed && last.status ? [conflict(status, last.status)] : []),
    ]),
  };
}
