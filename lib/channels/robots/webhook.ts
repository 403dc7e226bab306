import { z } from "zod";
import { oneLine } from "../message";
import { noAnswer, SendError, withAnswer } from "../sender";
import { type Failure, THROTTLED, type Vendor } from "./vendor";

const TIMEOUT_MS = 20_000;

/** Failures to find, reach or trust the server, all of which come before a request is written. */
const UNSENT = /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY/;

const REFUSED: Failure = ["refused", ["对方服务没有接受这条消息。", "The service did not take the message."]];

const answerSchema = z.union([
  z.object({ code: z.number(), msg: z.string().default("") }),
  z
    .object({ errcode: z.number(), errmsg: z.string().default("") })
    .transform(({ errcode, errmsg }) => ({ code: errcode, msg: errmsg })),
]);

/** `otherHosts` are the operator's, each as `host` or `host:port`. */
export function checkWebhook({ hosts }: Vendor, address: string, otherHosts: string[]): void {
  const url = URL.parse(address);
  const vendors = url?.protocol === "https:" && hosts.includes(url.host);
  const allowed = url && /^https?:$/.test(url.protocol) && otherHosts.includes(url.host);
  if ((vendors || allowed) && !url.username && !url.password) return;
  throw new SendError(
    "refused",
    `Webhook 地址须以 https://${hosts[0]}/ 开头。其他地址须由运维加入 JIYAO_WEBHOOK_HOSTS。`,
    `The webhook must start with https://${hosts[0]}/. The operator can allow others in JIYAO_WEBHOOK_HOSTS.`,
  );
}

/** A service may repeat the address, whose token is the secret. */
function withoutTokens(text: string, address: string): string {
  const { pathname, searchParams } = new URL(address);
  const tokens = [...pathname.split("/").slice(-1), ...searchParams.values()].filter(({ length }) => length >= 8);
  return tokens.reduce((rest, token) => rest.replaceAll(token, "…"), oneLine(text));
}

function failureOf(status: number): Failure {
  if (status === 429) return THROTTLED;
  return status >= 500 ? ["temporary", ["对方服务暂时不可用。", "The service is down."]] : REFUSED;
}

/** Resolves only on HTTP 2xx with code 0. A redirect is a failure, and is not followed. */
export async function postWebhook(vendor: Vendor, { url, body }: { url: string; body: object }): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error) => {
    if (!UNSENT.test(error.cause?.code ?? "")) throw noAnswer();
    throw new SendError("temporary", "连不上对方服务。", "The service can't be reached.");
  });
  const { data: answer } = answerSchema.safeParse(await response.json().catch(() => null));
  if (response.ok && answer?.code === 0) return;
  // A gateway that gave up waiting may still have passed the message on.
  if (response.status === 504 || (response.ok && !answer)) throw noAnswer();
  const [fault, cause] = (answer && vendor.failures[answer.code]) ?? failureOf(response.status);
  const said = answer?.code ? `${answer.code} ${withoutTokens(answer.msg, url)}` : `HTTP ${response.status}`;
  throw new SendError(fault, ...withAnswer(cause, said));
}
