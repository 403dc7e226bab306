// The server's side of OpenAI's chat protocol, for the relay and for the tests' scripted model.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

type Part = { text: string } | { image_url: { url: string } };

export interface ChatBody {
  model: string;
  messages: { role: string; content: string | Part[] }[];
  stream?: boolean;
  response_format?: { type: string };
  [field: string]: unknown;
}

export interface Completion {
  text: string;
  /** Null ends the stream without one, as a dropped connection does. */
  finishReason: string | null;
  usage: { prompt_tokens: number; completion_tokens: number } | null;
  /** Awaited before each piece is sent, with the share of the text that it completes. */
  reach?: (share: number) => Promise<unknown> | undefined;
}

const PIECE_CHARS = 24;

/** An estimate of o200k tokens (within a quarter on the sample files): use it for ratios on the same material. */
export function countTokens(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const others = count(/[A-Za-z']{1,12}|\s?\d{1,3}|[^\p{Script=Han}A-Za-z\d\s]{1,3}\n*|\n+/gu);
  return Math.round(0.8 * count(/\p{Script=Han}/gu) + others);
}

export function textOf(content: string | Part[], showImage: (dataUrl: string) => string): string {
  if (typeof content === "string") return content;
  return content.map((part) => ("text" in part ? part.text : showImage(part.image_url.url))).join("\n");
}

export function refuse(response: ServerResponse, status: number, error: string | object): void {
  if (!response.headersSent) response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify(typeof error === "string" ? { error: { message: error } } : error));
}

export function begin(response: ServerResponse, body: ChatBody): void {
  response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
}

export async function complete(response: ServerResponse, body: ChatBody, completion: Completion): Promise<void> {
  const { text, finishReason: finish_reason, usage: used, reach } = completion;
  const head = { id: "completion", created: Math.floor(Date.now() / 1000), model: body.model };
  const usage = used && { ...used, total_tokens: used.prompt_tokens + used.completion_tokens };
  if (!body.stream) {
    await reach?.(1);
    const choices = [{ index: 0, message: { role: "assistant", content: text }, finish_reason }];
    response.end(JSON.stringify({ ...head, object: "chat.completion", choices, usage }));
    return;
  }
  const send = (rest: object) =>
    response.write(`data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...rest })}\n\n`);
  const chars = [...text];
  for (let at = 0; at < chars.length && !response.destroyed; at += PIECE_CHARS) {
    await reach?.(Math.min(1, (at + PIECE_CHARS) / chars.length));
    send({
      choices: [{ index: 0, delta: { role: "assistant", content: chars.slice(at, at + PIECE_CHARS).join("") } }],
    });
  }
  if (finish_reason) send({ choices: [{ index: 0, delta: {}, finish_reason }], usage });
  response.end(finish_reason ? "data: [DONE]\n\n" : "");
}

type Handler = (body: ChatBody, response: ServerResponse, request: IncomingMessage) => Promise<void>;

/** Listens on loopback. `url` is the base URL to give a client. */
export async function serveChat(handle: Handler, port = 0): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || request.url !== "/v1/chat/completions") {
      return refuse(response, 404, "only POST /v1/chat/completions");
    }
    try {
      await handle((await json(request)) as ChatBody, response, request);
    } catch (error) {
      refuse(response, 400, String(error));
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
