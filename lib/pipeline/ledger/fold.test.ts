import fc from "fast-check";
import { expect, test } from "vitest";
import { translator } from "@/lib/language/phrase";
import { agendaOf } from "./agenda";
import { foldTask, stepsOf } from "./fold";
import { factsOfStep } from "./history";

let nextId = 0;
const event = (day, change = {}, review = null) => ({
  ...{ id: nextId++, day: `2026-03-${day}`, at: new Date(0), cause: review ? "meeting" : "person", actor: "林岚" },
  ...{ opens: review !== null, change, review, note: "", evidence: [], documentId: null },
});

const CARRY = { outcome: "carry" };
const LIFE = [
  event("03", { title: "导出", owners: ["周屹"], due: "2026-03-06" }, CARRY),
  event("05", { due: "2026-03-09" }),
  event("10", { due: null }, { ...CARRY, status: "done", said: "还差联调", saidStatus: "in_progress" }),
  event("17", { due: "2026-03-20", owners: ["闻溪"] }, { ...CARRY, status: "blocked" }),
  event("18", { due: "2026-03-19" }),
  event("24", {}, { outcome: "done" }),
];

test("the order in which events were entered does not matter", () => {
  expect(foldTask(LIFE)).toMatchObject({ state: "done", owners: ["闻溪"], postponed: 2, openedOn: "2026-03-03" });
  fc.assert(
    fc.property(fc.shuffledSubarray(LIFE, { minLength: LIFE.length }), (events) => {
      expect(foldTask(events)).toEqual(foldTask(LIFE));
    }),
    { seed: 1 },
  );
});

test("a task that nothing opens does not exist", () => {
  expect(foldTask([event("05", { state: "done" })])).toBeNull();
});

test("a meeting that carries a task reopens it, but leaves it waiting for its decision", () => {
  const carriedFrom = (state) => foldTask([LIFE[0], event("04", { state }), event("10", {}, CARRY)]).state;
  expect(["done", "waiting", "blocked"].map(carriedFrom)).toEqual(["in_progress", "waiting", "blocked"]);
});

test("the history says what was reported, said and moved", () => {
  const facts = stepsOf(LIFE).map((step) => factsOfStep(step, translator("zh")).map((fact) => fact.join("：")));
  expect(facts[0]).toEqual(["承诺：导出 · 周屹 · 2026-03-06 前"]);
  expect(facts[2]).toEqual(expect.arrayContaining(["周报：已完成", "会上：进行中 · 还差联调"]));
  expect(facts[3]).toEqual(expect.arrayContaining(["负责人变更：周屹 → 闻溪", "第 2 次顺延：待定 → 2026-03-20"]));
});

test("the agenda leads with overdue P0s, then those that nobody mentioned", () => {
  const open = [
    [event("10", { title: "谈过" }, { ...CARRY, progress: "未交周报", said: "在做" })],
    [event("10", { title: "没提" }, { ...CARRY, progress: "周报未提及" })],
    [event("10", { title: "逾期", due: "2026-03-11" }, CARRY)],
  ].map((events) => ({ ...foldTask(events), events }));
  expect(agendaOf(open, "2026-03-12").map(({ task, reason }) => `${task.title} ${reason}`)).toEqual([
    "逾期 overdue",
    "没提 unmentioned",
    "谈过 open",
  ]);
});
