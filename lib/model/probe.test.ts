import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { probe } from "./probe";

const KEY = "sk-very-secret";

async function settingsFor(answer) {
  const server = await startModelServer(() => answer);
  onTestFinished(server.close);
  return { ...server.settings, apiKey: KEY };
}

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/v1`;
}

it("passes a working endpoint", async () => {
  expect(await probe(await settingsFor({ ok: true }))).toEqual({ ok: true, ms: expect.any(Number) });
});

it.each([
  [reply({ status: 401, answer: `Incorrect API key provided: ${KEY}` }), "did not accept the key"],
  [reply({ status: 402 }), "out of credit"],
  [reply({ status: 429, answer: { error: { code: "1113", message: "请充值" } } }), "out of credit"],
  [reply({ status: 404, answer: "model 'scripted' not found" }), "no such model"],
  [reply({ status: 400, answer: "Model Not Exist" }), "no such model"],
  [reply({ status: 429, answer: "slow down" }), "limiting our calls"],
  [reply({ status: 502, answer: `upstream refused ${KEY}` }), "HTTP 502 upstream refused ***"],
  ["Hello!", "did not answer in the form"],
])("says what is wrong, in both languages and without the key: %#", async (answer, words) => {
  const { cause } = await probe(await settingsFor(answer));
  expect(cause).toEqual([expect.stringMatching(/模型/), expect.stringContaining(words)]);
  expect(cause.join()).not.toContain(KEY);
});

it("tells a wrong path, a web page, a stopped server and a mistyped address apart", async () => {
  const server = await startModelServer(() => ({ ok: true }));
  const causeAt = async (baseUrl) => (await probe({ ...server.settings, baseUrl })).cause[1];
  const page = await serve((_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<html>"));
  expect(await causeAt(server.url.replace("/v1", ""))).toContain("not a model endpoint");
  expect(await causeAt(page)).toContain("not a model endpoint");
  expect(await causeAt("localhost")).toContain("must start with http");
  await server.close();
  expect(await causeAt(server.url)).toContain("can't be reached");
});

it("speaks Anthropic's own protocol", async () => {
  const seen = [];
  const baseUrl = await serve(async (request, response) => {
    seen.push({ url: request.url, key: request.headers["x-api-key"], body: await json(request) });
    const events = [
      { type: "message_start", message: { id: "1", usage: { input_tokens: 9 } } },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: '{"ok":true}' } },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 5 } },
      { type: "message_stop" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  });
  const settings = { ...(await settingsFor("")), preset: "anthropic", model: "claude-sonnet-4-5", baseUrl };
  expect(await probe(settings)).toMatchObject({ ok: true });
  expect(seen).toMatchObject([{ url: "/v1/messages", key: KEY, body: { max_tokens: 200, stream: true } }]);
  expect(seen[0].body.output_config.format.type).toBe("json_schema");
});
