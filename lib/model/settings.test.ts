import { expect, it } from "vitest";
import { modelSettingsSchema, settingsFromEnv } from "./settings";

const env = (url, rest = {}) => ({ JIYAO_MODEL_BASE_URL: url, JIYAO_MODEL: "m", ...rest });

it("is null with no endpoint", () => {
  expect(settingsFromEnv({ JIYAO_MODEL_BASE_URL: " ", JIYAO_MODEL_CONCURRENCY: "4" })).toBeNull();
});

it.each([
  ["https://api.deepseek.com/", { preset: "deepseek", baseUrl: "https://api.deepseek.com", concurrency: 16 }],
  [
    "http://localhost:11434/v1/chat/completions",
    { preset: "ollama", baseUrl: "http://localhost:11434/v1", concurrency: 1 },
  ],
  ["https://api.openai.com.example.org/v1", { preset: "custom", concurrency: 16, apiKey: "", vision: false }],
])("takes its defaults from the address %s", (url, expected) => {
  expect(settingsFromEnv(env(url))).toMatchObject(expected);
});

it("lets variables beat the preset", () => {
  const rest = { JIYAO_MODEL_CONCURRENCY: "3", JIYAO_MODEL_CONTEXT: "8192", JIYAO_MODEL_VISION: "1" };
  expect(settingsFromEnv(env("http://localhost:11434/v1", rest))).toMatchObject({
    concurrency: 3,
    contextTokens: 8192,
    vision: true,
  });
});

it.each([
  ["JIYAO_MODEL", ""],
  ["JIYAO_MODEL_BASE_URL", "localhost:8000"],
  ["JIYAO_MODEL_BASE_URL", "https://me:secret@example.org/v1"],
  ["JIYAO_MODEL_API_KEY", "sk-密钥"],
  ["JIYAO_MODEL_CONCURRENCY", "0"],
  ["JIYAO_MODEL_CONTEXT", "8k"],
  ["JIYAO_MODEL_VISION", "maybe"],
])("names %s when it is %j", (name, value) => {
  expect(() => settingsFromEnv(env("https://example.org/v1", { [name]: value }))).toThrow(`${name}: `);
});

it("the check is on unless it is turned off, also in settings saved without it", () => {
  const env = { JIYAO_MODEL_BASE_URL: "http://localhost:9931/v1", JIYAO_MODEL: "m" };
  const { check, ...saved } = settingsFromEnv(env);
  expect([check, modelSettingsSchema.parse(saved).check]).toEqual([true, true]);
  expect(settingsFromEnv({ ...env, JIYAO_MODEL_CHECK: "false" }).check).toBe(false);
  expect(() => settingsFromEnv({ ...env, JIYAO_MODEL_CHECK: "maybe" })).toThrow(/JIYAO_MODEL_CHECK/);
});
