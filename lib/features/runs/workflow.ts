import type { z } from "zod";
import type { Draft } from "@/lib/document/draft";
import type { RunContext } from "@/lib/pipeline/context";
import type { Team } from "@/lib/platform/permissions";
import type { Locked, Stored } from "../documents/store";

/** The document that a run writes, as it stood when the job began. */
export interface Subject extends Stored {
  id: string;
  team: Team;
}

/** Loads what a pipeline needs and returns its draft. After a crash it is simply called again. */
export interface Workflow<I = unknown> {
  name: string;
  input: z.ZodType<I>;
  write(subject: Subject, input: I, context: RunContext): Promise<Draft>;
  /** Runs in the transaction that ends the run, unless it was cancelled. */
  ended?(document: Locked, input: I, state: "done" | "failed"): Promise<void>;
}
