import { expect, test } from "vitest";
import { unsupportedNumbers, withSupport } from "./evidence";
import { withoutFillers } from "./fillers";

test("numbers are compared by value", () => {
  expect(unsupportedNumbers("超时 350 ms，成功率 95%", ["三百五十毫秒", "百分之九十五"])).toEqual([]);
  expect(unsupportedNumbers("超时 530 ms", ["三百五十毫秒"])).toEqual([530]);
});

test("hours, years and prices are found as people say them", () => {
  const said = ["晚上十点开始", "二四年的版本", "十八号", "twelve fifty"];
  expect(unsupportedNumbers("22:00 起，2024 版，3月18日，12.50", said)).toEqual([]);
  expect(unsupportedNumbers("15:30 开始", ["下午三点半"])).toEqual([]);
  expect(unsupportedNumbers("23:00 起", said)).toEqual([11]);
});

test("the parts of a sum are found without their 万", () => {
  expect(unsupportedNumbers("硬件 50 万，外包 30 万", ["一共八十万，硬件五十，外包三十"])).toEqual([]);
  expect(unsupportedNumbers("硬件 50 万", ["硬件五十"])).toEqual([500_000]);
});

test("lengths are found as people say them", () => {
  expect(unsupportedNumbers("限速 1.8 m/s，间距 0.7 米", ["提到一米八", "七十公分"])).toEqual([]);
  expect(unsupportedNumbers("限速 1.6 m/s", ["提到一米八"])).toEqual([1.6]);
  expect(unsupportedNumbers("错误率 0.5%", ["错误率百分之五十"])).toEqual([0.5]);
});

test("missing support is taken from a line nearby, never from a distant one", () => {
  const all = Array.from({ length: 40 }, (_, line) => ({ line }));
  expect(withSupport([all[5]], all, ({ line }) => line === 3)).toEqual([all[3], all[5]]);
  expect(withSupport([all[5]], all, ({ line }) => line === 39)).toBeNull();
});

test("fillers go, and figures and lone answers stay", () => {
  expect(withoutFillers("嗯，我我觉得，那个，要改成，改成三，三十个")).toBe("我觉得，要改成，改成三，三十个");
  expect(withoutFillers("Um so the the case is uh 5 mm thick")).toBe("so the case is 5 mm thick");
  expect(withoutFillers("Mm-hmm.")).toBe("Mm-hmm.");
});
