import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { defaultSettingsMiddleware, type JSONSchema7, type LanguageModel, wrapLanguageModel } from "ai";
import type { z } from "zod";
import { jsonSchemaOf } from "./answer";
import type { Dialect } from "./dialect";
import type { ModelSettings } from "./settings";

// The SDK prints its warnings on standard output, which belongs to the command line's JSON.
globalThis.AI_SDK_LOG_WARNINGS = false;

function compatibleModel(settings: ModelSettings, dialect: Dialect, fetch: typeof globalThis.fetch) {
  return createOpenAICompatible({
    name: "endpoint",
    baseURL: settings.baseUrl,
    apiKey: settings.apiKey,
    fetch,
    supportsStructuredOutputs: true,
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, ...dialect.fields, [dialect.capField]: max_tokens }),
  })(settings.model);
}

function responseFormatOf({ modes: [mode] }: Dialect, schema: z.ZodType) {
  if (mode === "prompt") return undefined;
  return { type: "json" as const, schema: mode === "schema" ? (jsonSchemaOf(schema) as JSONSchema7) : undefined };
}

export function languageModel(
  settings: ModelSettings,
  dialect: Dialect,
  schema: z.ZodType,
  fetch: typeof globalThis.fetch,
): LanguageModel {
  const model =
    settings.preset === "anthropic"
      ? createAnthropic({ baseURL: settings.baseUrl, apiKey: settings.apiKey, fetch })(settings.model)
      : compatibleModel(settings, dialect, fetch);
  // Strict schemas forbid optional fields, and leaving a field out is what keeps answers short.
  const providerOptions = { anthropic: dialect.fields, endpoint: { strictJsonSchema: false } };
  const responseFormat = responseFormatOf(dialect, schema);
  return wrapLanguageModel({
    model,
    middleware: defaultSettingsMiddleware({ settings: { responseFormat, providerOptions } }),
  });
}
