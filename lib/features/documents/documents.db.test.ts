import { expect, test } from "vitest";
import { draftOn, item, newTeam, publish, task } from "@/e2e/support/ledger";
import { addition } from "@/lib/document/edits";
import { db } from "@/lib/platform/db";
import { startRun } from "../runs/mutations";
import { settleProposal } from "./proposal";
import { saveChanges } from "./save";
import { changeDocument, contentOf, readDocument, replaceDraft, writeProposal } from "./store";
import { restoreVersion } from "./versions";

const DAY = "2026-03-03";
const EXPORT = task("a", "修复导出超时", "周屹");

async function meeting(...items) {
  const { lead } = await newTeam();
  const id = await draftOn(lead, DAY, items);
  const save = (editor, ...changes) =>
    saveChanges(
      id,
      changes.map((change) => ({ base: 0, ...change })),
      editor,
    );
  const shown = async (itemId) => contentOf(await readDocument(id)).items.find((one) => one.id === itemId);
  const regenerate = (...next) =>
    changeDocument(id, (document) => replaceDraft(document, { ...document.draft, items: next }));
  return { id, lead, save, shown, regenerate };
}

const goal = (value, itemId = "a") => ({ itemId, field: "goal", value });
const deletion = { itemId: "a", field: "deleted", value: "1" };

test("of two saves of one field, the second is a conflict; other fields merge", async () => {
  const { save, shown } = await meeting(EXPORT);
  await save("林岚", goal("三秒内"));
  const { conflicts } = await save("闻溪", goal("五秒内"), { itemId: "a", field: "priority", value: "P1" });
  expect(conflicts).toMatchObject([{ value: "三秒内", editor: "林岚" }]);
  expect((await shown("a")).fields).toMatchObject({ goal: "三秒内", priority: "P1" });
});

test("a change that can't be saved is refused by itself", async () => {
  const { save, shown } = await meeting(EXPORT);
  const unreadable = { itemId: "own-1", field: "added", value: "{" };
  const { refused } = await save("林岚", goal("长".repeat(100_001)), { ...goal("P1"), field: "priority" }, unreadable);
  expect(refused.map(({ at, cause }) => [at, cause[1]])).toEqual([
    [0, expect.stringContaining("at most 100000")],
    [2, expect.stringContaining("not valid")],
  ]);
  expect((await shown("a")).fields).toEqual({ ...EXPORT.fields, priority: "P1" });
});

test("words typed in a row that someone just deleted bring it back", async () => {
  const { save, shown } = await meeting(EXPORT);
  await save("林岚", deletion);
  await save("闻溪", goal("三秒内"));
  expect((await shown("a"))?.fields.goal).toBe("三秒内");
});

test("a row that is edited and deleted in one save is deleted", async () => {
  const { save, shown } = await meeting(EXPORT);
  await save("林岚", goal("三秒内"), deletion);
  await save("林岚", goal("三秒内"), deletion);
  expect(await shown("a")).toBeUndefined();
});

test("words typed in an added row that a restore just took away bring it back", async () => {
  const { id, lead, save, shown } = await meeting(EXPORT);
  await publish(lead, id);
  await save("闻溪", addition(task("", "申请证书", "闻溪"), "own-1"));
  await restoreVersion(id, 1, "林岚");
  await save("闻溪", goal("周五前", "own-1"));
  expect((await shown("own-1"))?.fields).toMatchObject({ title: "申请证书", goal: "周五前" });
});

test("words typed in a row that a regeneration just dropped bring it back", async () => {
  const { id, save, shown } = await meeting(EXPORT);
  await changeDocument(id, (document) => writeProposal(document, { ...document.draft, items: [] }));
  await settleProposal(id, true, "林岚");
  await save("闻溪", goal("三秒内"));
  expect((await shown("a")).fields).toMatchObject({ title: "修复导出超时", goal: "三秒内" });
});

test("a restore ends a proposal made from the draft it replaces, and waits for a run", async () => {
  const { id, lead } = await meeting(EXPORT);
  await publish(lead, id);
  await changeDocument(id, (document) => writeProposal(document, document.draft));
  await restoreVersion(id, 1, "林岚");
  expect((await db().document.findUnique({ where: { id } })).proposal).toBeNull();
  await changeDocument(id, (document) => startRun(document, { workflow: "any", input: {}, editor: "林岚" }));
  await expect(restoreVersion(id, 1, "林岚")).rejects.toThrow(/being written|还在生成/);
});

test("correcting the meeting's date marks the deadlines counted from it as out of date", async () => {
  const { id, save } = await meeting(EXPORT);
  await save("林岚", { itemId: "facts", field: "recorder", value: "闻溪" });
  expect((await db().document.findUnique({ where: { id } })).outdated).toEqual([]);
  await save("林岚", { itemId: "facts", field: "date", value: "2026-02-24" });
  const { day, outdated } = await db().document.findUnique({ where: { id } });
  expect([day, outdated]).toEqual([new Date("2026-02-24"), expect.arrayContaining(["tasks"])]);
});

test("a review holds through a regeneration, but not for words that the person never saw", async () => {
  const flags = [{ code: "private", field: "said", reason: ["私事", "Private"] }];
  const row = (said) => item("progress", "p", { title: "修复导出超时", said }, { flags });
  const { save, shown, regenerate } = await meeting(row("请了病假"));
  await save("林岚", { itemId: "p", field: "reviewed", value: "1" });
  await regenerate(row("请了病假"));
  expect((await shown("p")).reviewed).toBe(true);
  await regenerate(row("抑郁住院了"));
  expect((await shown("p")).reviewed).toBe(false);
});
