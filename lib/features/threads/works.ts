import type { Draft, Scope } from "@/lib/document/draft";
import type { RunContext } from "@/lib/pipeline/context";
import { rewriteMinutes, writeMinutes } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { readSource, readSources } from "@/lib/sources/read";

const byRules: RunContext = { model: null, signal: new AbortController().signal, show() {} };

/** What a thread can do. Each takes and gives plain data. */
export const WORKS = {
  readSources,
  readSource,
  writeByRules: (input: MinutesInput) => writeMinutes(input, byRules),
  rewriteByRules: (input: MinutesInput, draft: Draft, scope: Scope, instruction: string) =>
    rewriteMinutes(input, draft, scope, instruction, byRules),
};

export type Works = typeof WORKS;

export const perform = (name: keyof Works, args: unknown[]): Promise<unknown> => Reflect.apply(WORKS[name], null, args);
