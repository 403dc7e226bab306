import { expect, test } from "vitest";
import { emptyDraft } from "./draft";
import { reviewQueueOf } from "./review";
import { ANYONE, viewFor } from "./view";

const item = (id, kind, fields, more = {}) => ({ id, kind, chapter: "x", fields, evidence: [], flags: [], ...more });
const quote = (source) => ({ source, lines: [1, 1], quote: `${source}的原话` });
const draft = {
  ...emptyDraft("weekly", "zh"),
  setAside: [{ item: item("aside", "task", { title: "被搁置的" }), reason: ["玩笑", "A joke"] }],
  items: [
    item("facts", "facts", { date: "2026-03-02" }),
    item("mine", "feedback", { member: "林岚", text: "做得好" }),
    item("theirs", "feedback", { member: "周屹", text: "又迟了" }),
    item("late", "task", { owners: "林岚", due: "2026-03-01" }, { evidence: [quote("转写"), quote("林岚周报")] }),
    item("hedged", "decision", {}, { flags: [{ code: "hedge", reason: ["原话是尽量", "Hedged"] }] }),
    item("bare", "task", {}),
    item("seen", "task", {}, { reviewed: true }),
    item("early", "task", { title: "临时的" }, { provisional: true }),
  ],
};

test("a member sees only their own feedback, and quotes only from their own report", () => {
  const seen = JSON.stringify(
    viewFor({ member: "林岚", ownSources: [{ name: "林岚周报", text: "林岚周报的原话" }] }, draft),
  );
  expect(seen).toMatch(/做得好.*林岚周报的原话/);
  expect(seen).not.toMatch(/又迟了|转写|被搁置的|原话是尽量|临时的/);
});

test("the share version has no feedback and no quotes", () => {
  expect(JSON.stringify(viewFor(ANYONE, draft))).not.toMatch(/做得好|又迟了|原话/);
});

test("the review queue holds what is doubtful or missing, until a person has looked", () => {
  expect(reviewQueueOf(draft).map(({ item, concerns }) => [item.id, ...concerns.map(([, en]) => en)])).toEqual([
    ["late", "The deadline is before this meeting"],
    ["hedged", "Hedged"],
    ["bare", "No owner", "No firm deadline"],
  ]);
});
