import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { countTokens } from "@/bench/wire";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { connect } from "./connect";

const schema = z.object({ tasks: z.array(z.string()), note: z.string().optional() });
const call = { system: 'List tasks as JSON: {"tasks":[""]}', prompt: "周五前交方案", schema, maxOutputTokens: 500 };
const good = { tasks: ["交方案"] };

async function modelThat(answer, settings = {}, patience = {}) {
  const server = await startModelServer(answer);
  onTestFinished(server.close);
  const model = connect({ ...server.settings, ...settings }, { stallMs: 20_000, retryMs: 1, ...patience });
  return { model, requests: server.requests };
}

function inTurn(...replies) {
  return () => (replies.length > 1 ? replies.shift() : replies[0]);
}

describe("an answer", () => {
  it("streams, growing, and comes with its usage", async () => {
    const tasks = Array.from({ length: 12 }, (_, i) => `第 ${i} 件事`);
    const { model } = await modelThat(() => reply({ answer: { tasks }, usage: { input: 40, output: 70 } }));
    const sizes = [];
    const result = await model.ask({ ...call, onPartial: (partial) => sizes.push(partial.tasks.length) });
    expect(result).toMatchObject({ value: { tasks }, usage: { input: 40, output: 70 } });
    expect(sizes[0]).toBeLessThan(5);
    expect(sizes.at(-1)).toBe(12);
  });

  it.each([
    '<think>也许是 {"tasks":["想法"]}，再想一想，这里还有很长的一段推理</think>\n{"tasks":["交方案"]}',
    '```json\n{"tasks":["交方案"]}\n```',
    '<think></think>Here you are:\n```\n{"tasks":["交方案"]}\n```\nI left out {note}.',
    'The tag was opened for me.</think>{"tasks":["交方案"]}',
  ])("is found in %j, and no reasoning shows", async (text) => {
    const { model, requests } = await modelThat(() => text);
    const partials = [];
    expect((await model.ask({ ...call, onPartial: (partial) => partials.push(partial) })).value).toEqual(good);
    expect(JSON.stringify(partials)).not.toContain("想法");
    expect(requests).toHaveLength(1);
  });

  it("may itself speak of tags and fences", async () => {
    const answer = { tasks: ["去掉 </think> 和 ``` 标记"] };
    const { model } = await modelThat(() => answer);
    expect((await model.ask(call)).value).toEqual(answer);
  });

  it.each([
    ["a dash", "-"],
    ["nothing", ""],
    ["a wrong shape", { tasks: "交方案" }],
    ["an array", [good]],
    ["an empty stream", reply({ finishReason: null })],
    ["a dropped stream", reply({ answer: '{"tasks":["交', finishReason: null })],
  ])("gets one changed retry after %s", async (_, bad) => {
    const mended = await modelThat(inTurn(bad, good));
    expect((await mended.model.ask(call)).value).toEqual(good);
    expect(mended.requests[1].prompt).not.toBe(mended.requests[0].prompt);

    const hopeless = await modelThat(() => bad);
    await expect(hopeless.model.ask(call)).rejects.toMatchObject({ fault: "malformed" });
    expect(hopeless.requests).toHaveLength(2);
  });

  it.each(['{"tasks":["交方案","写', '{"tasks":["交方案"]}'])("that hit its cap is refused: %s", async (answer) => {
    const { model } = await modelThat(() => reply({ answer, finishReason: "length" }));
    await expect(model.ask(call)).rejects.toMatchObject({ fault: "tooLong" });
  });

  it("is broken off, and is no sign of a prompt too long, when the model only repeats itself", async () => {
    const answer = `{"tasks":[${'"交方案",'.repeat(500)}`;
    const { model } = await modelThat(() => reply({ answer, finishReason: "length" }));
    await expect(model.ask(call)).rejects.toMatchObject({ fault: "malformed" });
  });

  it("gets more room, from then on, when thinking used up the cap", async () => {
    const { model, requests } = await modelThat(({ body }) =>
      body.max_tokens > 500
        ? `<think>嗯</think>${JSON.stringify(good)}`
        : reply({ answer: "<think>嗯", finishReason: "length" }),
    );
    await model.ask(call);
    await model.ask(call);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([500, 8500, 8500]);
  });
});

