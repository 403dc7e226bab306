import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { type Phrase, Refusal } from "@/lib/language/phrase";

export interface FeishuApp {
  /** Up to and including `/open-apis`. */
  base: string;
  appId: string;
  appSecret: string;
  timeoutMs?: number;
}

/** Unless `unknown`, the request surely changed nothing. */
export class FeishuError extends Refusal {
  constructor(
    readonly code: number | "unknown",
    ...phrase: Phrase
  ) {
    super(...phrase);
  }
}

const TIMEOUT_MS = 20_000;
const ATTEMPTS = 5;
const LONGEST_WAIT_S = 60;
/** Turned away before anything was done: too fast, another write in progress, or not ready. */
const NOT_NOW = [99991400, 1254290, 1254291, 1254607];
const STALE_TOKEN = 99991663;

const NO_RIGHTS: Phrase = [
  "应用没有权限。请开通 bitable:app 权限，并在表格里把应用加为可编辑的协作者。",
  "The app has no access. Give it the bitable:app scope, and add it to the table as an editor.",
];
const CAUSES: Record<number, Phrase> = {
  99991672: NO_RIGHTS,
  1254302: NO_RIGHTS,
  1254045: [
    "表格里缺少所需的列。请按设置页列出的名称建好各列。",
    "A column is missing. Add those that the settings list.",
  ],
  1254103: ["表格已满。请清理或换一张表。", "The table is full. Clear it, or use another."],
};
const THROTTLED: Phrase = ["飞书正在限流，请稍后重试。", "Feishu is limiting our calls. Try again later."];
const REFUSED: Phrase = [
  "飞书没有接受请求。请检查应用凭证和表格地址。",
  "Feishu refused. Check the app's credentials and the table's address.",
];

const replySchema = z.object({
  code: z.number(),
  msg: z.string().default(""),
  data: z.unknown().optional(),
  tenant_access_token: z.string().optional(),
});

export const noAnswer = () =>
  new FeishuError(
    "unknown",
    "飞书没有答复。请检查网络后重试。",
    "Feishu gave no answer. Check the network and try again.",
  );

/** Calls as the app. It repeats a request only when the answer says that it was not carried out. */
export function feishuCaller({ base, appId, appSecret, timeoutMs = TIMEOUT_MS }: FeishuApp) {
  let token: string | undefined;

  async function exchange(method: string, path: string, body: object, bearer?: string) {
    const response = await fetch(base + path, {
      method,
      headers: {
        "content-type": "application/json; charset=utf-8",
        ...(bearer && { authorization: `Bearer ${bearer}` }),
      },
      body: JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    }).catch(() => null);
    const { data: reply } = replySchema.safeParse(await response?.json().catch(() => null));
    const waitS = Number(response?.headers.get("x-ogw-ratelimit-reset") ?? Number.NaN);
    if (response?.status === 429) return { code: 99991400, msg: "", waitS };
    if (!response || !reply || response.status >= 500) throw noAnswer();
    return { ...reply, waitS };
  }

  async function patiently(send: () => ReturnType<typeof exchange>) {
    for (let attempt = 1; ; attempt++) {
      const reply = await send();
      if (reply.code === 0) return reply;
      const passes = NOT_NOW.includes(reply.code);
      if (reply.code === STALE_TOKEN && attempt < ATTEMPTS) token = undefined;
      else if (passes && attempt < ATTEMPTS)
        await sleep(1000 * Math.min(LONGEST_WAIT_S, reply.waitS >= 0 ? reply.waitS : 2 ** attempt / 8));
      else {
        const [zh, en] = CAUSES[reply.code] ?? (passes ? THROTTLED : REFUSED);
        const said = `${reply.code} ${reply.msg.replaceAll(appSecret, "…").slice(0, 200)}`.trim();
        throw new FeishuError(reply.code, `${zh}（${said}）`, `${en} (${said})`);
      }
    }
  }

  const signIn = () =>
    exchange("POST", "/auth/v3/tenant_access_token/internal", { app_id: appId, app_secret: appSecret });

  return async (method: "POST" | "PUT", path: string, body: object): Promise<unknown> => {
    const reply = await patiently(async () => {
      token ??= (await patiently(signIn)).tenant_access_token;
      return exchange(method, path, body, token);
    });
    return reply.data;
  };
}
