import { z } from "zod";
import { listField } from "@/lib/document/items";
import { translator } from "@/lib/language/phrase";
import { sparse } from "../../minutes/model/asker";
import { chapterOf } from "../items";
import { citedBy } from "../material";
import { type Agent, chaptersText, lineNumbers, sentences } from "./agent";

const system = `You are the technical assessor for a PRD draft. The numbered lines are the idea, what a meeting said, and the proposer's answers; the PRD's requirements follow. You have not seen the team's systems: assume nothing that the lines do not say.
approach: 1-3 sentences. risks: at most 4, specific to this work, each with what to do about it.
subtasks: 2-8 pieces that together meet every requirement and criterion, each for one person, in working order. goal: what is handed in. skills: 1-2, from the team's list where one fits. after: the positions (from 1) of earlier subtasks that must be finished first, only where truly needed. days: your estimate in working days. owner: only a member whom the lines give this work to, citing those lines.
{"approach":[""],"risks":[""],"subtasks":[{"title":"","goal":"","skills":[""],"after":[1],"days":2,"owner":"","lines":[]}]}`;

const subtask = sparse({
  title: z.string().trim().min(1),
  goal: z.string().default(""),
  skills: sentences,
  after: lineNumbers,
  days: z.number().optional(),
  owner: z.string().optional(),
  lines: lineNumbers,
});

const schema = sparse({ approach: sentences, risks: sentences, subtasks: z.array(subtask).min(1) });

export const technicalAgent: Agent<z.output<typeof schema>> = {
  chapters: ["assessment", "subtasks"],
  system,
  context: ({ brief, prd }) => [
    ...chaptersText(prd, ["requirements", "excluded", "criteria"]),
    `Members: ${brief.members.join(", ")}`,
    `Team's skills: ${brief.skills.join(", ")}`,
  ],
  schema,
  maxOutputTokens: 2500,
  items({ approach = [], risks = [], subtasks = [] }, { brief, lines }) {
    const t = translator(brief.language);
    const under = (member: string, said: string[]) => said.map((text) => ({ fields: { member, text } }));
    const pieces = subtasks.map(({ title, goal, skills = [], after = [], days, owner = "", lines: numbers }, at) => {
      const cited = citedBy(numbers, lines);
      // Only earlier ones count, so that what a model writes never holds a cycle.
      const earlier = [...new Set(after)].filter((place) => Number.isInteger(place) && place >= 1 && place <= at);
      const fields = {
        title,
        goal,
        skills: skills.join(t("、", ", ")),
        after: listField(earlier.map((place) => `subtasks-${place}`)),
        days: days && days > 0 ? String(Math.ceil(days)) : "",
        owners: cited.length > 0 && brief.members.includes(owner) ? owner : "",
      };
      return { fields, cited };
    });
    return [
      ...chapterOf("assessment", "entry", [
        ...under(t("方案", "Approach"), approach),
        ...under(t("风险", "Risks"), risks),
      ]),
      ...chapterOf("subtasks", "subtask", pieces),
    ];
  },
};
