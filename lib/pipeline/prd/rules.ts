import type { Item } from "@/lib/document/items";
import { translator } from "@/lib/language/phrase";
import { deadlineText } from "./deadline";
import { chapterOf, texts, type Written } from "./items";
import { type Brief, linesIn, PROPOSER } from "./material";
import { type Answers, type Question, type Topic, YES } from "./questions";
import { mentionsSkill } from "./skills";

/** What the proposer typed, was asked and answered. */
export interface Interview {
  idea: string;
  questions: Question[];
  answers: Answers;
}

const LIST_MARK = /^(?:[-*•·]\s*|[(（]?\d{1,2}(?:[)）、．]|\.(?!\d))\s*)/;

const asTitle = ({ fields, cited }: Written): Written => ({ fields: { title: fields.text }, cited });

/** With no model, a PRD is the proposer's own words, each in its place. What they skipped stays an open question. */
export function prdByRules(brief: Brief, { idea, questions, answers }: Interview): Item[] {
  const t = translator(brief.language);
  const lines = linesIn(brief.sources, brief.day);
  const quoted = (said: string, speaker: string | null): Written[] =>
    said
      .split(/[\r\n]/)
      .flatMap((line) => line.trim() || [])
      .map((line) => ({
        fields: { text: line.replace(LIST_MARK, "") },
        cited: lines.filter((one) => one.speaker === speaker && line.includes(one.text)),
      }));
  const answerTo = (id: string) =>
    quoted(answers[id]?.join("\n") ?? "", questions.find((question) => question.id === id)?.text ?? null);
  // A model may have asked before it was taken away.
  const alsoOn = (topic: Topic) =>
    questions
      .filter((question) => question.topic === topic && /^q\d/.test(question.id))
      .flatMap(({ id, text }) =>
        answerTo(id).map((one) => ({ ...one, fields: { text: `${text} ${one.fields.text}` } })),
      );

  const scope = answerTo("scope");
  const work = scope.length > 0 ? scope : texts([brief.title]);
  const subtasks = work.map(({ fields: { text = "" }, cited }, at) => {
    const named = brief.skills.filter((skill) => mentionsSkill(text, skill));
    const skills = (named.length > 0 ? named : (answers.skills ?? [])).join(t("、", ", "));
    const after = at > 0 && answers.order?.[0] === YES ? `subtasks-${at}` : "";
    return { fields: { title: text, skills, after, days: answers.days?.[0] ?? "" }, cited };
  });
  const waits = [...answerTo("dependencies"), ...alsoOn("dependencies")];
  const skipped = questions.filter(({ id, kind }) => !answers[id] && kind === "open");
  return [
    ...chapterOf("background", "paragraph", quoted(idea, t(...PROPOSER))),
    ...chapterOf("goals", "entry", texts([brief.title])),
    ...chapterOf("stories", "entry", answerTo("users")),
    ...chapterOf("requirements", "topic", [...scope, ...alsoOn("scope")].map(asTitle)),
    ...chapterOf("excluded", "entry", answerTo("excluded")),
    ...chapterOf("criteria", "entry", [...answerTo("criteria"), ...alsoOn("criteria")]),
    ...chapterOf(
      "assessment",
      "entry",
      waits.map((one) => ({ ...one, fields: { ...one.fields, member: t("依赖", "Dependencies") } })),
    ),
    ...chapterOf("subtasks", "subtask", subtasks),
    ...chapterOf("questions", "entry", texts(skipped.map(({ text }) => text.replace(/(?<=[？?]).+/, "")))),
    ...chapterOf("schedule", "entry", [...texts([deadlineText(brief)]), ...alsoOn("urgency")]),
  ];
}
