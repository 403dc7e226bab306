// An OpenAI-compatible endpoint on loopback whose answers are files, so that the product's real prompts can be
// tried on any model, then replayed at a hosted model's pace.
//
// A request is written to DIR/<key>.request.md and waits for DIR/<key>.answer.txt (write it under another name,
// then rename). An answer already there is replayed. Each call is logged in DIR/calls.jsonl.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { begin, type ChatBody, complete, countTokens, refuse, serveChat, textOf } from "./wire";

export const PACE = { latencyMs: 700, prefillTokensPerS: 5000, outputTokensPerS: 50 };

export interface RelayOptions {
  dir: string;
  /** Replay at `PACE`; without it, at once. */
  pace?: boolean;
  /** Answer 404 instead of waiting when there is no answer. */
  strict?: boolean;
  /** Queue calls, as a local server with one slot does. */
  oneAtATime?: boolean;
  port?: number;
}

export interface RelayCall {
  key: string;
  started: number;
  ended: number;
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
}

const keyOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

function saveImage(dir: string, dataUrl: string): string {
  const [, type, base64 = ""] = dataUrl.match(/^data:image\/(\w+);base64,(.*)$/s) ?? [];
  const name = `${keyOf(base64)}.${type}`;
  writeFileSync(join(dir, name), base64, "base64");
  return `![](${name})`;
}

function promptOf(dir: string, body: ChatBody): string {
  const parts = body.messages.map(
    ({ role, content }) => `# ${role}\n\n${textOf(content, (url) => saveImage(dir, url))}`,
  );
  if (body.response_format) parts.push(`# response_format\n\n${JSON.stringify(body.response_format)}`);
  return parts.join("\n\n");
}

export function paced(promptTokens: number, outputTokens: number) {
  const firstToken = Date.now() + PACE.latencyMs + (1000 * promptTokens) / PACE.prefillTokensPerS;
  const outputMs = (1000 * outputTokens) / PACE.outputTokensPerS;
  return (share: number) => sleep(Math.max(0, firstToken + share * outputMs - Date.now()));
}

export async function startRelay({ dir, pace, strict, oneAtATime, port }: RelayOptions) {
  mkdirSync(dir, { recursive: true });
  const calls: RelayCall[] = [];
  let queue = Promise.resolve();

  async function replay(key: string, prompt: string, text: string, body: ChatBody, response: ServerResponse) {
    const usage = { prompt_tokens: countTokens(prompt), completion_tokens: countTokens(text) };
    const reach = pace ? paced(usage.prompt_tokens, usage.completion_tokens) : undefined;
    const started = Date.now();
    await complete(response, body, { text, finishReason: "stop", usage, reach });
    const total_tokens = usage.prompt_tokens + usage.completion_tokens;
    const call = { key, started, ended: Date.now(), ...usage, total_tokens };
    calls.push(call);
    appendFileSync(join(dir, "calls.jsonl"), `${JSON.stringify(call)}\n`);
  }

  const server = await serveChat(async (body, response) => {
    const prompt = promptOf(dir, body);
    const key = keyOf(prompt);
    const answerFile = join(dir, `${key}.answer.txt`);
    writeFileSync(join(dir, `${key}.request.md`), prompt);
    if (strict && !existsSync(answerFile)) return refuse(response, 404, `no answer for ${key}`);
    begin(response, body);
    while (!existsSync(answerFile)) {
      if (response.destroyed) return;
      response.write(body.stream ? ": waiting\n\n" : "\n");
      await sleep(1000);
    }
    const answer = () => replay(key, prompt, readFileSync(answerFile, "utf8"), body, response);
    queue = oneAtATime ? queue.then(answer, answer) : answer();
    await queue;
  }, port);
  return { ...server, calls };
}

async function main(): Promise<void> {
  const flag = { type: "boolean" } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string", default: "0" }, pace: flag, strict: flag, "one-at-a-time": flag },
  });
  const [dir] = positionals;
  if (!dir) {
    console.error("usage: tsx bench/relay.ts DIR [--port N] [--pace] [--strict] [--one-at-a-time]");
    process.exit(2);
  }
  const relay = await startRelay({ ...values, dir, port: Number(values.port), oneAtATime: values["one-at-a-time"] });
  console.log(relay.url);
}

if (process.argv[1] === import.meta.filename) await main();
