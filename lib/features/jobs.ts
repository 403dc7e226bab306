import type { Job } from "@/lib/platform/queue";

/** Every job that the workers take. */
export const JOBS: Job[] = [];
