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
        return { revision: edit.version, conflicts: [edit], refused: [] };
      server.edit = { ...change, version: (edit?.version ?? 0) + 1, editor: "我" };
      if (server.loseAnswer) throw new Error("lost");
      return { revision: server.edit.version, conflicts: [], refused: [] };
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

/** A server that takes every value but "坏". */
function choosy() {
  const batches = [];
  const outbox = new Outbox({
    async send(changes) {
      batches.push(changes.map(({ value }) => value));
      const refused = changes.flatMap(({ value }, at) => (value === "坏" ? { at, cause: ["有误", "invalid"] } : []));
      return { revision: batches.length, conflicts: [], refused };
    },
    changed: () => {},
    causeOf: () => ["断网", "offline"],
  });
  const type = async (...pairs) => {
    outbox.add(
      pairs.map(([itemId, value]) => ({ itemId, field: "title", value, base: 0 })),
      0,
    );
    await vi.advanceTimersByTimeAsync(10_000);
  };
  return { batches, outbox, type };
}

test.each([
  ["the server refuses", "坏", [["坏", "一"], ["二"], ["好"]]],
  ["is too long to send", "长".repeat(100_001), [["一"], ["二"], ["好"]]],
])("a value that %s is kept until it changes, and holds up no other", async (_, value, sent) => {
  const { batches, outbox, type } = choosy();
  await type(["a", value], ["b", "一"]);
  await type(["b", "二"]);
  expect(outbox.unsaved).toMatchObject([{ itemId: "a", value, refusal: expect.any(Array) }]);
  await type(["a", "好"]);
  expect([batches, outbox.unsaved, outbox.failure]).toEqual([sent, [], null]);
});

test("more changes than one save takes go in several", async () => {
  const { batches, type } = choosy();
  await type(...Array.from({ length: 1001 }, (_, at) => [`item-${at}`, "字"]));
  expect(batches.map(({ length }) => length)).toEqual([1000, 1]);
});
