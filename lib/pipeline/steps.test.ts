import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { connect } from "@/lib/model/connect";
import { memoryStore, withSteps } from "./steps";

const schema = z.object({ owners: z.string().transform((names) => names.split("、")) });
const call = { system: "JSON", prompt: "谁负责？", schema, maxOutputTokens: 100 };

async function setUp(answer = () => reply({ answer: { owners: "林岚、周屹" }, usage: { input: 30, output: 8 } })) {
  const server = await startModelServer(answer);
  onTestFinished(server.close);
  const spent = [];
  const store = memoryStore();
  const start = (settings = {}, steps = store) =>
    withSteps(connect({ ...server.settings, ...settings }), steps, (usage) => spent.push(usage));
  return { start, spent, requests: server.requests };
}

it("replays a finished step after a restart, free, even with a new key", async () => {
  const { start, spent, requests } = await setUp();
  await start().ask(call);
  const replay = await start({ apiKey: "new" }).ask(call);
  expect(replay).toMatchObject({ value: { owners: ["林岚", "周屹"] }, usage: { input: 0, output: 0 } });
  expect([requests.length, spent]).toEqual([1, [{ input: 30, output: 8 }]]);
});

it("asks again when the model or any part of the call differs", async () => {
  const { start, requests } = await setUp();
  const image = (byte) => ({ images: [{ bytes: new Uint8Array([byte]), mediaType: "image/png" }] });
  for (const change of [{}, { system: "JSON!" }, { prompt: "?" }, image(1), image(2)])
    await start().ask({ ...call, ...change });
  await start({ model: "other" }).ask(call);
  expect(requests).toHaveLength(6);
});

it("keeps no cut answer", async () => {
  const { start, requests } = await setUp(() => reply({ answer: { owners: "林岚" }, finishReason: "length" }));
  await expect(start().ask(call)).rejects.toMatchObject({ fault: "tooLong" });
  await expect(start().ask(call)).rejects.toMatchObject({ fault: "tooLong" });
  expect(requests).toHaveLength(2);
});

it("does not trust a stored answer that is no longer valid", async () => {
  const { start } = await setUp();
  const model = start({}, { get: async () => ({ owners: 1 }), put: async () => {} });
  expect((await model.ask(call)).value).toEqual({ owners: ["林岚", "周屹"] });
});

it("shows what the model has learnt of its context", async () => {
  const { start } = await setUp(() => reply({ status: 400, answer: "maximum context length is 4096 tokens" }));
  const model = start();
  await expect(model.ask(call)).rejects.toMatchObject({ fault: "tooLong" });
  expect(model.contextTokens).toBe(4096);
});
