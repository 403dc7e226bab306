import type { Job } from "@/lib/platform/queue";
import { deliverJob } from "./deliveries/job";
import { minutesWorkflow, rewriteWorkflow } from "./meetings/workflows";
import { bitableJob } from "./reports/bitable-job";
import { fridayBriefJob } from "./reports/friday";
import { REPORT_WORKFLOWS } from "./reports/workflows";
import { runJob } from "./runs/job";
import type { Workflow } from "./runs/workflow";
import { SECRETARY_JOBS, SECRETARY_WORKFLOWS } from "./secretary/jobs";
import { statusScheduleJob } from "./status/schedule";
import { statusWorkflow } from "./status/workflow";

/** Everything that can write a document. */
const WORKFLOWS: Workflow[] = [
  ...SECRETARY_WORKFLOWS,
  statusWorkflow,
  minutesWorkflow,
  rewriteWorkflow,
  ...REPORT_WORKFLOWS,
];

/** Every job that the workers take. */
export const JOBS: Job[] = [
  runJob(WORKFLOWS),
  ...SECRETARY_JOBS,
  deliverJob,
  statusScheduleJob,
  bitableJob,
  fridayBriefJob,
];
