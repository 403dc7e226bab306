import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { unzipSync } from "fflate";
import type { App } from "./app";

const { encodeReply } = createRequire(import.meta.url)("next/dist/compiled/react-server-dom-webpack/client.edge");

const QUIET_MS = 300;

const addressOf = (file: string) =>
  `/${file}`.replace(/\/\([^/]+\)/g, "").replace(/\/(page|route)(\.tsx?)?$/, "") || "/";

/** Every page and route, with its [parameters]. */
export const allRoutes = () =>
  readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => /(^|\/)(page\.tsx|route\.ts)$/.test(file))
    .map(addressOf);

/** Every server action of the build, with the address of a page that serves it. */
export function allActions() {
  const { node } = JSON.parse(readFileSync("dist/app/.next/server/server-reference-manifest.json", "utf8"));
  return Object.keys(node).map((id) => ({
    id,
    name: node[id].exportedName as string,
    page: addressOf((Object.keys(node[id].workers)[0] ?? "").slice("app/".length)).replace(/\[.+?\]/g, "x"),
  }));
}

export type Action = ReturnType<typeof allActions>[number];

export const post = async (app: App, { id, page }: Action, args: unknown[], cookie: string) =>
  fetch(app.url + page, {
    method: "POST",
    headers: { "next-action": id, origin: app.url, cookie },
    body: await encodeReply(args),
  });

export function resultIn(body: string) {
  const result = body.match(/\{"ok":(true|false),.*/)?.[0];
  if (!result) throw new Error(`An action gave no result: ${body.slice(0, 300)}`);
  return JSON.parse(result);
}

/** An action that streams is read until it falls quiet. */
async function bodyOf(response: Response): Promise<string> {
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (;;) {
    const next = reader.read();
    const piece = await (/^\w+:[xX]$/m.test(text) && text.includes('"draft"')
      ? Promise.race([next, sleep(QUIET_MS)])
      : next);
    if (!piece || piece.done) break;
    text += piece.value;
  }
  await reader.cancel();
  return text;
}

/** Someone who talks to the app as its pages do. They keep the first session that they are given. */
export function callerOf(app: App) {
  const actions = allActions();
  let cookie = "";
  async function send(action: Action, args: unknown[]) {
    const response = await post(app, action, args, cookie);
    if (args.some((one) => Object(one).token))
      cookie ||= response.headers
        .getSetCookie()
        .map((line) => line.split(";")[0])
        .join("; ");
    const text = await bodyOf(response);
    return { ...resultIn(text), text };
  }
  return {
    send,
    /** The value of an action that must succeed. */
    async call(name: string, ...args: unknown[]) {
      const { ok, value, error } = await send(actions.find((action) => action.name === name) as Action, args);
      if (!ok) throw new Error(`${name}: ${error[1]}`);
      return value;
    },
    /** A Word or Excel file is unpacked. */
    async get(path: string) {
      const response = await fetch(app.url + path, { headers: { cookie }, redirect: "manual" });
      const bytes = new Uint8Array(await response.arrayBuffer());
      const parts = response.headers.get("content-type")?.includes("openxml")
        ? Object.values(unzipSync(bytes))
        : [bytes];
      return { status: response.status, text: Buffer.concat(parts).toString() };
    },
  };
}

export type Caller = ReturnType<typeof callerOf>;
