import { describe, expect, test } from "vitest";
import { finishDays, type Subtask } from "@/lib/document/subtasks";
import { translator } from "@/lib/language/phrase";
import { type Executor, planDispatch } from "./dispatch";
import { reasonOf } from "./reasons";
import { skillsMet } from "./skills";
import { STRATEGIES, type Strategy } from "./strategies";

const subtask = (id: string, more: Partial<Subtask> = {}): Subtask => ({
  ...{ id, title: id, goal: "", owners: [], skills: ["后端", "数据库"], after: [], days: 1, evidence: [] },
  ...more,
});

const executor = (name: string, more: Partial<Executor> = {}): Executor => ({
  ...{ name, agentId: null, skills: ["后端"], available: true, load: 3, record: { kept: 1, total: 2 }, lastTurn: 5 },
  ...more,
});

const TEAM = [
  executor("unskilled", { skills: ["设计"], load: 0, record: { kept: 50, total: 50 }, lastTurn: 0 }),
  executor("skilled", { skills: ["后端开发", "数据库"], load: 9 }),
  executor("idle", { load: 0 }),
  executor("reliable", { record: { kept: 19, total: 20 } }),
  executor("lucky", { record: { kept: 1, total: 1 } }),
  executor("next", { lastTurn: 1 }),
];

const names = (subtasks: Subtask[], team: Executor[], strategy: Strategy) =>
  planDispatch(subtasks, team, strategy).map(({ chosen }) => chosen?.name);

describe("strategies", () => {
  test.each([
    ["capability", "skilled", ["idle", "reliable"]],
    ["leastLoaded", "idle", ["reliable", "lucky"]],
    ["bestRecord", "reliable", ["lucky", "skilled"]],
    ["roundRobin", "next", ["skilled", "idle"]],
  ] as const)("%s chooses %s", (strategy, chosen, runnersUp) => {
    const [plan] = planDispatch([subtask("a")], TEAM, strategy);
    expect(plan?.chosen?.name).toBe(chosen);
    expect(plan?.runnersUp.map(({ name }) => name)).toEqual(runnersUp);
  });

  test("each choice counts towards the next", () => {
    const four = ["a", "b", "c", "d"].map((id) => subtask(id));
    const pair = [executor("甲", { load: 0, lastTurn: 7 }), executor("乙", { load: 2, lastTurn: 3 })];
    expect(names(four, pair, "roundRobin")).toEqual(["乙", "甲", "乙", "甲"]);
    expect(names(four, pair, "leastLoaded")).toEqual(["甲", "甲", "甲", "乙"]);
  });

  test.each(STRATEGIES)("%s leaves it to a person when nobody available has a skill", (strategy) => {
    const team = [executor("agent", { agentId: "1", available: false }), executor("other", { skills: ["设计"] })];
    const reasons = planDispatch([subtask("a")], team, strategy).map((one) => [
      one.chosen,
      reasonOf(one, strategy, translator("zh")),
    ]);
    expect(reasons).toEqual([[null, "没有可用的人具备后端、数据库"]]);
  });

  test("an owner named in the PRD comes before any strategy", () => {
    expect(names([subtask("a", { owners: ["unskilled"] })], TEAM, "capability")).toEqual(["unskilled"]);
  });
});

test("skills match by whole words, in any width or case", () => {
  expect(skillsMet(["Java", "ｓｑｌ", "C++", "测试"], ["JavaScript", "SQL", "C#", "性能测试"])).toEqual([
    "ｓｑｌ",
    "测试",
  ]);
});

describe("dependencies", () => {
  const chain = [subtask("c", { after: ["a", "b"], days: 2 }), subtask("a", { days: 3 }), subtask("b")];

  test("a subtask comes after those it waits for, and ends after the longest", () => {
    expect(planDispatch(chain, TEAM, "capability").map((one) => one.subtask.id)).toEqual(["a", "b", "c"]);
    expect(finishDays(chain).get("c")).toBe(5);
  });

  test("nothing after an unestimated subtask gets a date", () => {
    expect(finishDays([subtask("a", { days: null }), subtask("b", { after: ["a"] })]).get("b")).toBeNull();
  });

  test("a cycle is refused by the names in it", () => {
    const cycle = [subtask("x", { after: ["a"] }), subtask("a", { after: ["b"] }), subtask("b", { after: ["a"] })];
    expect(() => planDispatch(cycle, TEAM, "capability")).toThrow(": a → b → a.");
  });
});
