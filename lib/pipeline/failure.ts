import { isRefusal, type Phrase } from "@/lib/language/phrase";

/** Why a step failed, for the reader of the draft. A cancelled run and a bug are not failures of a step: they throw. */
export function causeOf(error: unknown, signal: AbortSignal): Phrase {
  signal.throwIfAborted();
  if (!isRefusal(error)) throw error;
  return error.phrase;
}

export const isTooLong = (error: unknown): boolean => isRefusal(error) && "fault" in error && error.fault === "tooLong";
