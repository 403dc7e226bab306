import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { begin, type ChatBody, complete, countTokens, refuse, serveChat, textOf } from "../../bench/wire";
import type { ModelSettings } from "../../lib/model/settings";

export interface ModelRequest {
  system: string;
  /** The user's last message. An image shows as `[image]`. */
  prompt: string;
  body: ChatBody;
  headers: IncomingHttpHeaders;
}

interface Script {
  /** The model's text. With an error status it is the error's message or, if an object, the whole body. */
  answer?: string | object;
  status?: number;
  headers?: Record<string, string>;
  /** Null ends the stream without one. */
  finishReason?: string | null;
  /** Counted from the texts unless given. Null sends none. */
  usage?: { input?: number; output?: number } | null;
  /** Before the response starts. */
  delayMs?: number;
  /** Before each piece of the stream. */
  pieceMs?: number;
  /** Never respond. */
  hang?: boolean;
}

class Scripted {
  constructor(readonly script: Script) {}
}

/** A reply that is more than its text: `reply({ status: 429, headers: { "retry-after": "1" } })`. */
export const reply = (script: Script) => new Scripted(script);

/** Text, an object to send as JSON text, or `reply({...})`. */
export type Reply = string | object;

/** A scripted OpenAI-compatible model on loopback. `settings` is ready for `connect`, and `env` for a process. */
export async function startModelServer(answer: (request: ModelRequest) => Reply | Promise<Reply>) {
  const requests: ModelRequest[] = [];
  const server = await serveChat(async (body, response, { headers }) => {
    const said = (role: string) =>
      body.messages
        .filter((message) => message.role === role)
        .slice(-1)
        .map((message) => textOf(message.content, () => "[image]"))
        .join("\n");
    const request = { system: said("system"), prompt: said("user"), body, headers };
    requests.push(request);
    const given = await answer(request);
    const script: Script = given instanceof Scripted ? given.script : { answer: given };
    const { answer: content = "", status = 200, finishReason = "stop", usage, delayMs, pieceMs } = script;
    if (script.hang) return;
    if (delayMs) await sleep(delayMs);
    for (const [name, value] of Object.entries(script.headers ?? {})) response.setHeader(name, value);
    if (status !== 200) return refuse(response, status, content);
    const text = typeof content === "string" ? content : JSON.stringify(content);
    const prompt_tokens = usage?.input ?? countTokens(request.system + request.prompt);
    begin(response, body);
    await complete(response, body, {
      text,
      finishReason,
      usage: usage === null ? null : { prompt_tokens, completion_tokens: usage?.output ?? countTokens(text) },
      reach: pieceMs ? () => sleep(pieceMs) : undefined,
    });
  });
  const settings: ModelSettings = {
    preset: "custom",
    baseUrl: server.url,
    model: "scripted",
    apiKey: "",
    concurrency: 16,
    contextTokens: 32_000,
    vision: false,
    check: true,
  };
  return { ...server, requests, settings, env: { JIYAO_MODEL_BASE_URL: server.url, JIYAO_MODEL: settings.model } };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;
