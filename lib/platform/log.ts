import { isRefusal, type Phrase } from "@/lib/language/phrase";

/** Logs an error's kind and where it arose, never its message: that can hold a secret or a meeting's words. */
export function logError(during: string, error: unknown): void {
  const { name = "Error", code = "", stack = "" } = Object(error) as Partial<NodeJS.ErrnoException>;
  const frames = stack.split("\n").filter((line) => /^ {4}at /.test(line));
  console.error([`${during}: ${name} ${code}`, ...frames.slice(0, 6)].join("\n"));
}

/** What to tell a person about an error. Anything but a refusal is logged, and described in general words. */
export function causeOf(during: string, error: unknown): Phrase {
  if (isRefusal(error)) return error.phrase;
  logError(during, error);
  return ["服务器出错了，请稍后重试。", "The server had a problem. Please try again."];
}
