import { type Phrase, Refusal } from "@/lib/language/phrase";

/** What every action returns, since Next hides a thrown error's words from the browser. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: Phrase };

export async function unwrap<T>(call: Promise<Result<T>>): Promise<T> {
  const result = await call;
  if (!result.ok) throw new Refusal(...result.error);
  return result.value;
}
