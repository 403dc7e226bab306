import { dateOf } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { clarify, readAnswers } from "@/lib/pipeline/prd/clarify";
import { writtenSource } from "@/lib/pipeline/prd/material";
import type { Answers } from "@/lib/pipeline/prd/questions";
import { db, EMPTY_COLUMN, toColumn } from "@/lib/platform/db";
import { changeDocumentIn } from "../documents/store";
import { startRun } from "../runs/mutations";
import { modelFor } from "../runs/steps";
import { attach, briefOf, SOURCE_NAMES } from "./brief";
import { findIdea, type LockedIdea } from "./ideas";
import { prdWorkflow } from "./prd";

export const CLARIFY_JOB = "clarify idea";

export async function drawUpQuestions(id: string): Promise<void> {
  const unasked = { id, clarification: { equals: EMPTY_COLUMN } };
  const idea = await findIdea(unasked);
  if (!idea) return;
  const clarification = await clarify(await briefOf(idea), await modelFor(idea.prdId), new AbortController().signal);
  await db().idea.updateMany({ where: unasked, data: { clarification: toColumn(clarification) } });
}

/** Keeps the answers as a source of the PRD, and starts writing it. They are taken once. */
export async function answerQuestions({ tx, idea, t, by, today, save }: LockedIdea, given: Answers): Promise<void> {
  if (!idea.clarification) throw new Refusal("问题还在准备，请稍候。", "The questions are not ready yet.");
  if (idea.answers)
    throw new Refusal(
      "这些问题已经回答过了，如需更改请直接编辑 PRD。",
      "These questions were already answered. To change anything, edit the PRD.",
    );
  const { answers, remarks, due } = readAnswers(idea.clarification, given, {
    language: idea.team.language,
    day: today,
  });
  await save({ answers: toColumn(answers), due: due && dateOf(due) });
  await changeDocumentIn(tx, idea.prdId, async (document) => {
    if (remarks.length > 0) await attach(document, writtenSource(t(...SOURCE_NAMES.answers), today, remarks));
    await startRun(document, { workflow: prdWorkflow.name, input: {}, editor: by.actor });
  });
}
