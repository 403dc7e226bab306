import { createHash } from "node:crypto";
import { estimateTokens } from "@/lib/language/tokens";
import { readAnswer } from "./answer";
import { Endpoint, type Patience } from "./endpoint";
import { cutAnswerError, cutPromptError, errorOf, malformedError } from "./errors";
import { Failure } from "./failure";
import { PRESETS } from "./presets";
import { MIN_CONTEXT_TOKENS, type ModelSettings } from "./settings";
import { promptTokensOf, TruncationWatch } from "./truncation";
import type { Call, Model, Usage } from "./types";

/** A local server is silent while it reads the prompt, which takes minutes on a laptop. */
const patienceFor = ({ preset }: ModelSettings): Patience => ({
  stallMs: PRESETS[preset].local ? 290_000 : 120_000,
  retryMs: 500,
});

const SMALL_CONTEXT_TOKENS = 8192;

const repairOf = <T>(call: Call<T>, defect: string): Call<T> => ({
  ...call,
  prompt: `${call.prompt}\n\n---\nYour last answer could not be used (${defect}). Answer again with only the JSON object, in the shape that the instructions show.`,
});

/** Keep the result for as long as the settings stand: it holds the limiter, and all that is learnt of the server. */
export function connect(settings: ModelSettings, patience = patienceFor(settings)): Model {
  const endpoint = new Endpoint(settings, patience);
  const truncation = new TruncationWatch(endpoint);
  let contextTokens = settings.contextTokens;
  const isSmall = () => PRESETS[settings.preset].local || contextTokens <= SMALL_CONTEXT_TOKENS;

  /** The text of a reply to the whole prompt that ran to its end. Its cost is added to `usage`. */
  async function wholeText<T>(call: Call<T>, usage: Usage): Promise<string> {
    try {
      const reply = await endpoint.send(call);
      usage.input += reply.usage.input || promptTokensOf(call);
      usage.output += reply.usage.output || estimateTokens(reply.text);
      const counted = reply.usage.input ?? 0;
      if (await truncation.wasCut(call, counted)) {
        contextTokens = Math.min(contextTokens, counted);
        throw cutPromptError(counted);
      }
      if (reply.cut) throw cutAnswerError();
      return reply.text;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.kind === "unfinished") return "";
      if (error.kind === "overflow") {
        const tried = Math.max(MIN_CONTEXT_TOKENS, promptTokensOf(call) + call.maxOutputTokens);
        contextTokens = Math.min(contextTokens, error.contextTokens ?? tried);
      }
      throw errorOf(error);
    }
  }

  return {
    name: settings.model,
    fingerprint: createHash("sha256").update(`${settings.preset} ${settings.baseUrl} ${settings.model}`).digest("hex"),
    vision: settings.vision,
    checks: settings.check,
    get small() {
      return isSmall();
    },
    get contextTokens() {
      return contextTokens;
    },
    concurrency: () => endpoint.limiter.limit,
    async ask(call) {
      const usage = { input: 0, output: 0 };
      const first = isSmall() ? call : { ...call, example: undefined };
      let answer = readAnswer(await wholeText(first, usage), call.schema);
      if ("defect" in answer) answer = readAnswer(await wholeText(repairOf(call, answer.defect), usage), call.schema);
      if ("defect" in answer) throw malformedError();
      return { ...answer, usage };
    },
  };
}
