import type { z } from "zod";
import { type Phrase, Refusal } from "@/lib/language/phrase";

/** The schema, refusing in these words whatever it does not accept. */
export const explained = <S extends z.ZodType>(schema: S, ...phrase: Phrase) =>
  schema.catch(() => {
    throw new Refusal(...phrase);
  });

/** What is wrong, in words for a person, who knows nothing of the input's fields. */
export function problemIn({ issues: [issue] }: z.ZodError): Phrase {
  if (issue?.code === "too_big" && issue.origin === "string")
    return [`内容太长，最多 ${issue.maximum} 个字符。`, `That is too long: at most ${issue.maximum} characters fit.`];
  if (issue?.code === "too_big" && issue.origin === "array")
    return [`一次最多 ${issue.maximum} 项。`, `At most ${issue.maximum} can be given at once.`];
  if (issue?.code === "too_small" && issue.origin !== "number" && issue.minimum === 1)
    return ["有必填的内容还空着。", "Something that is needed is still empty."];
  if (issue?.code === "invalid_format" && issue.format === "date") return ["日期无效。", "That is not a valid date."];
  if (issue?.code === "invalid_format" && issue.format === "email") return BAD_EMAIL;
  return ["填写的内容有误，请检查后重试。", "Something you entered is not valid. Check it and try again."];
}

export const BAD_EMAIL: Phrase = [
  "邮箱格式不对，应形如 name@example.com。",
  "That is not a mail address like name@example.com.",
];

export function parseInput<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const { data, error } = schema.safeParse(input);
  if (error) throw new Refusal(...problemIn(error));
  return data;
}
