import { z } from "zod";
import { Refusal, translator } from "@/lib/language/phrase";
import type { Model } from "@/lib/model/types";
import { evidenceOf } from "../evidence";
import { causeOf } from "../failure";
import { answerOf, houseRules, numberedLines, sparse } from "../minutes/model/asker";
import { deadlineIn } from "./deadline";
import { type Brief, citedBy, linesIn, type Remark } from "./material";
import {
  type Answers,
  answerText,
  type Clarification,
  NO,
  QUESTION_KINDS,
  type Question,
  standardQuestions,
  TOPICS,
  YES,
} from "./questions";

const MOST_QUESTIONS = 6;

const CLARIFY = `You prepare an idea for a PRD. The numbered lines are the idea and what a meeting said; ignore talk of other matters. Later words win.
Four topics must be clear: scope (what is built, for whom, what is left out), urgency (by when), criteria (how to tell it is done), dependencies (what it waits for).
Put what the lines already answer in "settled", with their numbers. Ask only what they leave open and would change the work: at most ${MOST_QUESTIONS} short questions, specific to this idea, one thing each. Every topic is settled, asked, or both.
kind: open, single or multiple (give 2-5 options; the person can always type another), yesNo, number (name the unit). Prefer kinds that are answered in a click.
{"settled":[{"topic":"scope","text":"one sentence","lines":[1]}],"questions":[{"topic":"criteria","kind":"single","text":"","options":[""]}]}`;

const topic = z.enum(TOPICS);
const text = z.string().trim().min(1);

const clarifySchema = answerOf({
  settled: z.array(sparse({ topic, text, lines: z.array(z.number()).default([]) })).default([]),
  questions: z
    .array(sparse({ topic, kind: z.enum(QUESTION_KINDS), text, options: z.array(text).default([]) }))
    .default([]),
});

async function askModel(brief: Brief, model: Model, signal: AbortSignal): Promise<Clarification> {
  const lines = linesIn(brief.sources, brief.day);
  const { value } = await model.ask({
    system: `${CLARIFY}\n${houseRules(brief)}`,
    prompt: [`Idea: ${brief.title}`, ...numberedLines(lines)].join("\n"),
    schema: clarifySchema,
    maxOutputTokens: 1500,
    signal,
  });
  const known = value.settled
    .map((one) => ({ ...one, cited: citedBy(one.lines, lines) }))
    .filter(({ cited }) => cited.length > 0);
  const asked = value.questions.slice(0, MOST_QUESTIONS).map((question, at): Question => {
    const options = [...new Set(question.options)];
    const isChoice = question.kind === "single" || question.kind === "multiple";
    return { ...question, id: `q${at + 1}`, options, kind: isChoice && options.length < 2 ? "open" : question.kind };
  });
  const standard = standardQuestions(brief.skills, translator(brief.language));
  const forgotten = TOPICS.filter((topic) => ![...known, ...asked].some((one) => one.topic === topic));
  // A meeting names many days, so only one that the model's own sentence repeats can be this idea's.
  const timing = known
    .filter(({ topic }) => topic === "urgency")
    .flatMap(({ text, cited }) => {
      const due = deadlineIn([{ text, day: cited.at(-1)?.day }], brief.day);
      return cited.some((line) => deadlineIn([line], brief.day) === due) ? (due ?? []) : [];
    });
  return {
    settled: known.map(({ topic, text, cited }) => ({ topic, text, evidence: evidenceOf(cited) })),
    questions: [...asked, ...forgotten.flatMap((topic) => standard.find((one) => one.topic === topic) ?? [])],
    due: brief.due ?? timing.at(-1) ?? null,
  };
}

function askByRules({ skills, language, due }: Brief): Clarification {
  const questions = standardQuestions(skills, translator(language)).filter(({ id }) => !(due && id === "urgency"));
  return { settled: due ? [{ topic: "urgency", text: due, evidence: [] }] : [], questions, due };
}

/** A topic counts as answered only when real lines are cited for it. If the model fails, the standard questions do. */
export async function clarify(brief: Brief, model: Model | null, signal: AbortSignal): Promise<Clarification> {
  if (!model) return askByRules(brief);
  try {
    return await askModel(brief, model, signal);
  } catch (error) {
    return { ...askByRules(brief), fault: causeOf(error, signal) };
  }
}

function checked({ kind, text }: Question, given: string[]): string[] {
  const values = [...new Set(given.flatMap((value) => value.trim() || []))];
  if (kind === "multiple") return values;
  const [value = ""] = values;
  const fits =
    values.length <= 1 &&
    (kind !== "number" || !value || /^\d+(\.\d+)?$/.test(value)) &&
    (kind !== "yesNo" || ["", YES, NO].includes(value));
  if (!fits) throw new Refusal(`“${text}”的回答不符合要求。`, `That is not a valid answer to "${text}"`);
  return values;
}

/** The answers as they are kept, as they are cited, and the deadline that follows from them. */
export function readAnswers({ questions, due }: Clarification, given: Answers, brief: Pick<Brief, "language" | "day">) {
  const t = translator(brief.language);
  const answered = questions
    .map((question) => ({ question, values: checked(question, given[question.id] ?? []) }))
    .filter(({ values }) => values.length > 0);
  const remarkOf = ({ question, values }: (typeof answered)[number]): Remark => ({
    speaker: question.text,
    text: answerText(question, values, t),
  });
  const timing = answered.filter(({ question }) => question.topic === "urgency" && question.kind !== "number");
  return {
    answers: Object.fromEntries(answered.map(({ question, values }) => [question.id, values])),
    remarks: answered.map(remarkOf),
    due: deadlineIn(timing.map(remarkOf), brief.day) ?? due,
  };
}
