import { randomUUID } from "node:crypto";
import type { App } from "@/e2e/support/app";
import { allActions, post, resultIn } from "@/e2e/support/calls";
import { db } from "@/lib/platform/db";
import { once } from "@/lib/platform/once";
import { hashPassword } from "@/lib/platform/passwords";

const PASSWORD = "correct horse";

function actionNamed(wanted: string) {
  const action = once("bench actions", allActions).find(({ name }) => name === wanted);
  if (!action) throw new Error(`The build has no ${wanted}.`);
  return action;
}

/** A new owner of the team, signed in. They call the app as its pages do, and every failure throws. */
export async function newClient(app: App, teamId: string) {
  const email = `${randomUUID()}@example.com`;
  const passwordHash = await once("bench password", () => hashPassword(PASSWORD));
  const access = { create: { teamId, role: "owner" as const } };
  const user = await db().user.create({ data: { name: "林岚", email, passwordHash, access } });
  const signedIn = await post(app, actionNamed("signInAction"), [{ email, password: PASSWORD }], "");
  await signedIn.text();
  const cookies = signedIn.headers.getSetCookie().map((line) => line.split(";")[0] ?? "");
  const cookie = cookies.join("; ");
  const send = (name: string, input: unknown) => post(app, actionNamed(name), [teamId, input], cookie);
  let [version, saves] = [0, 0];

  async function call<T>(name: string, input: unknown): Promise<T> {
    const { ok, value, error } = resultIn(await (await send(name, input)).text());
    if (!ok) throw new Error(`${name}: ${error[1]}`);
    return value;
  }

  return {
    ...{ teamId, userId: user.id, cookies, send, call },
    async get(path: string): Promise<void> {
      const response = await fetch(app.url + path, { headers: { cookie, "accept-language": "zh-CN" } });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    },
    /** Types in one field of a meeting. */
    async save(id: string): Promise<void> {
      const changes = [{ itemId: "facts", field: "recorder", value: `记录人 ${saves++}`, base: version }];
      const saved = await call<{ revision: number; conflicts: unknown[] }>("saveAction", { id, changes });
      if (saved.conflicts.length > 0) throw new Error("A save was in conflict.");
      version = saved.revision;
    },
  };
}

export type Client = Awaited<ReturnType<typeof newClient>>;