describe("a request", () => {
  const formats = (requests) => requests.map(({ body }) => body.response_format?.type ?? "none");

  it("holds the caller's words, no schema, and nothing that varies", async () => {
    const { model, requests } = await modelThat(() => good, { apiKey: "sk-1" });
    await model.ask(call);
    await model.ask(call);
    expect(requests[0]).toMatchObject({
      system: call.system,
      prompt: call.prompt,
      headers: { authorization: "Bearer sk-1" },
    });
    expect(requests[0].body).toMatchObject({ stream: true, max_tokens: 500, response_format: { type: "json_object" } });
    expect(requests[1].body).toEqual(requests[0].body);
  });

  it("gives a local server the schema, optional fields kept, and turns thinking off", async () => {
    const { model, requests } = await modelThat(() => good, { preset: "llamacpp" });
    await model.ask(call);
    expect(requests[0].body).toMatchObject({
      response_format: { json_schema: { strict: false, schema: { required: ["tasks"] } } },
      chat_template_kwargs: { enable_thinking: false },
    });
  });

  it("carries images", async () => {
    const { model, requests } = await modelThat(() => good);
    await model.ask({ ...call, images: [{ bytes: new Uint8Array([1, 2, 3]), mediaType: "image/png" }] });
    expect(requests[0].body.messages[1].content[1].image_url.url).toBe("data:image/png;base64,AQID");
  });

  it.each([
    ["vllm", "response_format is not supported", ["json_schema", "json_object", "none", "none"]],
    ["custom", "Bad request", ["json_object", "none", "none"]],
  ])("steps down from %s's mode on %j, and remembers", async (preset, answer, expected) => {
    const { model, requests } = await modelThat(
      ({ body }) => (body.response_format ? reply({ status: 400, answer }) : good),
      { preset },
    );
    await model.ask(call);
    await model.ask(call);
    expect(formats(requests)).toEqual(expected);
  });

  it("uses a schema where only a bare object is rejected", async () => {
    const answer = { error: "'response_format.type' must be 'json_schema' or 'text'" };
    const { model, requests } = await modelThat(inTurn(reply({ status: 400, answer }), good));
    await model.ask(call);
    expect(formats(requests)).toEqual(["json_object", "json_schema"]);
  });

  it("gives up only the fields that are rejected", async () => {
    const { model, requests } = await modelThat(
      inTurn(
        reply({ status: 400, answer: "Thinking cannot be disabled for this model" }),
        reply({ status: 400, answer: "'max_tokens' is not supported. Use 'max_completion_tokens' instead." }),
        reply({ status: 400, answer: "max_completion_tokens must be at most 4096" }),
        good,
      ),
      { preset: "deepseek" },
    );
    await model.ask({ ...call, maxOutputTokens: 6000 });
    const { body } = requests.at(-1);
    expect(body).toMatchObject({
      temperature: 0.2,
      max_completion_tokens: 4096,
      response_format: { type: "json_object" },
    });
    expect(body).not.toHaveProperty("thinking");
  });

  it("keeps its mode after a rejection that no mode cures", async () => {
    const { model, requests } = await modelThat(({ prompt }) => (prompt === "x" ? reply({ status: 400 }) : good));
    await expect(model.ask({ ...call, prompt: "x" })).rejects.toMatchObject({ fault: "refused" });
    await model.ask(call);
    expect(formats(requests).at(-1)).toBe("json_object");
  });
});

