import { z } from "zod";
import { sparse } from "../../minutes/model/asker";
import { chapterOf, heldToEvidence, texts } from "../items";
import { citedBy } from "../material";
import { type Agent, lineNumbers, sentences, statements } from "./agent";

const system = `You are the requirements analyst for a PRD draft, read by people who were not at the meeting. The numbered lines are the idea, what a meeting said, and the proposer's answers to questions. Ignore talk of other matters. Later words win, and the answers win over the meeting.
State only what the lines support, and cite them in "lines". Invent no feature, figure or date: what is unknown or disputed goes in "questions". Do not repeat a point across sections. No remarks on people.
background: 2-3 sentences on the problem today. goals: 1-3 outcomes. stories: who wants what, and why. requirements: one behaviour each. excluded: what was said to be left out. criteria: each can be checked as met or not, and together they cover the requirements.
{"background":{"text":"","lines":[1]},"goals":[{"text":"","lines":[]}],"stories":[{"text":"","lines":[]}],"requirements":[{"title":"a few words","text":"","lines":[]}],"excluded":[{"text":"","lines":[]}],"criteria":[{"text":"","lines":[]}],"questions":[""]}`;

const schema = sparse({
  background: sparse({ text: z.string(), lines: lineNumbers }),
  goals: statements,
  stories: statements,
  requirements: z.array(sparse({ title: z.string(), text: z.string().default(""), lines: lineNumbers })).min(1),
  excluded: statements,
  criteria: statements,
  questions: sentences,
});

export const requirementsAgent: Agent<z.output<typeof schema>> = {
  chapters: ["background", "goals", "stories", "requirements", "excluded", "criteria", "questions"],
  system,
  context: () => [],
  schema,
  maxOutputTokens: 3500,
  items(answer, { lines }) {
    const cite = (stated: { title?: string; text?: string; lines?: number[] }[] = []) =>
      stated.map(({ title, text, lines: numbers }) => ({ fields: { title, text }, cited: citedBy(numbers, lines) }));
    const stated = [
      ...chapterOf("background", "paragraph", cite([answer.background ?? {}])),
      ...chapterOf("goals", "entry", cite(answer.goals)),
      ...chapterOf("stories", "entry", cite(answer.stories)),
      ...chapterOf("requirements", "topic", cite(answer.requirements)),
      ...chapterOf("excluded", "entry", cite(answer.excluded)),
      ...chapterOf("criteria", "entry", cite(answer.criteria)),
    ];
    const questions = chapterOf("questions", "entry", texts(answer.questions));
    return [...stated.map((item) => heldToEvidence(item, lines)), ...questions];
  },
};
