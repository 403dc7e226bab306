import { expect, test } from "vitest";
import { excerptOf } from "./excerpt";

const shown = (text, ...words) =>
  excerptOf(text, words)
    .map(({ part, marked }) => (marked ? `[${part}]` : part))
    .join("");

test("matches are marked as they were written, and patterns are plain text", () => {
  expect(shown("ＧＰＵ 联调，gpu 到货", "GPU", "联调")).toBe("[ＧＰＵ] [联调]，[gpu] 到货");
  expect(shown("用 C++ (旧版) 写", "c++", "(", ".*")).toBe("用 [C++] [(]旧版) 写");
});

test("a late match is brought into sight, and no character is cut in half", () => {
  expect(shown(`${"🙂".repeat(50)}好联调`, "联调")).toBe(`…${"🙂".repeat(19)}好[联调]`);
});
