import type { Phrase } from "@/lib/language/phrase";

/** How JSON is asked for: by schema, as any JSON object, or by the prompt alone. */
export type JsonMode = "schema" | "object" | "prompt";

export type RequestFields = Record<string, string | number | Record<string, string | boolean> | boolean>;

export interface Preset {
  label: Phrase;
  baseUrl: string;
  /** A model to start with; empty where there is no safe guess. */
  model: string;
  /** Runs on the user's own machine, so it needs no key and may be slow. */
  local: boolean;
  concurrency: number;
  contextTokens: number;
  /** Matches the host and port of this provider's addresses. */
  hosts: string | null;
  /** Best first. The next is tried when the server rejects one. */
  modes: JsonMode[];
  /** Added to each request, chiefly to turn thinking off. One that the server rejects is dropped. */
  fields: RequestFields;
}

const temperature = 0.2;
const thinking = { type: "disabled" };
const hosted = { model: "", local: false, concurrency: 16, contextTokens: 128_000 };
const local = { model: "", local: true };

const presets = {
  deepseek: {
    ...hosted,
    label: ["DeepSeek", "DeepSeek"],
    baseUrl: "https://api.deepseek.com",
    model: "deepseek-flash",
    hosts: "^api\\.deepseek\\.com$",
    modes: ["object", "prompt"],
    fields: { temperature, thinking },
  },
  qwen: {
    ...hosted,
    label: ["通义千问", "Qwen"],
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    model: "qwen-plus",
    hosts: "^dashscope[\\w-]*\\.aliyuncs\\.com$",
    modes: ["object", "prompt"],
    fields: { temperature, enable_thinking: false },
  },
  kimi: {
    ...hosted,
    label: ["Kimi", "Kimi"],
    baseUrl: "https://api.moonshot.cn/v1",
    hosts: "^api\\.moonshot\\.(cn|ai)$",
    modes: ["object", "prompt"],
    fields: { thinking },
  },
  glm: {
    ...hosted,
    label: ["智谱 GLM", "GLM"],
    baseUrl: "https://open.bigmodel.cn/api/paas/v4",
    hosts: "^(open\\.bigmodel\\.cn|api\\.z\\.ai)$",
    modes: ["object", "prompt"],
    fields: { temperature, thinking },
  },
  openai: {
    ...hosted,
    label: ["OpenAI", "OpenAI"],
    baseUrl: "https://api.openai.com/v1",
    hosts: "^api\\.openai\\.com$",
    modes: ["schema", "object", "prompt"],
    fields: { reasoning_effort: "none" },
  },
  anthropic: {
    ...hosted,
    label: ["Anthropic", "Anthropic"],
    baseUrl: "https://api.anthropic.com/v1",
    hosts: "^api\\.anthropic\\.com$",
    modes: ["schema", "prompt"],
    fields: { thinking },
  },
  ollama: {
    ...local,
    label: ["Ollama", "Ollama"],
    baseUrl: "http://localhost:11434/v1",
    concurrency: 1,
    contextTokens: 4096,
    hosts: ":11434$",
    modes: ["schema", "object", "prompt"],
    fields: { temperature, reasoning_effort: "none" },
  },
  llamacpp: {
    ...local,
    label: ["llama.cpp", "llama.cpp"],
    baseUrl: "http://localhost:9931/v1",
    concurrency: 1,
    contextTokens: 8192,
    hosts: ":9931$",
    modes: ["schema", "object", "prompt"],
    fields: { temperature, chat_template_kwargs: { enable_thinking: false } },
  },
  vllm: {
    ...local,
    label: ["vLLM", "vLLM"],
    baseUrl: "http://localhost:8000/v1",
    concurrency: 8,
    contextTokens: 32_000,
    hosts: ":8000$",
    modes: ["schema", "object", "prompt"],
    fields: { temperature, chat_template_kwargs: { enable_thinking: false } },
  },
  custom: {
    ...hosted,
    label: ["其他（兼容 OpenAI）", "Other (OpenAI-compatible)"],
    baseUrl: "",
    contextTokens: 32_000,
    hosts: null,
    // LM Studio takes a schema but not a bare JSON object.
    modes: ["object", "schema", "prompt"],
    fields: { temperature },
  },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof presets;
export const PRESETS: Record<PresetId, Preset> = presets;
export const PRESET_IDS = Object.keys(presets) as PresetId[];

export function guessPreset(baseUrl: string): PresetId {
  const host = URL.canParse(baseUrl) ? new URL(baseUrl).host : "";
  return PRESET_IDS.find((id) => PRESETS[id].hosts && new RegExp(PRESETS[id].hosts).test(host)) ?? "custom";
}
