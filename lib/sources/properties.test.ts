import fc from "fast-check";
import { expect, it } from "vitest";
import { readSource, readSources } from "./read";
import { textFile } from "./sample-files";

const RUNS = { seed: 20270104, numRuns: 120 };

const two = (n) => String(n).padStart(2, "0");
const LAYOUTS = [
  (name, i, words) => `${name}(00:00:${two(i)}): ${words}\n`,
  (name, i, words) => `${name} 00:${two(i)}\n${words}\n`,
  (name, i, words) => `[${name}] 15:02:${two(i)}\n${words}\n`,
  (name, i, words) => `${i + 1}\n00:00:${two(i)},000 --> 00:00:${two(i + 1)},000\n${name}: ${words}\n`,
  (name, _, words) => `${name}: ${words}`,
  (name, _, words) => `${name}:\n${words}\n`,
  (name, i, words) => `${name} 2027/1/11 14:${two(i)}\n${words}\n`,
  (name, i, words) => `${name}\n2027年01月11日 14:${two(i)}\n${words}\n`,
  (name, i, words) => `2027-01-11 9:00:${two(i)} ${name}(123456)\n${words}\n`,
  (name, i, words) => `${name}\n  9:${two(i)} AM\n${words}\n`,
  (name, i, words) => `1/21/27, 8:${two(i)} AM - ${name}: ${words}`,
  (name, i, words) => `00:04:${two(i)}\t${name}:\t${words}`,
  (name, i, words) => `[14:${two(i)}] ${name}：${words}`,
];

const strung = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength }).map((list) => list.join(""));
const sentence = strung(
  [..."库存差三箱，。？𠮷🙂ab7 ", "P0", "[捂脸]", "「保存」", "10:30", "注意：", "撤回了一条消息"],
  14,
).map((text) => `货${text}了。`);
const talk = fc.array(fc.tuple(fc.constantFrom("童越", "柯蓝", "Ida Voss"), sentence), { minLength: 4, maxLength: 25 });

/** Pieces of every layout, thrown together. */
const jumble = strung(
  [
    "\n",
    "\n",
    "\n\n",
    " ",
    "\t",
    ":",
    "：",
    "童越",
    "说话人 1",
    "00:12",
    "(00:00:04)",
    "2027/1/11",
    " - ",
    "[",
    "]",
    "[图片]",
    "「",
    "」",
    "- - - - - -",
    " --> ",
    "00:00:01,000",
    "<v a>",
    "&amp;",
    "**",
    "|",
    "好",
    "9:41 AM",
    "\u200e",
    "{",
    '"',
  ],
  80,
);

it("gives every spoken word to its speaker, in any layout", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...LAYOUTS),
    talk,
    fc.constantFrom("\n", "\r\n"),
    async (write, turns, end) => {
      const text = turns.map(([name, words], i) => write(name, i, words)).join("\n");
      const source = await readSource(textFile(text.replaceAll("\n", end)));
      expect(source.turns.flatMap(({ speaker, pieces }) => pieces.map((piece) => [speaker, piece.text]))).toEqual(
        turns,
      );
    },
  );
  await fc.assert(property, RUNS);
});

it("finds every piece verbatim on its line, in order, and keeps every line of notes", async () => {
  const property = fc.asyncProperty(jumble, async (text) => {
    const [{ source, refusal }] = await readSources([textFile(text)]);
    if (!source) {
      expect(refusal[1]).toMatch(/no text|only placeholders|neither a speech/);
      return;
    }
    const lines = source.text.split("\n");
    expect(lines).toHaveLength(text.split("\n").length);
    const pieces = (source.turns ?? []).flatMap((turn) => turn.pieces);
    for (const piece of [...pieces, ...source.filtered]) expect(lines[piece.line - 1]).toContain(piece.text);
    expect(pieces.map((piece) => piece.line)).toEqual(pieces.map((piece) => piece.line).sort((a, b) => a - b));
    const visible = (words) => words.replace(/[\s\u200e]/g, "");
    if (source.kind === "notes") expect(visible(pieces.map((piece) => piece.text).join(""))).toBe(visible(text));
  });
  await fc.assert(property, { ...RUNS, numRuns: 300 });
});

it("answers for any bytes under any name", async () => {
  const opening = fc.constantFrom("", "PK\x03\x04", "\xff\xfe", "WEBVTT\n");
  const name = fc.constantFrom("a.txt", "a.json", "a.docx", "a.zip", "a.vtt", "周报.md", "a.csv");
  const property = fc.asyncProperty(name, opening, fc.uint8Array({ maxLength: 300 }), async (name, opening, rest) => {
    const readings = await readSources([{ name, bytes: Buffer.concat([Buffer.from(opening, "latin1"), rest]) }]);
    expect(readings.map((reading) => Boolean(reading.source ?? reading.refusal))).toEqual([true]);
  });
  await fc.assert(property, RUNS);
});

// A pattern that backtracks would take minutes on these.
it("comes to an end on any fragment repeated at length", async () => {
  const property = fc.asyncProperty(
    jumble,
    fc.integer({ min: 1, max: 12 }),
    fc.constantFrom("", "童越:\n好\n\n柯蓝:\n好\n\n童越:\n"),
    async (text, size, start) => {
      const fragment = text.slice(0, size) || "a";
      expect(await readSources([textFile(`${start}${fragment.repeat(60_000 / fragment.length)}好`)])).toHaveLength(1);
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 40 });
}, 60_000);
