import type { Outcome } from "@/lib/document/items";
import { termsOf } from "@/lib/language/likeness";
import { type Phrase, translator } from "@/lib/language/phrase";
import { DROP_REASONS, type Verdict } from "../engine";
import { type Finding, ofKind } from "../finding";
import { isVerbatim } from "../flags";
import type { Meeting } from "../meeting";
import { type Group, groupsOf, merged } from "../merge";
import { isFinished, isNewP0, type Tracked } from "./progress";

export interface PlannedTask {
  task: Finding;
  /** The findings it was made from. */
  parts: Finding[];
  continues?: Tracked;
  dropped?: Phrase;
}

/** What can become one of next week's tasks: open ones, P0s from reports, plans and assignments. */
export const taskCandidates = (findings: Finding[]): Finding[] =>
  findings.filter((one) => one.kind === "open" || one.kind === "task" || isNewP0(one));

const saysNoMore = (words: string, title: string) =>
  termsOf(words.replace(/继续|推进|完成|continue|finish/gi, " ")).every((term) => termsOf(title).includes(term));

function taskOf(group: Group, { day, language }: Meeting): Finding {
  const [first, ...rest] = group.parts;
  const planned = ofKind([first, ...rest], "task");
  const asPlan = (one: Finding): Finding => {
    if (one.kind === "task") return one;
    // A missed deadline stays visible until the work is planned again; how far the work has got is no goal.
    const lapsed = planned.length > 0 && (!one.due || one.due <= day);
    return {
      ...one,
      kind: "task",
      detail: one.kind === "open" ? one.detail : "",
      ...(lapsed && { due: null, dueWords: "" }),
    };
  };
  const task = merged({ ...group, parts: [asPlan(first), ...rest.map(asPlan)] });
  // A plan such as 切完剩余渠道 is all title. Under the task's old name, that is the new goal.
  const step = planned.findLast(({ origin }) => origin === "report");
  if (step && planned.every(({ detail }) => !detail) && !saysNoMore(step.title, task.title))
    return { ...task, detail: step.title, ...group.changes };
  // A sentence lifted from the talk seldom states the whole goal, so it follows the written one.
  const written = planned.findLast((one) => one.detail && !isVerbatim(one))?.detail;
  const lifted = planned.findLast((one) => one.detail && isVerbatim(one))?.detail;
  if (!written || !lifted) return task;
  const t = translator(language);
  return { ...task, detail: `${written.replace(/[。.]$/, "")}${t("。会上：", ". In the meeting: ")}${lifted}` };
}

const byUrgency = ({ task: a }: PlannedTask, { task: b }: PlannedTask) =>
  (a.priority ?? "P9").localeCompare(b.priority ?? "P9") || (a.due ?? "9").localeCompare(b.due ?? "9");

export function plannedTasks(
  findings: Finding[],
  verdict: Verdict,
  tracked: Tracked[],
  meeting: Meeting,
): PlannedTask[] {
  const links = tracked.map(({ task, reported }) => [task, ...reported].map(({ id }) => id));
  const groups = groupsOf(taskCandidates(findings), { ...verdict, merges: [...links, ...verdict.merges] });
  return groups
    .flatMap((group) => {
      const { parts, dropped } = group;
      const continues = tracked.find(({ task }) => parts.includes(task));
      const plannedAgain = ofKind(parts, "task").length > 0;
      if (!plannedAgain && (!continues || isFinished(continues))) return [];
      const reason = dropped ?? verdict.drops.find(({ id }) => !plannedAgain && id === continues?.task.id)?.reason;
      // What somebody promised or planned in writing is never left out for seeming small.
      const isWritten = parts.some(({ origin }) => origin !== "talk");
      const stands = isWritten && reason !== DROP_REASONS.cancelled;
      return { task: taskOf(group, meeting), parts, continues, dropped: stands ? undefined : reason };
    })
    .sort(byUrgency);
}

export function outcomeOf(tracked: Tracked, planned: PlannedTask[]): Outcome {
  const next = planned.find(({ continues }) => continues === tracked);
  if (next && !next.dropped) return "carry";
  return next && !isFinished(tracked) ? "drop" : "done";
}
