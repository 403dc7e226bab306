import { isRefusal, type Phrase } from "@/lib/language/phrase";

/** An error's kind and where it arose, never its message: that can hold a secret or a meeting's words. */
function outline(error: unknown): string {
  const { name = "Error", code = "", message = "", stack = "" } = Object(error) as Partial<NodeJS.ErrnoException>;
  const lines = stack.replace(message, "").split("\n");
  return [`${name} ${code}`, ...lines.filter((line) => /^ {4}at /.test(line)).slice(0, 6)].join("\n");
}

export const logError = (during: string, error: unknown): void => console.error(`${during}: ${outline(error)}`);

/** Next prints whatever a page throws, message and all. This holds it to the same rule. */
export function hideErrorMessages(): void {
  const print = console.error;
  console.error = (...parts) => print(...parts.map((part) => (part instanceof Error ? outline(part) : part)));
}

/** What to tell a person about an error. Anything but a refusal is logged, and described in general words. */
export function causeOf(during: string, error: unknown): Phrase {
  if (isRefusal(error)) return error.phrase;
  logError(during, error);
  return ["服务器出错了，请稍后重试。", "The server had a problem. Please try again."];
}
