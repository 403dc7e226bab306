import { createHash } from "node:crypto";
import { jsonSchemaOf } from "@/lib/model/answer";
import type { Call, Model, Usage } from "@/lib/model/types";

/** Finished model calls, as JSON. `get` gives undefined for a key that was never put. */
export interface StepStore {
  get(key: string): Promise<unknown>;
  put(key: string, value: unknown): Promise<void>;
}

export function memoryStore(): StepStore {
  const steps = new Map<string, unknown>();
  return {
    get: async (key) => structuredClone(steps.get(key)),
    put: async (key, value) => void steps.set(key, structuredClone(value)),
  };
}

const digest = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex");

function keyOf<T>(model: Model, call: Call<T>): string {
  const images = call.images?.map(({ bytes, mediaType }) => [mediaType, digest(bytes)]) ?? [];
  const { system, prompt, maxOutputTokens } = call;
  return digest(
    JSON.stringify([model.fingerprint, system, prompt, images, jsonSchemaOf(call.schema), maxOutputTokens]),
  );
}

/** The same model, except that a call it has answered before is replayed from the store, free. */
export function withSteps(model: Model, store: StepStore, onUsage?: (usage: Usage) => void): Model {
  return {
    name: model.name,
    fingerprint: model.fingerprint,
    vision: model.vision,
    checks: model.checks,
    get small() {
      return model.small;
    },
    get contextTokens() {
      return model.contextTokens;
    },
    concurrency: () => model.concurrency(),
    async ask<T>(call: Call<T>) {
      call.signal?.throwIfAborted();
      const key = keyOf(model, call);
      const raw = await store.get(key);
      const replay = raw === undefined ? null : call.schema.safeParse(raw);
      if (replay?.success) {
        return { value: replay.data, raw, usage: { input: 0, output: 0 } };
      }
      const answer = await model.ask(call);
      onUsage?.(answer.usage);
      await store.put(key, answer.raw ?? answer.value);
      return answer;
    },
  };
}
