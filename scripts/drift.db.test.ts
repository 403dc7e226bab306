import { expect, test } from "vitest";
import { schemaDrift } from "./drift";

test("the migrations give exactly the Prisma schema", () => {
  expect(schemaDrift(process.env.DATABASE_URL), "write the missing one with `npm run migration NAME`").toBe("");
}, 120_000);
