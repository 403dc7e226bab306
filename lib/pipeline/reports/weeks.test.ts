import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "@/lib/language/days";
import { happenedOn } from "./happened";
import { bearingOn, recordsOf, withoutGenerated } from "./material";
import { isIn, isoWeekOf, periodEndingAt, periodOf } from "./weeks";

// 2026-03-03 and 2026-03-10 are Tuesdays.
const tuesdays = (...meetings) => ({ weekday: 2, meetings });

describe("periods", () => {
  test.each([
    ["2026-03-04", tuesdays(), "2026-03-04", "2026-03-10"],
    ["2026-03-10", tuesdays("2026-03-03"), "2026-03-04", "2026-03-10"],
    ["2026-03-11", tuesdays("2026-03-03", "2026-03-12"), "2026-03-04", "2026-03-12"],
    ["2026-03-10", tuesdays("2026-03-03", "2026-03-09"), "2026-03-10", "2026-03-17"],
    ["2026-03-06", tuesdays("2026-03-03", "2026-03-05"), "2026-03-04", "2026-03-10"],
    ["2026-03-06", tuesdays("2026-03-03", "2026-03-17"), "2026-03-04", "2026-03-17"],
    ["2026-03-06", { weekday: null, meetings: ["2026-03-04"] }, "2026-03-05", "2026-03-11"],
    ["2026-03-06", { weekday: null, meetings: [] }, "2026-03-02", "2026-03-08"],
  ])("%s with %j is in %s to %s", (day, calendar, from, to) => {
    expect(periodOf(day, calendar)).toEqual({ from, to });
  });

  test("a meeting looks back to the one before, though it is not entered yet", () => {
    expect(periodEndingAt("2026-03-11", tuesdays("2026-03-03"))).toEqual({ from: "2026-03-04", to: "2026-03-11" });
    expect(periodEndingAt("2026-03-11", tuesdays("2026-01-06")).from).toBe("2026-03-04");
  });

  test("every day is in exactly one period", () => {
    const day = fc.nat(70).map((n) => addDays("2026-12-01", n));
    const calendar = fc.record({
      weekday: fc.option(fc.integer({ min: 1, max: 7 })),
      meetings: fc.array(day, { maxLength: 8 }),
    });
    const property = fc.property(day, calendar, (day, calendar) => {
      const period = periodOf(day, calendar);
      expect(isIn(day, period)).toBe(true);
      expect([periodOf(period.from, calendar), periodOf(period.to, calendar)]).toEqual([period, period]);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });

  test("the ISO week runs over the new year", () => {
    expect(isoWeekOf("2027-01-03")).toEqual({ from: "2026-12-28", to: "2027-01-03" });
  });
});

test.each([
  ["昨天修了导出", "2026-03-10"],
  ["周一跑了基线", "2026-03-09"],
  ["上周三跑了基线", "2026-03-04"],
  ["补记：上周跑了基线", "2026-03-06"],
  ["上周一直在调参", "2026-03-06"],
  ["补交上周的周报", "2026-03-06"],
  ["3月2日跑了基线", "2026-03-02"],
  ["12月30日跑了基线", "2025-12-30"],
  ["2026-02-27 跑了基线", "2026-02-27"],
  ["Last Friday I ran the baseline", "2026-03-06"],
  ["上周遗留的告警今天修好了", "2026-03-11"],
  ["上周提的需求做完了", null],
  ["周五前交初稿", null],
  ["3月20日上线", null],
  ["3/5 的用例通过了", null],
  ["修了上周发现的问题", null],
])("%s, written on Wednesday 11 March, happened on %s", (sentence, day) => {
  expect(happenedOn(sentence, "2026-03-11")).toBe(day);
});

const notes = (...written) => written.map(([day, text]) => ({ origin: "note", day: `2026-03-${day}`, text }));
const textsIn = (day, jottings) => recordsOf({ jottings, period: isoWeekOf(day) }).map(({ text }) => text);

test("material belongs to the week in which it happened, not the one it was written in", () => {
  const jottings = notes(["11", "上周五压测了网关。峰值 900 QPS。今天修了告警。"], ["11", "上周周报：\n1. 迁移了日志"]);
  expect(textsIn("2026-03-11", jottings)).toEqual(["今天修了告警"]);
  expect(textsIn("2026-03-04", jottings)).toEqual(["上周五压测了网关", "峰值 900 QPS", "迁移了日志"]);
});

test.each([
  ["更正：准确率不是 92%，是 89%", "训练了分类器，准确率 89%，用时 192 分钟"],
  ["更正：准确率是 89%", "训练了分类器，准确率是 89%，用时 192 分钟"],
  ["写错了，是 90 分钟，不是 192 分钟", "训练了分类器，准确率 92%，用时 90 分钟"],
])("%s replaces only the fact that it contradicts, even a week later", (correction, text) => {
  const jottings = notes(["03", "训练了分类器，准确率 92%，用时 192 分钟。清洗了 3 万条数据。"], ["11", correction]);
  expect(textsIn("2026-03-04", jottings)).toEqual([text, "清洗了 3 万条数据"]);
  expect(textsIn("2026-03-11", jottings)).toEqual([]);
});

test("a correction is about the latest record that it fits, and changes no other week's", () => {
  const jottings = notes(
    ["03", "压测了网关，耗时从 90 降到 70 毫秒"],
    ["10", "压测了网关，耗时从 70 降到 60 毫秒"],
    ["11", "哦不对，最后是降到 65"],
  );
  const textsFor = (day) => textsIn(day, bearingOn(isoWeekOf(day), jottings));
  expect([textsFor("2026-03-04"), textsFor("2026-03-11")]).toEqual([
    [jottings[0].text],
    ["压测了网关，耗时从 70 降到 65 毫秒"],
  ]);
});

test("a generated brief that is pasted back is no evidence, but the same work done again is", () => {
  const jottings = notes(["11", "本周进展： 1.巡检了集群; 2.修了告警"], ["11", "巡检了集群"]);
  expect(withoutGenerated(jottings, ["本周进展：\n1. 巡检了集群。\n2. 修了告警。"])).toEqual([jottings[1]]);
});
