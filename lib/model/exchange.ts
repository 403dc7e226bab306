import { type ModelMessage, parsePartialJson, streamText } from "ai";
import { isLooping, jsonIn, showsThinking } from "./answer";
import { capIn, type Dialect } from "./dialect";
import { Failure, failureOf } from "./failure";
import { languageModel } from "./provider";
import type { ModelSettings } from "./settings";
import type { Call, Unfinished, Usage } from "./types";

/** What came back for one request, unchecked. */
export interface Reply {
  text: string;
  /** It stopped at the output cap. */
  cut: boolean;
  thought: boolean;
  /** As the server counts it, if it does. */
  usage: Partial<Usage>;
}

/** A server that sends only keep-alives is not stalled, but it is not waited for without end either. */
const LONGEST_CALL_MS = 30 * 60_000;

/** Any byte counts as life, since a queued call gets only comments, which the SDK hides. */
const watchedFetch =
  (onBytes: () => void): typeof fetch =>
  async (url, init) => {
    // A redirect would take the meeting's text to an address that nobody set.
    const response = await fetch(url, { ...init, redirect: "manual" });
    if (response.ok && response.headers.get("content-type")?.includes("text/html")) throw new Failure("address");
    const watch = new TransformStream({
      transform(bytes, stream) {
        onBytes();
        stream.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(watch), response);
  };

async function showPartial<T>(call: Call<T>, text: string): Promise<void> {
  const { value } = await parsePartialJson(jsonIn(text));
  if (!value || typeof value !== "object" || Array.isArray(value)) return;
  try {
    call.onPartial?.(value as Unfinished<T>);
  } catch {
    // A partial is unchecked, so it may trip its reader. The whole answer is checked, and repaired if need be.
  }
}

async function readStream<T>(parts: ReturnType<typeof streamText>["fullStream"], call: Call<T>): Promise<Reply> {
  const reply: Reply = { text: "", cut: false, thought: false, usage: {} };
  for await (const part of parts) {
    if (part.type === "error") throw part.error;
    if (part.type === "reasoning-delta") reply.thought = true;
    if (part.type === "text-delta") {
      reply.text += part.text;
      if (isLooping(reply.text)) break;
      if (call.onPartial && /[",\]}]/.test(part.text)) await showPartial(call, reply.text);
    }
    if (part.type === "finish-step") {
      if (part.finishReason === "content-filter" || part.rawFinishReason === "sensitive")
        throw new Failure("moderated");
      reply.cut = part.finishReason === "length";
      reply.usage = { input: part.usage.inputTokens, output: part.usage.outputTokens };
    }
  }
  return { ...reply, thought: reply.thought || showsThinking(reply.text) };
}

function messagesOf<T>({ example, prompt, images = [] }: Call<T>): ModelMessage[] {
  const pictures = images.map(({ bytes, mediaType }) => ({ type: "image" as const, image: bytes, mediaType }));
  const asked: ModelMessage = { role: "user", content: [{ type: "text", text: prompt }, ...pictures] };
  if (!example) return [asked];
  return [
    { role: "user", content: example.prompt },
    { role: "assistant", content: JSON.stringify(example.answer) },
    asked,
  ];
}

/** One streamed request, with no retry. It throws a `Failure`, or the caller's own reason for aborting. */
export async function exchange<T>(
  settings: ModelSettings,
  dialect: Dialect,
  call: Call<T>,
  stallMs: number,
): Promise<Reply> {
  const own = new AbortController();
  const stall = setTimeout(() => own.abort(), stallMs);
  const limit = setTimeout(() => own.abort(), LONGEST_CALL_MS);
  const fetch = watchedFetch(() => stall.refresh());
  try {
    const { fullStream } = streamText({
      model: languageModel(settings, dialect, call.schema, fetch),
      // Several providers refuse JSON mode unless a message says the word.
      system: /json/i.test(call.system) ? call.system : `${call.system}\nAnswer in JSON.`,
      messages: messagesOf(call),
      maxOutputTokens: capIn(dialect, call.maxOutputTokens),
      maxRetries: 0,
      abortSignal: call.signal ? AbortSignal.any([call.signal, own.signal]) : own.signal,
      // Errors arrive in the stream. By default the SDK would also print them, prompt and all.
      onError: () => {},
    });
    const reply = await readStream(fullStream, call);
    call.signal?.throwIfAborted();
    own.signal.throwIfAborted();
    return reply;
  } catch (error) {
    call.signal?.throwIfAborted();
    throw own.signal.aborted ? new Failure("stalled") : failureOf(error, settings.apiKey);
  } finally {
    clearTimeout(stall);
    clearTimeout(limit);
    own.abort();
  }
}
