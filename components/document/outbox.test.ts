import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** One field on a server, with the same rule for conflicts. */
function connected() {
  const server = { edit: null, loseAnswer: false };
  const outbox = new Outbox({
    async send([change]) {
      const { edit } = server;
      if (edit && edit.version !== change.base && edit.value !== change.value)
        return { revision: edit.version, conflicts: [edit] };
      server.edit = { ...change, version: (edit?.version ?? 0) + 1, editor: "我" };
      if (server.loseAnswer) throw new Error("lost");
      return { revision: server.edit.version, conflicts: [] };
    },
    changed: () => {},
    causeOf: () => ["断网", "offline"],
  });
  return { server, outbox, type: (value) => outbox.add([{ itemId: "a", field: "title", value, base: 0 }], 0) };
}

test("a save whose answer was lost is no conflict with the next", async () => {
  const { server, outbox, type } = connected();
  server.loseAnswer = true;
  type("第一");
  await vi.advanceTimersByTimeAsync(10);
  expect(outbox.failure).toEqual(["断网", "offline"]);
  server.loseAnswer = false;
  type("第一句");
  await vi.advanceTimersByTimeAsync(3000);
  expect([server.edit.value, outbox.unsaved, outbox.failure]).toEqual(["第一句", [], null]);
});

test.each([
  ["mine", "我的"],
  ["theirs", "他的"],
])("a conflict waits for the person, who keeps %s", async (keep, result) => {
  const { server, outbox, type } = connected();
  server.edit = { itemId: "a", field: "title", value: "他的", version: 4, editor: "他" };
  type("我的");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(outbox.unsaved).toMatchObject([{ value: "我的", rival: { value: "他的" } }]);
  outbox.settle(outbox.unsaved[0], keep);
  await vi.advanceTimersByTimeAsync(1000);
  expect([server.edit.value, outbox.unsaved]).toEqual([result, []]);
});
