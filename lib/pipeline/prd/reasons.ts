import type { Translate } from "@/lib/language/phrase";
import type { Assignment, Candidate } from "./dispatch";
import { STRATEGY_WORDS, type Strategy } from "./strategies";

/** The facts that a strategy weighed. */
export function factsOf({ matched, load, record }: Candidate, t: Translate): string {
  const facts = [
    matched.length > 0 ? t(`具备${matched.join("、")}`, `has ${matched.join(", ")}`) : "",
    t(`手上 ${load} 项任务`, `open tasks: ${load}`),
    record.total > 0
      ? t(`按期完成 ${record.kept}/${record.total}`, `on time: ${record.kept} of ${record.total}`)
      : t("暂无履约记录", "no record yet"),
  ];
  return facts.filter(Boolean).join(t("，", "; "));
}

export function reasonOf({ chosen, named, subtask }: Assignment, strategy: Strategy, t: Translate): string {
  if (!chosen) {
    const { skills } = subtask;
    return skills.length > 0
      ? t(`没有可用的人具备${skills.join("、")}`, `Nobody available has ${skills.join(", ")}`)
      : t("PRD 没有写它需要什么技能", "The PRD names no skill for it");
  }
  const rule = named ? t("PRD 里已指定", "Named in the PRD") : t(...STRATEGY_WORDS[strategy]);
  return `${rule}${t("：", ": ")}${factsOf(chosen, t)}`;
}
