import fc from "fast-check";
import { expect, test } from "vitest";
import { chunksOf, halvesOf, tokensOf } from "./chunks";
import { segmentsOf } from "./segments";

const segmentsIn = (...lines) =>
  segmentsOf({
    name: "a.txt",
    turns: lines.map((text, i) => ({ speaker: "甲", day: null, pieces: [{ line: i + 1, text }] })),
  });

test("every character is in the body of exactly one chunk, verbatim", () => {
  const line = fc.string({
    unit: fc.constantFrom("好", "。", "，", "a", " ", ".", "😀", "长".repeat(90)),
    maxLength: 60,
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), fc.integer({ min: 200, max: 3000 }), (lines, budget) => {
      const bodies = chunksOf(segmentsIn(...lines), budget).flatMap(({ body }) => body);
      expect(
        bodies
          .map(({ text }) => text)
          .join("")
          .replaceAll(" ", ""),
      ).toBe(lines.join("").replaceAll(" ", ""));
      for (const { line, text } of bodies) expect(lines[line - 1]).toContain(text);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("Chinese without a space or a stop is cut into even chunks that overlap", () => {
  const chunks = chunksOf(segmentsIn("这段话一直没有停顿".repeat(3000)), 2200);
  expect(chunks.length).toBeGreaterThan(11);
  for (const { body } of chunks) expect(tokensOf(body)).toBeLessThan(2400);
  expect(chunks[1].lead.at(-1)).toBe(chunks[0].body.at(-1));
});

test("halving stops at a chunk too small to be the trouble", () => {
  const [large] = chunksOf(segmentsIn(...Array(100).fill("这是一句普通的话。")), 5000);
  expect(halvesOf(large).flatMap(({ body }) => body)).toEqual(large.body);
  expect(halvesOf({ lead: [], body: large.body.slice(0, 3) })).toBeNull();
});
