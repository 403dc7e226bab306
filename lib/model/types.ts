import type { z } from "zod";
import type { Phrase } from "@/lib/language/phrase";
import { Refusal } from "@/lib/language/phrase";

export interface Usage {
  input: number;
  output: number;
}

export type Unfinished<T> = T extends (infer E)[]
  ? Unfinished<E>[]
  : T extends object
    ? { [K in keyof T]?: Unfinished<T[K]> }
    : T;

export interface Call<T> {
  /** Our instructions, which show the JSON shape wanted. Users' text goes only in `prompt`. */
  system: string;
  prompt: string;
  /** A made-up prompt and its right answer. Small models get it at once; others, to save tokens, only in a repair. */
  example?: { prompt: string; answer: object };
  images?: { bytes: Uint8Array; mediaType: string }[];
  /** An object at the root. */
  schema: z.ZodType<T>;
  maxOutputTokens: number;
  signal?: AbortSignal;
  /** The answer so far, unchecked. */
  onPartial?: (partial: Unfinished<T>) => void;
}

export interface Model {
  name: string;
  /** Everything besides the call that decides an answer. It holds no secret. */
  fingerprint: string;
  contextTokens: number;
  vision: boolean;
  /** It is served locally or has a short context, so it is taken to need examples and short passages. */
  small: boolean;
  /** Whether minutes get the second reading that checks them against their quotes. */
  checks: boolean;
  /** Calls allowed at once, now. It falls when the provider pushes back. */
  concurrency(): number;
  /** Resolves only with a whole, valid answer. `raw` is its JSON before the schema transformed it. */
  ask<T>(call: Call<T>): Promise<{ value: T; usage: Usage; raw?: unknown }>;
}

/**
 * `tooLong`: the prompt overflowed or was silently cut, or the answer hit its cap, so a smaller call may work.
 * `malformed`: no valid answer, even after a repair. `unavailable`: down or throttled past our retries.
 * `refused`: the key, the balance, the model's name or moderation, so trying again is no use.
 */
export type ModelFault = "tooLong" | "malformed" | "unavailable" | "refused";

export class ModelError extends Refusal {
  constructor(
    readonly fault: ModelFault,
    ...phrase: Phrase
  ) {
    super(...phrase);
  }
}
