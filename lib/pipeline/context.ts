import type { Draft } from "@/lib/document/draft";
import type { Model } from "@/lib/model/types";

/** What every workflow runs with, whether in a job or on the command line. */
export interface RunContext {
  /** Null for the built-in rules. It replays finished steps, so a workflow resumes by simply running again. */
  model: Model | null;
  signal: AbortSignal;
  /** Shows the draft so far. Cheap: call it on every change. */
  show(draft: Draft, chunks?: { read: number; total: number }): void;
}
