import type { Job } from "@/lib/platform/queue";
import { runJob } from "./runs/job";
import type { Workflow } from "./runs/workflow";

/** Everything that can write a document. */
const WORKFLOWS: Workflow[] = [];

/** Every job that the workers take. */
export const JOBS: Job[] = [runJob(WORKFLOWS)];
