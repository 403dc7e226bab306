import { z } from "zod";
import { defineJob, type Job } from "@/lib/platform/queue";
import type { Workflow } from "../runs/workflow";
import { ADVANCE_JOB } from "../tasks/mutations";
import { acceptanceWorkflow } from "./acceptance";
import { deliverableWorkflow } from "./agent-work";
import { CLARIFY_JOB, drawUpQuestions } from "./clarify";
import { AUTO_DISPATCH_JOB, dispatchAutomatically } from "./dispatch";
import { advanceIdea, watchIdeas } from "./monitor";
import { prdWorkflow } from "./prd";

const ofIdea = z.object({ ideaId: z.string() });

export const SECRETARY_WORKFLOWS: Workflow[] = [prdWorkflow, deliverableWorkflow, acceptanceWorkflow];

export const SECRETARY_JOBS: Job[] = [
  defineJob(CLARIFY_JOB, ofIdea, ({ ideaId }) => drawUpQuestions(ideaId)),
  defineJob(AUTO_DISPATCH_JOB, z.object({ prdId: z.string() }), ({ prdId }) => dispatchAutomatically(prdId)),
  defineJob(ADVANCE_JOB, ofIdea, ({ ideaId }) => advanceIdea(ideaId)),
  defineJob("watch_ideas", z.unknown(), watchIdeas, "*/5 * * * *"),
];
