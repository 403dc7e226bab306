import fc from "fast-check";
import { expect, test } from "vitest";
import { languageOf } from "./language-of";
import { sentencesOf } from "./sentences";

test("sentences end at their marks, not inside numbers or titles", () => {
  expect(sentencesOf("他说：“好。”延迟 3.5 秒！Ask Dr. Ek. Then go", 80)).toEqual([
    "他说：“好。”",
    "延迟 3.5 秒！",
    "Ask Dr. Ek. ",
    "Then go",
  ]);
});

test("an unpunctuated run is cut to size", () => {
  const pieces = sentencesOf(`好。${"继续讨论".repeat(5000)}`, 100);
  expect(pieces.map((piece) => piece.length)).toEqual([2, ...Array(200).fill(100)]);
});

test("no character is lost or halved", () => {
  const text = fc.string({ unit: fc.constantFrom(..."好a1。.，, \n”😀了"), maxLength: 200, size: "max" });
  const holds = fc.property(text, fc.integer({ min: 2, max: 40 }), (whole, limit) => {
    const pieces = sentencesOf(whole, limit);
    expect(pieces.join("")).toBe(whole);
    expect(pieces.filter((piece) => !piece || piece.length > limit || !piece.isWellFormed())).toEqual([]);
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  ["把 feature flag 的 rollout plan 和 load test report 先 review 一下", "zh"],
  ["Ask 欧阳晴 to send the 数据平台迁移方案 to 市场部 by Friday", "en"],
  ["Ship login page", "en"],
  ["导出超时", "zh"],
])("%s is in %s", (text, language) => expect(languageOf(text)).toBe(language));
