import { z } from "zod";
import { isRefusal, type Phrase } from "@/lib/language/phrase";
import { connect } from "./connect";
import { brokenRule, type ModelSettings, modelSettingsSchema } from "./settings";

/** Long enough for a local server to load its model, short enough for a person at a button. */
const PROBE_MS = 45_000;

const TOO_SLOW: Phrase = [
  `模型在 ${PROBE_MS / 1000} 秒内没有答完。如果它还在加载或排队，请稍后再试。`,
  `The model did not finish within ${PROBE_MS / 1000} seconds. If it is still loading or queueing, try again shortly.`,
];

/** Makes one tiny call the way that a run does, with no retries. */
export async function probe(settings: ModelSettings): Promise<{ ok: true; ms: number } | { ok: false; cause: Phrase }> {
  const parsed = modelSettingsSchema.safeParse(settings);
  if (!parsed.success) return { ok: false, cause: brokenRule(parsed.error) };
  const started = performance.now();
  const signal = AbortSignal.timeout(PROBE_MS);
  try {
    await connect(parsed.data, { stallMs: 2 * PROBE_MS, retryMs: null }).ask({
      system: 'Answer with this JSON and nothing else: {"ok":true}',
      prompt: "Are you there?",
      // Any object shows that the endpoint works.
      schema: z.object({ ok: z.boolean().optional() }),
      maxOutputTokens: 200,
      signal,
    });
    return { ok: true, ms: Math.round(performance.now() - started) };
  } catch (error) {
    if (isRefusal(error)) return { ok: false, cause: error.phrase };
    if (signal.aborted) return { ok: false, cause: TOO_SLOW };
    throw error;
  }
}
