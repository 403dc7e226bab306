"use server";

import { z } from "zod";
import { splitSkills } from "@/lib/document/subtasks";
import { PRIORITIES } from "@/lib/language/work";
import { STRATEGIES } from "@/lib/pipeline/prd/strategies";
import { teamAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { requireEditable } from "../documents/access";
import { idSchema, textSchema } from "../documents/schema";
import { startStatusReport } from "../status/start";
import { captureIdea } from "./capture";
import { answerQuestions } from "./clarify";
import { decide } from "./decide";
import { dispatchIdea } from "./dispatch";
import { eraseIdea } from "./erase";
import { changeIdea, findIdea, partsOf } from "./ideas";
import { advanceIdea } from "./monitor";
import { prdRunSchema, rewritePrd } from "./prd";
import { listIdeas } from "./queries";
import { addAgent, changeAgent, removeAgent, savePolicy, saveSkills } from "./settings";

const optional = (max: number) => textSchema(max).pipe(z.string().trim());
const required = (max: number) => textSchema(max).pipe(z.string().trim().min(1));
const skills = textSchema(500).transform(splitSkills);
const agentSchema = z.object({ prompt: required(4000), skills: skills.pipe(z.array(z.string()).min(1)) });
const quote = z.object({ source: textSchema(500), lines: z.tuple([z.int(), z.int()]), quote: textSchema(20_000) });

const by = ({ team, name }: Viewer, id: string) => ({ teamId: team.id, id, actor: name });

export const captureIdeaAction = teamAction(
  "edit",
  z.object({
    text: required(4000),
    priority: z.enum(PRIORITIES),
    origin: z
      .object({ meetingId: z.string(), evidence: z.array(quote).max(500), itemId: z.string().optional() })
      .optional(),
  }),
  captureIdea,
);

export const listIdeasAction = teamAction("edit", z.object({ meetingId: z.string() }), ({ team }, { meetingId }) =>
  listIdeas(team.id, meetingId),
);

export const answerQuestionsAction = teamAction(
  "edit",
  idSchema.extend({ answers: z.record(z.string(), z.array(textSchema(4000)).max(50)) }),
  (viewer, { id, answers }) => changeIdea(by(viewer, id), (idea) => answerQuestions(idea, answers)),
);

export const rewritePrdAction = teamAction(
  "edit",
  prdRunSchema.extend(idSchema.shape),
  async (viewer, { id, ...asked }) => rewritePrd((await requireEditable(viewer, id)).id, asked, viewer.name),
);

export const dispatchAction = teamAction(
  "edit",
  idSchema.extend({ revision: z.int(), executors: z.record(z.string(), z.string()) }),
  async (viewer, { id, ...confirmation }) => {
    await changeIdea(by(viewer, id), (idea) => dispatchIdea(idea, confirmation));
    await advanceIdea(id);
  },
);

export const decideAction = teamAction(
  "edit",
  idSchema.extend({ decisionId: z.string(), option: z.int(), comment: optional(2000) }),
  async (viewer, { id, ...answer }) => {
    await changeIdea(by(viewer, id), (idea) => decide(idea, answer));
    await advanceIdea(id);
  },
);

export const summariseAction = teamAction("edit", idSchema, async (viewer, { id }) => {
  const idea = (await findIdea({ id, task: { teamId: viewer.team.id } })) ?? refuseAccess();
  const taskIds = (await partsOf(idea)).map(({ task }) => task.id);
  return startStatusReport(viewer, { taskIds, about: idea.task.title });
});

export const cancelIdeaAction = teamAction("edit", idSchema, async (viewer, { id }) => {
  await changeIdea(by(viewer, id), ({ move }) => move(id, { state: "cancelled" }));
  await advanceIdea(id);
});

export const eraseIdeaAction = teamAction("edit", idSchema, (viewer, { id }) => changeIdea(by(viewer, id), eraseIdea));

export const savePolicyAction = teamAction(
  "edit",
  z.object({ strategy: z.enum(STRATEGIES), automatic: z.boolean() }),
  async (viewer, policy) => {
    await savePolicy(viewer.team.id, policy);
    await audit(db(), viewer, ["修改了分派方式", "Changed how subtasks are dispatched"], "/settings/secretary");
  },
);

export const saveSkillsAction = teamAction("edit", idSchema.extend({ skills }), ({ team }, input) =>
  saveSkills(team.id, input.id, input.skills),
);

export const addAgentAction = teamAction("edit", agentSchema.extend({ name: required(100) }), ({ team }, agent) =>
  addAgent(team.id, agent),
);

export const changeAgentAction = teamAction("edit", agentSchema.extend(idSchema.shape), ({ team }, { id, ...agent }) =>
  changeAgent(team.id, id, agent),
);

export const removeAgentAction = teamAction("edit", idSchema, ({ team }, { id }) => removeAgent(team.id, id));
