import { dayIn, dayOf } from "@/lib/language/days";
import { type Phrase, translator } from "@/lib/language/phrase";
import type { TaskChange } from "@/lib/pipeline/ledger/fold";
import type { Choice } from "@/lib/pipeline/prd/deliverable";
import type { Outcome } from "@/lib/pipeline/prd/dilemmas";
import type { Answers, Clarification } from "@/lib/pipeline/prd/questions";
import { db, fromColumn, type Transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import { refuseAccess } from "@/lib/platform/permissions";
import { lockLedger, recordEvent } from "../tasks/mutations";
import { findTask } from "../tasks/queries";
import { taskOf } from "../tasks/rows";
import { hasModel } from "./executors";

export const SECRETARY: Phrase = ["秘书", "Secretary"];

export async function findIdea(where: Prisma.IdeaWhereInput, tx: Transaction = db()) {
  const row = await tx.idea.findFirst({ where, include: { task: { include: { team: true } } } });
  return (
    row && {
      ...row,
      team: row.task.team,
      task: taskOf(row.task),
      due: row.due && dayOf(row.due),
      clarification: fromColumn<Clarification | null>(row.clarification),
      answers: fromColumn<Answers | null>(row.answers),
      outcome: fromColumn<Outcome | null>(row.outcome),
    }
  );
}

export type Idea = NonNullable<Awaited<ReturnType<typeof findIdea>>>;

/** An idea's subtasks in working order. One that was merged into another task is followed there. */
export async function partsOf({ id: ideaId, team }: Idea, tx: Transaction = db()) {
  const parts = [];
  for (const row of await tx.part.findMany({ where: { ideaId }, orderBy: { turn: "asc" } })) {
    const task = await findTask(team.id, row.id, tx);
    if (task) parts.push({ ...row, task, choice: fromColumn<Choice | null>(row.choice) });
  }
  return parts;
}

export type Part = Awaited<ReturnType<typeof partsOf>>[number];

function lockedOf(tx: Transaction, idea: Idea, hasModel: boolean, actor?: string) {
  const t = translator(idea.team.language);
  const by = actor ? ({ cause: "person", actor } as const) : ({ cause: "secretary", actor: t(...SECRETARY) } as const);
  return {
    tx,
    idea,
    t,
    by,
    hasModel,
    today: dayIn(idea.team.timeZone),
    /** Changes the idea's task or a subtask, and so puts the move in its history. */
    move: (taskId: string, change: TaskChange, note?: string) =>
      recordEvent(tx, idea.team.id, taskId, { ...by, change, note }),
    save: (data: Prisma.IdeaUncheckedUpdateInput) => tx.idea.update({ where: { id: idea.id }, data }),
  };
}

export type LockedIdea = ReturnType<typeof lockedOf>;

/** Every change to an idea goes through here, under the ledger's lock. With no `actor`, the secretary acts. */
export async function changeIdea<T>(
  { teamId, id, actor }: { teamId: string; id: string; actor?: string },
  change: (locked: LockedIdea) => Promise<T>,
): Promise<T> {
  // Read first: whoever holds the lock must not wait for a second connection.
  const modelSet = await hasModel();
  return db().$transaction(async (tx) => {
    await lockLedger(tx, teamId);
    const idea = (await findIdea({ id, task: { teamId } }, tx)) ?? refuseAccess();
    return change(lockedOf(tx, idea, modelSet, actor));
  });
}
