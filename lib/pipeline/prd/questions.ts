import type { Evidence } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { Phrase, Translate } from "@/lib/language/phrase";

export const TOPICS = ["scope", "urgency", "criteria", "dependencies"] as const;
export type Topic = (typeof TOPICS)[number];

export const TOPIC_WORDS: Record<Topic, Phrase> = {
  scope: ["范围", "Scope"],
  urgency: ["紧急程度", "Urgency"],
  criteria: ["验收标准", "Acceptance criteria"],
  dependencies: ["依赖", "Dependencies"],
};

export const QUESTION_KINDS = ["open", "single", "multiple", "yesNo", "number"] as const;

export interface Question {
  id: string;
  topic: Topic;
  kind: (typeof QUESTION_KINDS)[number];
  text: string;
  options: string[];
}

/** By question. Only a multiple choice has several values, and a skipped question has none. */
export type Answers = Record<string, string[]>;

export interface Clarification {
  /** What the idea or its meeting already answers, and so is not asked. */
  settled: { topic: Topic; text: string; evidence: Evidence[] }[];
  questions: Question[];
  /** The deadline that was said. */
  due: Day | null;
  /** Why the model's questions gave way to the standard ones. */
  fault?: Phrase;
}

/** The first of each topic is the one to ask when only one is. */
export function standardQuestions(skills: string[], t: Translate): Question[] {
  const ask = (id: string, topic: Topic, kind: Question["kind"], text: string, options: string[] = []) => ({
    id,
    topic,
    kind,
    text,
    options,
  });
  const deadlines = [t("本周五前", "By this Friday"), t("两周内", "Within two weeks"), t("不急", "No hurry")];
  const needed = ask("skills", "scope", "multiple", t("需要哪些技能？", "Which skills does it need?"), skills);
  return [
    ask("scope", "scope", "open", t("具体要做哪几件事？每行一件。", "What exactly is to be done? One thing a line.")),
    ask("users", "scope", "open", t("谁会用它，用来做什么？", "Who will use it, and for what?")),
    ask("excluded", "scope", "open", t("这次明确不做什么？", "What is left out this time?")),
    ...(skills.length > 1 ? [needed] : []),
    ask("urgency", "urgency", "single", t("希望什么时候完成？", "When should it be finished?"), deadlines),
    ask("days", "urgency", "number", t("每件事大约需要几个工作日？", "About how many working days does each take?")),
    ask(
      "criteria",
      "criteria",
      "open",
      t("怎样才算做完？每行一条。", "How will you know it is done? One test a line."),
    ),
    ask("dependencies", "dependencies", "open", t("要等哪些人或事？", "Who or what does it have to wait for?")),
    ask("order", "dependencies", "yesNo", t("这几件事必须按顺序做吗？", "Must these things be done in order?")),
  ];
}

export const YES = "yes";
export const NO = "no";

export function answerText({ kind }: Question, values: string[], t: Translate): string {
  if (kind === "yesNo") return values.map((value) => (value === YES ? t("是", "Yes") : t("否", "No"))).join("");
  return values.join(t("、", ", "));
}
