import { APICallError, InvalidResponseDataError } from "ai";

export type FailureKind =
  | "key"
  | "balance"
  | "modelName"
  | "address"
  | "moderated"
  | "rejected"
  | "overflow"
  | "throttled"
  | "overloaded"
  | "broken"
  | "unfinished"
  | "unreachable"
  | "stalled";

/** Why one request failed. It stays inside this folder: callers get a `ModelError`. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    /** The server's own words, without the key. */
    readonly said = "",
    readonly retryAfterMs?: number,
    /** The size of the context, when an overflow names it. */
    readonly contextTokens?: number,
  ) {
    super(kind);
  }
}

const BALANCE =
  /insufficient.?(balance|quota)|exceeded.(your.)?current.quota|credit balance|arrearage|余额不足|"1113"/i;
const MODERATED = /content.?(filter|policy)|data_?inspection_?failed|content exists risk|"1301"/i;
const OVERFLOW =
  /maximum context length|context_length_exceeded|exceeds? the (available )?context|exceed_context_size|prompt is too long|range of input length|exceeded model token limit|token length too long|than the (context|maximum model) length|"1261"/i;
const CONTEXT_SIZE =
  /(?:maximum context length is |"n_ctx":\s*|context size \(|length should be \[1, ?|token limit:? ?|model length of |tokens > )(\d+)/i;
// llama.cpp's slots share one pool, which fewer calls at once will fit.
const THROTTLED = /rate.?limit|too many requests|context size has been exceeded/i;
const NO_MODEL = /model.{0,80}(not.{0,3}(found|exist)|does not exist)|(unknown|invalid|no such) model\b|模型不存在/i;
const BAD_KEY = /(invalid|incorrect).{0,3}api.?key|api.?key not valid/i;

function kindOf(status: number | undefined, text: string): FailureKind {
  if (status === 402 || BALANCE.test(text)) return "balance";
  if (status === 429 || THROTTLED.test(text)) return "throttled";
  if (status === 413 || OVERFLOW.test(text)) return "overflow";
  if (MODERATED.test(text)) return "moderated";
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return "key";
  if (NO_MODEL.test(text)) return "modelName";
  if (status === 503 || status === 529) return "overloaded";
  if (status === 501 || (status === 500 && /response_format|schema|grammar/i.test(text))) return "rejected";
  if (!status || status < 300 || status === 408 || status === 409 || status >= 500) return "broken";
  return status < 400 || status === 404 || status === 405 ? "address" : "rejected";
}

function retryAfterIn(headers: Record<string, string> = {}): number | undefined {
  const value = headers["retry-after"];
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

function messageOf(error: unknown): string {
  if (error instanceof Error && error.cause) return messageOf(error.cause);
  if (!error || typeof error !== "object") return String(error);
  return String(("message" in error && error.message) || ("code" in error && error.code) || "");
}

/** Servers word errors in many shapes; where the SDK knows none of them, the body itself says most. */
function wordsOf(error: APICallError): string {
  const body = error.responseBody?.trim() ?? "";
  const words = error.data || !body || body.startsWith("<") ? error.message : body;
  return `HTTP ${error.statusCode} ${words}`;
}

export function failureOf(error: unknown, apiKey: string): Failure {
  if (error instanceof Failure) return error;
  const tidy = (words: string) => (apiKey ? words.replaceAll(apiKey, "***") : words).replace(/\s+/g, " ").trim();
  if (InvalidResponseDataError.isInstance(error)) return new Failure("unfinished");
  const http = APICallError.isInstance(error) ? error : undefined;
  if (http ? !http.statusCode : error instanceof TypeError) return new Failure("unreachable", tidy(messageOf(error)));
  const said = http ? wordsOf(http) : messageOf(error);
  const text = `${said} ${http?.responseBody ?? (error instanceof Error ? "" : JSON.stringify(error))}`;
  const context = Number(CONTEXT_SIZE.exec(text)?.[1]) || undefined;
  return new Failure(kindOf(http?.statusCode, text), tidy(said), retryAfterIn(http?.responseHeaders), context);
}
