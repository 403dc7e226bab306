import type { Job } from "@/lib/platform/queue";
import { minutesWorkflow, rewriteWorkflow } from "./meetings/workflows";
import { runJob } from "./runs/job";
import type { Workflow } from "./runs/workflow";

/** Everything that can write a document. */
const WORKFLOWS: Workflow[] = [minutesWorkflow, rewriteWorkflow];

/** Every job that the workers take. */
export const JOBS: Job[] = [runJob(WORKFLOWS)];
