import { expect, test } from "vitest";
import { hasChanged } from "./difference";
import { emptyDraft } from "./draft";
import { applyEdits } from "./edits";

const item = (id, kind, chapter) => ({ id, kind, chapter, fields: { text: id }, evidence: [], flags: [] });
const [first, second, problem] = [
  item("a", "decision", "decisions"),
  item("b", "decision", "decisions"),
  item("c", "problem", "problems"),
];
const draft = { ...emptyDraft("weekly", "zh"), items: [first, second, problem] };
const ordered = (value) => applyEdits(draft, [{ itemId: "decisions", field: "order", value }]);

test("moving a row is a change, until it is moved back", () => {
  expect(hasChanged(draft, ordered("b\na"))).toBe(true);
  expect(hasChanged(draft, ordered("a\nb"))).toBe(false);
});

test("the order that chapters' rows are stored in is no change", () => {
  expect(hasChanged(draft, { ...draft, items: [problem, first, second] })).toBe(false);
});
