import { z } from "zod";
import { type Content, type Draft, emptyDraft } from "@/lib/document/draft";
import { TEMPLATES } from "@/lib/document/templates";
import { Refusal } from "@/lib/language/phrase";
import type { Unfinished } from "@/lib/model/types";
import { roomIn } from "../chunks";
import type { RunContext } from "../context";
import { houseRules, sparse } from "../minutes/model/asker";
import { chaptersText, sentences } from "./agents/agent";
import { chapterOf, texts } from "./items";
import { type Result, resultLines } from "./results";

const DELIVER = `You carry out one subtask of a PRD, in the role given, and hand in a document. Write the deliverable itself, complete and ready to use, not a plan for writing it. Plain text, no Markdown.
You cannot run, test, browse or contact anything: never claim that you did, and invent no data. Put what you assumed or could not verify in "limits". Follow "Role" and every "Decided" line.
{"summary":"2-3 sentences","sections":[{"title":"","points":[""]}],"limits":[""]}
Only if the work turns on a choice that is the team's to make, and neither the PRD nor a decision settles it, stop and answer this instead, with 2-4 options:
{"choice":{"question":"","options":[{"label":"","impact":""}],"recommended":1}}`;

const choiceSchema = sparse({
  question: z.string().min(1),
  options: z.array(z.object({ label: z.string().min(1), impact: z.string() })).min(2),
  /** From 1. */
  recommended: z.number().default(1),
});

export type Choice = z.output<typeof choiceSchema>;

const schema = sparse({
  summary: z.string().optional(),
  sections: z.array(sparse({ title: z.string(), points: sentences })).default([]),
  limits: sentences,
  choice: choiceSchema.optional(),
}).refine(({ sections, choice }) => choice || sections.some(({ points }) => points.length > 0), "Give sections.");

export interface Commission {
  /** The role prompt that the team wrote for the agent. */
  role: string;
  title: string;
  goal: string;
  prd: Content;
  /** Of the subtasks that this one waited for. */
  inputs: Result[];
  /** What people decided or asked for, oldest first. */
  decided: string[];
}

const READ = ["background", "goals", "stories", "requirements", "excluded", "criteria", "assessment", "questions"];

function draftOf(answer: Unfinished<z.output<typeof schema>>, base: Draft, state: "writing" | "done"): Draft {
  const points = (answer.sections ?? []).flatMap(({ title: member, points = [] }) =>
    points.map((text) => ({ fields: { member, text } })),
  );
  const items = [
    ...chapterOf("summary", "paragraph", texts([answer.summary])),
    ...chapterOf("body", "entry", points),
    ...chapterOf("limits", "entry", texts(answer.limits)),
  ];
  return {
    ...base,
    items: state === "done" ? items : items.map((item) => ({ ...item, provisional: true })),
    chapters: Object.fromEntries(TEMPLATES.deliverable.map(({ id }) => [id, { state }])),
  };
}

/** An agent's document, or the choice that it needs a person to make first. */
export async function writeDeliverable(
  { role, title, goal, prd, inputs, decided }: Commission,
  { model, signal, show }: RunContext,
): Promise<{ draft: Draft } | { choice: Choice }> {
  if (!model) throw new Refusal("没有配置模型，AI 智能体不可用。", "No model is set, so AI agents are unavailable.");
  const base = { ...emptyDraft("deliverable", prd.language, title), engine: model.name };
  const earlier = resultLines(inputs, `${title} ${goal}`, roomIn(model) / 2);
  const { value } = await model.ask({
    system: `${DELIVER}\n${houseRules(prd)}`,
    prompt: [
      `Role: ${role}`,
      `PRD: ${prd.title}`,
      ...chaptersText(prd, READ),
      ...earlier.map(({ speaker, text }) => `Result of ${speaker}: ${text}`),
      `Your subtask: ${title}`,
      `Hand in: ${goal || title}`,
      ...decided.map((decision) => `Decided: ${decision}`),
    ].join("\n"),
    schema,
    maxOutputTokens: 4000,
    signal,
    onPartial: (partial) => show(draftOf(partial, base, "writing")),
  });
  return value.choice ? { choice: value.choice } : { draft: draftOf(value, base, "done") };
}
