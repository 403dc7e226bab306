import type { Translate } from "@/lib/language/phrase";
import { STATUS_WORDS, type Status } from "@/lib/language/work";
import { differences, type Review, type Step } from "./fold";
import { STATE_WORDS } from "./states";

/** What happened, and its particulars. */
export type Fact = [label: string, text: string];

function heardOf({ status, progress, said, saidStatus }: Review, t: Translate): Fact[] {
  const worded = (state?: Status, text?: string) =>
    [state && t(...STATUS_WORDS[state]), text].filter(Boolean).join(" · ");
  const facts: Fact[] = [
    [t("周报", "Reported"), worded(status, progress)],
    [t("会上", "Said"), worded(saidStatus, said)],
  ];
  return facts.filter(([, text]) => text);
}

function changesOf({ before, after }: Step, t: Translate): Fact[] {
  const [unset, names] = [t("待定", "not set"), (owners: string[]) => owners.join(t("、", ", "))];
  if (!before) {
    const terms = [names(after.owners), after.priority, after.due && t(`${after.due} 前`, `by ${after.due}`)];
    return [[t("承诺", "Promised"), [after.goal || after.title, ...terms].filter(Boolean).join(" · ")]];
  }
  const moved = (from: string | null, to: string | null) => `${from || unset} → ${to || unset}`;
  const count = after.postponed;
  const deadline =
    count > before.postponed ? t(`第 ${count} 次顺延`, `Postponed (${count})`) : t("截止时间", "Deadline");
  const facts = {
    title: [t("改名", "Renamed"), moved(before.title, after.title)],
    goal: [t("新目标", "New goal"), after.goal || unset],
    owners: [t("负责人变更", "Owner changed"), moved(names(before.owners), names(after.owners))],
    priority: [t("优先级", "Priority"), moved(before.priority, after.priority)],
    due: [deadline, moved(before.due, after.due)],
    state: [t("状态", "State"), moved(t(...STATE_WORDS[before.state]), t(...STATE_WORDS[after.state]))],
  } satisfies Record<string, Fact>;
  const changed = differences(before, after);
  return Object.entries(facts).flatMap(([field, fact]) => (field in changed ? [fact] : []));
}

/** One step of a task's history, in words. */
export function factsOfStep(step: Step, t: Translate): Fact[] {
  const { review, note, cause } = step.event;
  const [heard, changes] = [review ? heardOf(review, t) : [], changesOf(step, t)];
  const noted: Fact[] = note ? [[cause === "merge" ? t("并入", "Merged in") : t("备注", "Note"), note]] : [];
  return [...(step.before ? [...heard, ...changes] : [...changes, ...heard]), ...noted];
}
