import { expect, test } from "vitest";
import { titleOf } from "./derive";
import { emptyDraft } from "./draft";
import { addition, applyEdits } from "./edits";
import { toMarkdown } from "./export/markdown";
import { inherit } from "./inherit";

const item = (kind, chapter, fields, flags = []) => ({ id: kind, kind, chapter, fields, evidence: [], flags });
const draftOf = (template, ...items) => ({ ...emptyDraft(template, "zh"), items });
const edited = (one, field, value) => applyEdits(draftOf("weekly", one), [{ itemId: one.id, field, value }]);

test("a deadline that a person cleared does not come back as the words it was said in", () => {
  const task = item("task", "tasks", { title: "压测", due: "2026-03-06", dueWords: "周五" });
  expect(toMarkdown(edited(task, "due", ""))).not.toContain("周五");
});

test("a doubt about a figure goes with the figure", () => {
  const flags = [{ code: "unsupported", figure: 800, reason: ["找不到 800", "No 800"] }];
  const decision = item("decision", "decisions", { text: "延迟降到 800 毫秒" }, flags);
  expect(edited(decision, "text", "延迟要降到八百毫秒").items[0].flags).toEqual(flags);
  expect(edited(decision, "text", "延迟降到 600 毫秒").items[0].flags).toEqual([]);
});

test.each(["12", "第12次", "１２", "十二", " 12 "])("a meeting's number typed as %s is 12", (typed) => {
  expect(titleOf(edited(item("facts", "facts", {}), "number", typed))).toBe("工程类会议纪要（第12次周会）");
});

test("a person's paragraphs stay in sight when a late report changes the template", () => {
  const old = draftOf("discussion", item("paragraph", "summary", { text: "原来的摘要" }));
  const edits = [
    { itemId: "paragraph", field: "text", value: "改过的摘要" },
    addition(item("paragraph", "summary", { text: "自己加的一段" })),
  ];
  expect(toMarkdown(applyEdits(inherit(old, draftOf("weekly"), edits), edits))).toMatch(/改过的摘要.*自己加的一段/s);
});

test("a deletion that was undone does not keep a row whose source is gone", () => {
  const edits = [{ itemId: "task", field: "deleted", value: "" }];
  expect(inherit(draftOf("weekly", item("task", "tasks", { title: "压测" })), draftOf("weekly"), edits).items).toEqual(
    [],
  );
});
