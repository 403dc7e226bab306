import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyDraft } from "@/lib/document/draft";
import { EditorStore } from "./editor-store";

const server = vi.hoisted(() => ({ edit: null }));

vi.mock("@/lib/features/documents/actions", () => ({
  async saveAction(_, { changes: [change] }) {
    const { edit } = server;
    if (edit && edit.version !== change.base)
      return { ok: true, value: { revision: edit.version, conflicts: [edit], refused: [] } };
    server.edit = { ...change, version: (edit?.version ?? 0) + 1, editor: "我" };
    return { ok: true, value: { revision: server.edit.version, conflicts: [], refused: [] } };
  },
}));

beforeEach(() => {
  server.edit = null;
  vi.useFakeTimers();
  vi.stubGlobal("sessionStorage", { setItem() {}, removeItem() {} });
});
afterEach(() => void vi.useRealTimers());

const title = (value) => ({ itemId: "a", field: "title", value });

async function afterTyping(...values) {
  const items = [{ id: "a", kind: "task", chapter: "tasks", fields: { title: "生成的" }, evidence: [], flags: [] }];
  const draft = { ...emptyDraft("discussion", "zh"), items };
  const store = new EditorStore("team", { id: "d", revision: 0, draft, edits: [] });
  for (const value of values) {
    store.type(title(value), false);
    await vi.advanceTimersByTimeAsync(1000);
  }
  return store;
}

test("a run of typing is undone as one", async () => {
  (await afterTyping("我", "我的")).undo();
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.edit.value).toBe("生成的");
});

test("undoing a field that someone else has since changed is a conflict", async () => {
  const store = await afterTyping("我的");
  server.edit = { ...title("他的"), version: 2, editor: "他" };
  store.receive({ revision: 2, edits: [server.edit] });
  store.undo();
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.edit.value).toBe("他的");
  expect(store.state.unsaved).toMatchObject([{ value: "生成的", rival: { value: "他的" } }]);
});

test("a text too large for the browser's storage stays in the page, and saving goes on", async () => {
  vi.spyOn(sessionStorage, "setItem").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  const store = await afterTyping("长".repeat(100_001));
  expect(store.state.content.items[0].fields.title).toHaveLength(100_001);
  store.type(title("短了"), false);
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.edit.value).toBe("短了");
});
