import type { z } from "zod";
import { chainText, finishDays, subtasksOf } from "@/lib/document/subtasks";
import { translator } from "@/lib/language/phrase";
import { answerOf } from "../../minutes/model/asker";
import { deadlineText } from "../deadline";
import { chapterOf, texts } from "../items";
import { type Agent, sentences } from "./agent";

const system = `You are the scheduler for a PRD draft. The numbered lines are the idea, what a meeting said, and the proposer's answers; the subtasks and the timeline that code computed follow. The reader sees both, so do not repeat them or compute dates of your own.
In 2-4 short points, naming subtasks by title: what to start first and what can run side by side, what outside the team it waits for, where a slip would move the end, and, if the deadline is tight or missed, what to cut or defer.
{"advice":[""]}`;

const schema = answerOf({ advice: sentences });

export const scheduleAgent: Agent<z.output<typeof schema>> = {
  chapters: ["schedule"],
  system,
  context({ brief, prd }) {
    const subtasks = subtasksOf(prd);
    const finish = finishDays(subtasks);
    const lines = subtasks.map(({ id, title, days, after, owners }) => {
      const earlier = subtasks.filter((other) => after.includes(other.id)).map((other) => other.title);
      return JSON.stringify({ title, days, after: earlier, owners, endsOnWorkingDay: finish.get(id) });
    });
    return ["Subtasks:", ...lines, `Timeline: ${chainText(prd, translator(brief.language))} ${deadlineText(brief)}`];
  },
  schema,
  maxOutputTokens: 900,
  items: ({ advice = [] }, { brief }) => chapterOf("schedule", "entry", texts([deadlineText(brief), ...advice])),
};
