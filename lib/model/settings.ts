import { z } from "zod";
import { type Phrase, Refusal } from "@/lib/language/phrase";
import { guessPreset, PRESET_IDS, PRESETS } from "./presets";

export const MIN_CONTEXT_TOKENS = 2048;

function isPlainAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const url = new URL(text);
  return /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash);
}

export const modelSettingsSchema = z.object({
  preset: z.enum(PRESET_IDS),
  // Providers' manuals show the whole endpoint, and people paste that.
  baseUrl: z
    .string()
    .trim()
    .overwrite((url) => url.replace(/(\/chat\/completions|\/messages)?\/*$/, ""))
    .refine(isPlainAddress),
  model: z.string().trim().min(1).max(200),
  apiKey: z
    .string()
    .trim()
    .regex(/^[\x21-\x7e]*$/),
  concurrency: z.number().int().min(1).max(256),
  contextTokens: z.number().int().min(MIN_CONTEXT_TOKENS),
  vision: z.boolean(),
  check: z.boolean().default(true),
});

export type ModelSettings = z.infer<typeof modelSettingsSchema>;

const TRUE_OR_FALSE: Phrase = ["请填 true 或 false。", "Give true or false."];

/** What each setting must be, for whoever got it wrong. */
const SETTING_RULES: Record<keyof ModelSettings, Phrase> = {
  preset: ["请从列表中选择服务商。", "Choose a provider from the list."],
  baseUrl: [
    "地址须以 http:// 或 https:// 开头，且不含账号、密码或查询参数。",
    "The address must start with http:// or https:// and hold no user name, password or query.",
  ],
  model: ["请填写模型名称。", "Give the model's name."],
  apiKey: ["密钥不能含空格或中文字符，请重新复制。", "A key holds no spaces or non-ASCII characters. Copy it again."],
  concurrency: ["并发数须是 1 到 256 的整数。", "Calls at once must be a whole number from 1 to 256."],
  contextTokens: [
    `上下文长度须是不小于 ${MIN_CONTEXT_TOKENS} 的整数。`,
    `The context must be a whole number of tokens, at least ${MIN_CONTEXT_TOKENS}.`,
  ],
  vision: TRUE_OR_FALSE,
  check: TRUE_OR_FALSE,
};

export const brokenRule = ({ issues }: z.ZodError): Phrase => SETTING_RULES[issues[0]?.path[0] as keyof ModelSettings];

const VARIABLES = {
  baseUrl: "JIYAO_MODEL_BASE_URL",
  model: "JIYAO_MODEL",
  apiKey: "JIYAO_MODEL_API_KEY",
  concurrency: "JIYAO_MODEL_CONCURRENCY",
  contextTokens: "JIYAO_MODEL_CONTEXT",
  vision: "JIYAO_MODEL_VISION",
  check: "JIYAO_MODEL_CHECK",
} as const;

type Variable = keyof typeof VARIABLES;

/** Null when no endpoint is set. A half-set or wrong one is refused, never quietly replaced by the built-in rules. */
export function settingsFromEnv(env: Record<string, string | undefined>): ModelSettings | null {
  const read = (setting: Variable) => env[VARIABLES[setting]]?.trim() ?? "";
  if (!read("baseUrl") && !read("model")) return null;
  const isOn = (setting: Variable, unset: string) => z.stringbool().safeParse(read(setting) || unset).data ?? null;
  const preset = guessPreset(read("baseUrl"));
  const parsed = modelSettingsSchema.safeParse({
    preset,
    baseUrl: read("baseUrl"),
    model: read("model"),
    apiKey: read("apiKey"),
    concurrency: Number(read("concurrency") || PRESETS[preset].concurrency),
    contextTokens: Number(read("contextTokens") || PRESETS[preset].contextTokens),
    vision: isOn("vision", "false"),
    check: isOn("check", "true"),
  });
  if (parsed.success) return parsed.data;
  const wrong = parsed.error.issues[0]?.path[0] as Variable;
  const [zh, en] = SETTING_RULES[wrong];
  throw new Refusal(`${VARIABLES[wrong]}：${zh}`, `${VARIABLES[wrong]}: ${en}`);
}
