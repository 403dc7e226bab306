import { isRefusal, Refusal, type Translate } from "@/lib/language/phrase";
import { itemsOf } from "./derive";
import type { Content } from "./draft";
import { type Evidence, listOf } from "./items";

/** A PRD's subtask, as people left it. */
export interface Subtask {
  id: string;
  title: string;
  goal: string;
  owners: string[];
  skills: string[];
  /** The subtasks that must finish first. */
  after: string[];
  /** Working days, or null when nobody estimated it. */
  days: number | null;
  evidence: Evidence[];
}

const MOST_DAYS = 250;

function daysOf(written = ""): number | null {
  const days = Math.ceil(Number.parseFloat(written.normalize("NFKC")));
  return days > 0 ? Math.min(days, MOST_DAYS) : null;
}

/** A dependency on a deleted subtask is no dependency. */
export function subtasksOf(content: Content): Subtask[] {
  const items = itemsOf(content, "subtask").filter(({ fields }) => fields.title?.trim());
  return items.map(({ id, fields, evidence }) => ({
    id,
    title: fields.title?.trim() ?? "",
    goal: fields.goal ?? "",
    owners: listOf(fields.owners),
    skills: splitSkills(fields.skills ?? ""),
    after: listOf(fields.after).filter((other) => items.some((item) => item.id === other)),
    days: daysOf(fields.days),
    evidence,
  }));
}

export const splitSkills = (text: string): string[] => [
  ...new Set(text.split(/[\n,，、;；]/).flatMap((skill) => skill.trim() || [])),
];

type Step = Pick<Subtask, "id" | "title" | "after">;

/** Each after those it depends on, and otherwise in the order given. A cycle is refused by name. */
export function inWorkingOrder<S extends Step>(steps: S[]): S[] {
  const ordered = new Set<S>();
  const visit = (step: S, path: S[]) => {
    if (ordered.has(step)) return;
    if (path.includes(step)) {
      const cycle = [...path.slice(path.indexOf(step)), step].map(({ title }) => title).join(" → ");
      throw new Refusal(
        `子任务互相依赖，谁也无法开始：${cycle}。请在 PRD 里去掉其中一个依赖。`,
        `These subtasks wait for each other: ${cycle}. Remove one dependency in the PRD.`,
      );
    }
    for (const earlier of steps.filter(({ id }) => step.after.includes(id))) visit(earlier, [...path, step]);
    ordered.add(step);
  };
  for (const step of steps) visit(step, []);
  return [...ordered];
}

/** The working day on which each subtask can end at the earliest. Null from the first one that has no estimate. */
export function finishDays(subtasks: Subtask[]): Map<string, number | null> {
  const finish = new Map<string, number | null>();
  for (const { id, after, days } of inWorkingOrder(subtasks)) {
    const before = after.map((other) => finish.get(other) ?? null);
    const known = before.filter((day) => day !== null);
    finish.set(id, days !== null && known.length === before.length ? Math.max(0, ...known) + days : null);
  }
  return finish;
}

/** The working days of the longest chain. Null unless every subtask is estimated. */
export function chainDays(subtasks: Subtask[]): number | null {
  const known = [...finishDays(subtasks).values()].filter((day) => day !== null);
  return known.length > 0 && known.length === subtasks.length ? Math.max(...known) : null;
}

/** The line under a PRD's subtasks. It is derived, so it follows every edit and names a cycle as soon as one is made. */
export function chainText(content: Content, t: Translate): string {
  try {
    const days = chainDays(subtasksOf(content));
    return days
      ? t(
          `按依赖关系最少需要 ${days} 个工作日（未计人手冲突）。`,
          `The longest chain takes ${days} working days, other work aside.`,
        )
      : "";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return t(...error.phrase);
  }
}
