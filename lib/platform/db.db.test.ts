import { Client } from "pg";
import { expect, test, vi } from "vitest";
import { db } from "./db";

test("an instant is stored as itself, whatever zone the database gives its sessions", async () => {
  vi.stubEnv("PGOPTIONS", "-c timezone=America/New_York");
  const [{ seconds }] = await db().$queryRaw`SELECT extract(epoch FROM ${new Date(0)}::timestamptz)::int AS seconds`;
  expect(seconds).toBe(0);
});

test("a transaction sends one query at a time, however many relations are asked for", async () => {
  const { id } = await db().team.create({ data: { name: "检索组", timeZone: "UTC", language: "zh" } });
  const send = Client.prototype.query;
  let [underWay, most] = [0, 0];
  const spy = vi.spyOn(Client.prototype, "query").mockImplementation(function (...query) {
    most = Math.max(most, ++underWay);
    return send.apply(this, query).finally(() => underWay--);
  });
  const include = { members: true, tasks: true, documents: true };
  await db().$transaction((tx) => tx.team.findUnique({ where: { id }, include }));
  spy.mockRestore();
  expect(most).toBe(1);
});