describe("a long prompt", () => {
  const keeps = (most) => (request) =>
    reply({ answer: good, usage: { input: Math.min(most, countTokens(request.system + request.prompt)) } });

  it.each([
    [4096, 5400],
    [4096, 20_000],
    [3000, 9000],
  ])("is noticed when the server keeps %i tokens of %i characters", async (kept, characters) => {
    const { model } = await modelThat(keeps(kept));
    await expect(model.ask({ ...call, prompt: "议".repeat(characters) })).rejects.toMatchObject({ fault: "tooLong" });
    expect(model.contextTokens).toBe(kept);
    expect((await model.ask({ ...call, prompt: "议".repeat(2000) })).value).toEqual(good);
  });

  it.each([
    ["a thrifty tokenizer", (length) => Math.round(length * 0.4)],
    ["a count that happens to be round", (length) => length - 8000 + 4096],
    ["a made-up count", () => 10],
  ])("is not called cut for %s", async (_, count) => {
    const { model } = await modelThat(({ prompt }) => reply({ answer: good, usage: { input: count(prompt.length) } }));
    expect((await model.ask({ ...call, prompt: "议".repeat(8000) })).value).toEqual(good);
    expect(model.contextTokens).toBe(32_000);
  });

  it.each([
    ["This model's maximum context length is 8192 tokens. However, you requested 9000 tokens", 8192],
    [{ error: { message: "the request is too big", type: "exceed_context_size_error", n_ctx: 4096 } }, 4096],
    ["Range of input length should be [1, 6000]", 6000],
    [{ error: { code: "1261", message: "Prompt 超长" } }, 9509],
  ])("that overflows teaches the context: %j", async (answer, context) => {
    const { model, requests } = await modelThat(() => reply({ status: 400, answer }));
    await expect(model.ask({ ...call, prompt: "议".repeat(9000) })).rejects.toMatchObject({ fault: "tooLong" });
    expect([model.contextTokens, requests.length]).toEqual([context, 1]);
  });
});

describe("a busy or failing server", () => {
  it.each([1, 3])("that takes %i calls at once gets no more, and every call is answered", async (allowed) => {
    let open = 0;
    const { model } = await modelThat(async () => {
      if (open >= allowed) return reply({ status: 429 });
      open++;
      await new Promise((resolve) => setTimeout(resolve, 150));
      open--;
      return good;
    });
    const answers = await Promise.all(Array.from({ length: 10 }, () => model.ask(call)));
    expect(answers.map(({ value }) => value)).toEqual(Array(10).fill(good));
    expect(model.concurrency()).toBeLessThan(10);
    if (allowed === 1) expect(model.concurrency()).toBe(1);
  });

  it("is left alone for as long as Retry-After says", async () => {
    const times = [];
    const { model } = await modelThat(() =>
      times.push(Date.now()) === 1 ? reply({ status: 429, headers: { "retry-after": "1" } }) : good,
    );
    await model.ask(call);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  it.each([
    ["unavailable", 3, { status: 500 }],
    ["unavailable", 8, { status: 429 }],
    ["unavailable", 1, { status: 429, headers: { "retry-after": "3600" } }],
    ["refused", 1, { status: 429, answer: { error: { message: "", type: "exceeded_current_quota_error" } } }],
    ["refused", 1, { status: 401 }],
    ["refused", 1, { answer: "{", finishReason: "content_filter" }],
    ["refused", 1, { status: 307, headers: { location: "/v1/chat/completions" } }],
  ])("is %s after %i tries: %j", async (fault, tries, script) => {
    const { model, requests } = await modelThat(() => reply(script));
    await expect(model.ask(call)).rejects.toMatchObject({ fault });
    expect(requests).toHaveLength(tries);
  });

  it("that stalls is given up on", async () => {
    const { model } = await modelThat(() => reply({ hang: true }), {}, { stallMs: 200 });
    await expect(model.ask(call)).rejects.toThrow("stopped responding");
  });

  it("can be cancelled, running or queued, and the slot is freed", async () => {
    const stop = new AbortController();
    const { model, requests } = await modelThat(inTurn(reply({ hang: true }), good), { concurrency: 1 });
    const asked = Promise.allSettled([1, 2].map(() => model.ask({ ...call, signal: stop.signal })));
    await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(1);
    stop.abort("cancelled");
    expect((await asked).map(({ reason }) => reason)).toEqual(["cancelled", "cancelled"]);
    expect((await model.ask(call)).value).toEqual(good);
  });
});
