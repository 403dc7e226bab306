import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { z } from "zod";

export const ROBOT_SECRET = "robot-secret-4711";
export const ROBOT_TOKEN = "robot-token-0815";

const HOUR_MS = 3_600_000;

const plain = z.strictObject({ tag: z.literal("plain_text"), content: z.string() });
const link = z.strictObject({ type: z.literal("open_url"), default_url: z.url() });
const element = z.union([
  z.strictObject({ tag: z.literal("markdown"), content: z.string() }),
  z.strictObject({ tag: z.literal("button"), text: plain, behaviors: z.array(link) }),
]);
const card = z.strictObject({
  schema: z.literal("2.0"),
  header: z.strictObject({ title: plain, template: z.string() }),
  body: z.strictObject({ elements: z.array(element).max(200) }),
});

const hmac = (key: string, text: string) => createHmac("sha256", key).update(text).digest("base64");

type Verdict = [code: number, message: string] | undefined;
type Request = { url: URL; body: ReturnType<typeof JSON.parse>; bytes: number; within(ms: number): number };

/** Each service's documented checks. The group forbids @all, and knows no id that holds "unknown". */
const CHECKS = {
  feishu({ url, body, bytes, within }: Request): Verdict {
    if (!url.pathname.endsWith(ROBOT_TOKEN)) return [19001, `param invalid: access token invalid ${url.pathname}`];
    if (bytes > 20_000 || body.msg_type !== "interactive" || !card.safeParse(body.card).success)
      return [9499, "Bad Request"];
    const fresh = Math.abs(body.timestamp * 1000 - Date.now()) < HOUR_MS;
    if (!fresh || body.sign !== hmac(`${body.timestamp}\n${ROBOT_SECRET}`, "")) return [19021, "sign match fail"];
    if (within(1000) >= 5 || within(60_000) >= 100) return [11232, "frequency limited"];
    if (/<at id=(all|\w*unknown)/.test(JSON.stringify(body.card.body))) return [11246, "ErrCode: 100290; invalid user"];
  },
  wecom({ url, body, within }: Request): Verdict {
    if (url.searchParams.get("key") !== ROBOT_TOKEN) return [93000, "invalid webhook url"];
    if (Buffer.byteLength(body.markdown.content) > 4096) return [40058, "markdown.content exceed max length 4096"];
    if (within(60_000) >= 20) return [45009, "api freq out of limit"];
  },
  dingtalk({ url: { searchParams }, bytes, within }: Request): Verdict {
    if (searchParams.get("access_token") !== ROBOT_TOKEN) return [300005, "token is not exist"];
    const timestamp = Number(searchParams.get("timestamp"));
    const signed = searchParams.get("sign") === hmac(ROBOT_SECRET, `${timestamp}\n${ROBOT_SECRET}`);
    if (!signed || Math.abs(timestamp - Date.now()) > HOUR_MS) return [310000, "sign not match"];
    if (bytes > 20_000) return [460101, "message too long"];
    if (within(60_000) >= 20) return [410100, "send too fast"];
  },
};

type Service = keyof typeof CHECKS;

const PATHS = {
  feishu: `/open-apis/bot/v2/hook/${ROBOT_TOKEN}`,
  wecom: `/cgi-bin/webhook/send?key=${ROBOT_TOKEN}`,
  dingtalk: `/robot/send?access_token=${ROBOT_TOKEN}`,
};

/** What to do with one request: answer with a code or a status, take it and cut the line, or treat it as usual. */
type Mishap = { code: number } | { status: number; location?: string } | "cut" | "none";

/** The three group robots on loopback. As with the real ones, an error comes under HTTP 200. */
export async function startRobotServer() {
  const posts: { service: Service; body: Request["body"]; markdown: string; at: number }[] = [];
  const mishaps: Mishap[] = [];
  let requests = 0;
  const server = createServer(async (request, response) => {
    requests++;
    const [url, raw] = [new URL(request.url ?? "", "http://127.0.0.1"), await buffer(request)];
    const service = url.pathname.startsWith("/open-apis")
      ? "feishu"
      : url.pathname === "/robot/send"
        ? "dingtalk"
        : "wecom";
    const [mishap = "none", body] = [mishaps.shift(), JSON.parse(raw.toString())];
    if (typeof mishap === "object" && "status" in mishap)
      return response.writeHead(mishap.status, { location: mishap.location ?? "" }).end();
    const within = (ms: number) => posts.filter((post) => post.service === service && post.at > Date.now() - ms).length;
    const verdict =
      typeof mishap === "object" ? [mishap.code, "refused"] : CHECKS[service]({ url, body, bytes: raw.length, within });
    const [code, message] = verdict ?? [0, "ok"];
    const markdown = body.card?.body.elements[0].content ?? body.markdown.content ?? body.markdown.text;
    if (code === 0) posts.push({ service, body, markdown, at: Date.now() });
    if (mishap === "cut") return response.destroy();
    response.end(JSON.stringify(service === "feishu" ? { code, msg: message } : { errcode: code, errmsg: message }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    posts,
    mishaps,
    requests: () => requests,
    settings: (service: Service) => ({
      url: `http://${host}${PATHS[service]}`,
      secret: ROBOT_SECRET,
      keyword: "",
      people: {},
    }),
    close: () => server.close().closeAllConnections(),
  };
}
