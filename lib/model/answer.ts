import { z } from "zod";

const THINKING_START = /^\s*<(think|thinking|thought|reasoning)>/i;
const THINKING_END = /<\/(think|thinking|thought|reasoning)>/i;
const JSON_FIRST = /^\s*(\{|```)/;
// An array counts too: its first element must not pass for the whole answer.
const JSON_START = /\{\s*["}]|\[\s*[{["]/;

export function jsonSchemaOf(schema: z.ZodType): object {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return rest;
}

/** Some chat templates open the thinking tag themselves, so only its end shows. */
export const showsThinking = (text: string): boolean =>
  THINKING_START.test(text) || (!JSON_FIRST.test(text) && THINKING_END.test(text));

function afterThinking(text: string): string {
  if (!showsThinking(text)) return text;
  const end = THINKING_END.exec(text);
  return end ? text.slice(end.index + end[0].length) : "";
}

/** The text from where its JSON starts: past reasoning, a preamble and an opening fence. */
export function jsonIn(text: string): string {
  const answer = afterThinking(text);
  const start = answer.search(JSON_START);
  return start < 0 ? "" : answer.slice(start);
}

const LOOP = { tail: 60, repeats: 4, leastLength: 400 };

/** A small model can repeat itself until its output cap, which would pass for an answer that needs a smaller chunk. */
export function isLooping(text: string): boolean {
  const at = text.length - LOOP.tail;
  const before = text.lastIndexOf(text.slice(at), at - 1);
  const period = at - before;
  const length = Math.max(LOOP.leastLength, LOOP.repeats * period);
  return before >= 0 && text.length >= length && text.slice(-length, -period) === text.slice(period - length);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.slice(0, text.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** `defect` is worded for the model, which is asked to put it right. */
export function readAnswer<T>(text: string, schema: z.ZodType<T>): { value: T; raw: unknown } | { defect: string } {
  const json = jsonIn(text);
  if (!json) return { defect: "it held no JSON" };
  const raw = parseJson(json) ?? parseJson(json.split("\n```")[0] ?? "");
  if (raw === undefined) return { defect: "it was not one valid JSON object" };
  const parsed = schema.safeParse(raw);
  if (parsed.success) return { value: parsed.data, raw };
  const issues = parsed.error.issues.slice(0, 3).map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  return { defect: issues.join("; ") };
}
