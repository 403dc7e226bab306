import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyDraft } from "./draft";
import { addition, applyEdits } from "./edits";
import { inherit } from "./inherit";
import { cutShort, keepOnFailure } from "./settle";

const task = (id, title, more = {}) => ({
  id,
  kind: "task",
  chapter: "tasks",
  fields: { title },
  evidence: [],
  flags: [],
  ...more,
});
const draftOf = (...items) => ({ ...emptyDraft("discussion", "zh"), items });
const said = (quote) => ({ evidence: [{ source: "a.txt", lines: [1, 1], quote }] });
const after = (old, next, edits) => applyEdits(inherit(old, next, edits), edits).items.map(({ fields }) => fields);

test("an edit follows its item by ledger task, by evidence and by likeness", () => {
  const old = draftOf(
    task("a", "导出", { taskId: "t" }),
    task("b", "补压测的报告", said("压测周五给")),
    task("c", "整理支付回调文档"),
  );
  const next = draftOf(
    task("a", "支付回调文档整理"),
    task("b", "报表下载", { taskId: "t" }),
    task("c", "完成压测", said("压测周五给")),
  );
  const edits = ["a", "b", "c"].map((itemId) => ({ itemId, field: "goal", value: itemId }));
  expect(after(old, next, edits)).toEqual([
    { title: "支付回调文档整理", goal: "c" },
    { title: "报表下载", goal: "a" },
    { title: "完成压测", goal: "b" },
  ]);
});

test("a new item that reuses an id does not take over its edits", () => {
  const edits = [{ itemId: "a", field: "owners", value: "林岚" }];
  expect(after(draftOf(task("a", "导出超时")), draftOf(task("a", "申请证书")), edits)).toEqual([
    { title: "申请证书" },
    { title: "导出超时", owners: "林岚" },
  ]);
});

test("what a person added is not added again", () => {
  const edits = [addition(task("", "申请推送证书"))];
  expect(after(draftOf(), draftOf(task("a", "申请推送的证书")), edits)).toEqual([{ title: "申请推送证书" }]);
});

test("a problem still points at its task after ids change", () => {
  const problem = {
    ...task("p", "导出慢"),
    kind: "problem",
    chapter: "problems",
    fields: { title: "导出慢", solvedBy: "new" },
  };
  const { items } = inherit(draftOf(task("old", "优化导出")), draftOf(problem, task("new", "优化导出")), []);
  expect(items[0].fields.solvedBy).toBe("old");
});

test("a chapter that fails keeps its items, and a run cut short keeps nothing provisional", () => {
  const cause = ["坏了", "broken"];
  const next = cutShort(
    { ...draftOf(task("b", "半截", { provisional: true })), chapters: { tasks: { state: "writing" } } },
    cause,
  );
  expect(next).toMatchObject({ items: [], chapters: { tasks: { state: "failed", cause } } });
  expect(keepOnFailure(draftOf(task("a", "原有")), next).items).toEqual([task("a", "原有")]);
});

test("no sequence of edits and regenerations loses an edit or brings back a deleted item", () => {
  const title = fc.constantFrom("导出超时", "修复导出超时", "压测报告", "写压测报告", "申请证书", "", "迁移数据库");
  const item = fc.record({
    id: fc.constantFrom("a", "b", "c", "d", "a~2"),
    title,
    taskId: fc.constantFrom(undefined, "t1", "t2"),
    quote: title,
  });
  const generation = fc
    .uniqueArray(item, { selector: ({ id }) => id })
    .map((items) =>
      draftOf(...items.map(({ id, title, taskId, quote }) => task(id, title, { taskId, ...said(quote) }))),
    );
  const step = fc.oneof(
    fc.record({ generation }),
    fc.record({
      at: fc.nat(),
      field: fc.constantFrom("title", "goal", "owners", "deleted"),
      value: fc.string({ minLength: 1 }),
    }),
    fc.record({ added: title }),
  );
  const property = fc.property(generation, fc.array(step, { maxLength: 25 }), (first, steps) => {
    let draft = first;
    const edits = [];
    for (const { generation, at, field, value, added } of steps) {
      const shown = applyEdits(draft, edits).items;
      if (generation) draft = inherit(draft, generation, edits);
      else if (added !== undefined) edits.push(addition(task("", added), `own-${edits.length}`));
      else if (shown.length > 0) edits.push({ itemId: shown[at % shown.length].id, field, value });

      expect(new Set(draft.items.map(({ id }) => id)).size).toBe(draft.items.length);
      const items = new Map(applyEdits(draft, edits).items.map((one) => [one.id, one]));
      for (const edit of edits) {
        const own = edits.filter(({ itemId }) => itemId === edit.itemId);
        const deleted = own.some((one) => one.field === "deleted");
        expect(items.has(edit.itemId)).toBe(!deleted);
        if (!deleted && edit.field !== "added")
          expect(items.get(edit.itemId).fields[edit.field]).toBe(own.findLast((one) => one.field === edit.field).value);
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
