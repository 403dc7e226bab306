import { expect, test, vi } from "vitest";
import { db } from "./db";

test("an instant is stored as itself, whatever zone the database gives its sessions", async () => {
  vi.stubEnv("PGOPTIONS", "-c timezone=America/New_York");
  const [{ seconds }] = await db().$queryRaw`SELECT extract(epoch FROM ${new Date(0)}::timestamptz)::int AS seconds`;
  expect(seconds).toBe(0);
});
