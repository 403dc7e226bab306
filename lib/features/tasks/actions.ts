"use server";

import { z } from "zod";
import { dayIn } from "@/lib/language/days";
import { PRIORITIES } from "@/lib/language/work";
import { TASK_STATES } from "@/lib/pipeline/ledger/states";
import { teamAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { idSchema, textSchema } from "../documents/schema";
import { listTasks } from "./list";
import { mergeTasks } from "./merge";
import { createTask } from "./mutations";
import { updateTask } from "./update";

const MERGE_CHOICES = 8;

const lineSchema = (max: number) => textSchema(max).pipe(z.string().trim().min(1));

const fieldsSchema = z.object({
  state: z.enum(TASK_STATES),
  title: lineSchema(1000),
  goal: textSchema(10_000),
  owners: z.array(lineSchema(100)).max(100),
  priority: z.enum(PRIORITIES).nullable(),
  due: z.iso.date().nullable(),
});

export const createTaskAction = teamAction("edit", fieldsSchema.omit({ state: true }), ({ team, name }, fields) =>
  db().$transaction((tx) => createTask(tx, team.id, fields, { cause: "person", actor: name })),
);

export const updateTaskAction = teamAction(
  "read",
  idSchema.extend({ change: fieldsSchema.partial(), note: lineSchema(2000).optional() }),
  (viewer, { id, change, note }) => updateTask(viewer, id, change, note),
);

export const findTasksAction = teamAction("read", z.object({ words: textSchema(200) }), async ({ team }, { words }) => {
  return (await listTasks(team.id, { words, state: "all" }, dayIn(team.timeZone), 1, MERGE_CHOICES)).tasks;
});

export const mergeTasksAction = teamAction("edit", idSchema.extend({ into: z.string() }), (viewer, { id, into }) =>
  mergeTasks(viewer, id, into),
);
