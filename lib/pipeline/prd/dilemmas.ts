import type { Phrase } from "@/lib/language/phrase";
import type { Choice } from "./deliverable";

/** What taking an option does. */
export type Effect =
  | { kind: "resume" | "cancel" | "detach" | "accept" }
  | { kind: "extend"; days: number }
  | { kind: "reassign"; to: string }
  | { kind: "rework"; taskIds: string[] };

export interface Option {
  label: Phrase;
  impact: Phrase;
  effect: Effect;
}

/** A question for a person. */
export interface Dilemma {
  reason: "blocked" | "overdue" | "failed" | "choice" | "unassigned" | "orphaned" | "acceptance";
  question: Phrase;
  options: Option[];
  /** The place of the recommended option. Null when there is no ground to recommend one. */
  recommended: number | null;
}

/** The subtask that a dilemma is about. */
export interface Stuck {
  title: string;
  /** The titles of the open subtasks that wait for it. */
  dependents: string[];
  /** Who else could do it, best first. */
  others: { name: string; load: number; matched: string[] }[];
}

/** What an acceptance report found. */
export interface Outcome {
  summary: string;
  /** The subtasks that answer for an unmet criterion, by title. */
  wanting: string[];
  allMet: boolean;
}

const EXTENSION_DAYS = 3;
const OFFERED = 2;

const same = (text: string): Phrase => [text, text];

const cancel = ({ dependents }: Stuck): Option => ({
  label: ["取消这项子任务", "Cancel this subtask"],
  impact:
    dependents.length > 0
      ? [`“${dependents.join("”“")}”依赖它，需要另作决定`, `"${dependents.join('", "')}" will then need a decision too`]
      : ["其他子任务不受影响，但相关验收标准可能达不到", "No other subtask is affected, but a criterion may go unmet"],
  effect: { kind: "cancel" },
});

const handOver = ({ name, load, matched }: Stuck["others"][number]): Option => ({
  label: [`交给${name}`, `Give it to ${name}`],
  impact:
    matched.length > 0
      ? [`具备${matched.join("、")}，手上有 ${load} 项任务`, `Has ${matched.join(", ")}; open tasks: ${load}`]
      : [`没有登记所需技能，手上有 ${load} 项任务`, `Lists none of the skills; open tasks: ${load}`],
  effect: { kind: "reassign", to: name },
});

const waysOut = (stuck: Stuck): Option[] => [...stuck.others.slice(0, OFFERED).map(handOver), cancel(stuck)];

export function blocked(stuck: Stuck, note: string): Dilemma {
  const resume: Option = {
    label: ["障碍已排除，继续", "It is cleared: go on"],
    impact: ["负责人不变，并会收到你的备注", "The owner stays, and gets your comment"],
    effect: { kind: "resume" },
  };
  const question: Phrase = [
    `“${stuck.title}”受阻${note && `：${note}`}`,
    `"${stuck.title}" is blocked${note && `: ${note}`}`,
  ];
  return { reason: "blocked", question, options: [resume, ...waysOut(stuck)], recommended: 0 };
}

/** Another extension is recommended only the first time, or when nobody else has the skills. */
export function overdue(stuck: Stuck, due: string, postponed: number): Dilemma {
  const { length } = stuck.dependents;
  const extend: Option = {
    label: [`再给 ${EXTENSION_DAYS} 个工作日`, `Allow ${EXTENSION_DAYS} more working days`],
    impact: [
      `第 ${postponed + 1} 次顺延，${length > 0 ? `${length} 项子任务跟着推迟` : "验收随之推迟"}`,
      `Postponement ${postponed + 1}; ${length > 0 ? "the subtasks after it slip too" : "acceptance slips too"}`,
    ],
    effect: { kind: "extend", days: EXTENSION_DAYS },
  };
  return {
    reason: "overdue",
    question: [`“${stuck.title}”已过 ${due} 的截止日期`, `"${stuck.title}" was due on ${due}`],
    options: [extend, ...waysOut(stuck)],
    recommended: postponed > 0 && stuck.others[0]?.matched.length ? 1 : 0,
  };
}

export function failed(stuck: Stuck, [zh, en]: Phrase): Dilemma {
  const retry: Option = {
    label: ["再试一次", "Try again"],
    impact: [
      "智能体带着你的备注重做，会再调用一次模型",
      "The agent starts over with your comment: one more model call",
    ],
    effect: { kind: "resume" },
  };
  const question: Phrase = [`智能体没能完成“${stuck.title}”：${zh}`, `The agent could not do "${stuck.title}": ${en}`];
  return { reason: "failed", question, options: [retry, ...waysOut(stuck)], recommended: 0 };
}

export const choice = (stuck: Stuck, { question, options, recommended }: Choice): Dilemma => ({
  reason: "choice",
  question: [`“${stuck.title}”需要你拍板：${question}`, `"${stuck.title}" needs your choice: ${question}`],
  options: [
    ...options.map(
      ({ label, impact }): Option => ({ label: same(label), impact: same(impact), effect: { kind: "resume" } }),
    ),
    cancel(stuck),
  ],
  recommended: options[recommended - 1] ? recommended - 1 : null,
});

export const unassigned = (stuck: Stuck): Dilemma => ({
  reason: "unassigned",
  question: [`“${stuck.title}”还没有人做，交给谁？`, `Nobody has "${stuck.title}". Who should?`],
  options: [...stuck.others.map(handOver), cancel(stuck)],
  recommended: stuck.others.length > 0 ? 0 : null,
});

export function orphaned(stuck: Stuck, lost: string): Dilemma {
  const detach: Option = {
    label: ["不等了，照常开始", "Start without it"],
    impact: [`不会有“${lost}”的结果可用`, `There will be no result of "${lost}" to build on`],
    effect: { kind: "detach" },
  };
  return {
    reason: "orphaned",
    question: [`“${stuck.title}”依赖的“${lost}”已取消`, `"${stuck.title}" waits for "${lost}", which was cancelled`],
    options: [detach, cancel(stuck)],
    recommended: 1,
  };
}

/** Accepting is recommended only when every criterion is shown to be met. */
export function acceptance(title: string, outcome: Outcome | null, subtasks: { id: string; title: string }[]): Dilemma {
  const rework = (label: Phrase, taskIds: string[]): Option => ({
    label,
    impact: ["按你的备注重做，做完后重新验收", "It is redone by your comment, and reported on again"],
    effect: { kind: "rework", taskIds },
  });
  const accept: Option = {
    label: ["验收通过", "Accept"],
    impact: ["想法标记为已完成", "The idea is marked done"],
    effect: { kind: "accept" },
  };
  const each = subtasks.map(({ id, title }) => rework([`退回“${title}”`, `Send back "${title}"`], [id]));
  const all = rework(
    ["全部退回", "Send all back"],
    subtasks.map(({ id }) => id),
  );
  const wanting = subtasks.findIndex((subtask) => outcome?.wanting.includes(subtask.title));
  const [zh, en]: Phrase = outcome ? same(outcome.summary) : ["验收报告没能写成。", "The report could not be written."];
  return {
    reason: "acceptance",
    question: [`请验收“${title}”。${zh}`, `Accept "${title}"? ${en}`],
    options: [accept, ...each, ...(each.length > 1 ? [all] : [])],
    recommended: outcome?.allMet ? 0 : wanting < 0 ? null : wanting + 1,
  };
}
