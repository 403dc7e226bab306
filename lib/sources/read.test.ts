import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LIMITS } from "./limits";
import { readSource, readSources } from "./read";
import { said, textFile, zipFile } from "./sample-files";
import { speakersOf, turnText } from "./turns";

const GOOD = textFile("东仓缺三箱。", "good.txt");
const binary = (name, opening = "") => ({
  name,
  bytes: Buffer.from(`${opening}\0\x01\x02\x03\0\0\x05\x80\0\x07`, "latin1"),
});
const outcomes = async (files) =>
  (await readSources(files)).map((reading) => [reading.file.name, reading.source?.kind ?? reading.refusal[1]]);

/** An archive whose directory gives its one file another size. */
function declaring(size, zip) {
  const bytes = Buffer.from(zip.bytes);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return { ...zip, bytes };
}

describe("the sample inputs", () => {
  const expected = JSON.parse(readFileSync("samples/inputs/expected.json", "utf8"));
  const label = (speaker) => (/^\d+$/.test(speaker) ? `说话人 ${speaker}` : speaker);

  it.each(Object.entries(expected))("%s", async (name, { kind, date, speakers, keeps, drops }) => {
    const source = await readSource({ name, bytes: readFileSync(`samples/inputs/${name}`) });
    expect([source.kind, source.date, speakersOf(source)]).toEqual([kind, date, speakers.map(label)]);
    const wordsOf = (turns) => turns.map(turnText).join("\n");
    for (const { speaker, text } of keeps) {
      expect(wordsOf(source.turns.filter((turn) => turn.speaker === label(speaker)))).toContain(text);
    }
    for (const text of drops) expect(wordsOf(source.turns)).not.toContain(text);
  });
});

describe("a bad file is refused with its cause, and the next still goes in", () => {
  it.each([
    ["no bytes", textFile(""), /no text/],
    ["only white space", textFile("\ufeff \r\n\u200b\n"), /no text/],
    ["an old Word file", binary("a.docx", "\xd0\xcf\x11\xe0"), /old .* or encrypted/],
    ["a recording", binary("a.m4a"), /audio or video/],
    [
      "a recording past the size limit",
      { name: "a.mp3", bytes: new Uint8Array(LIMITS.fileBytes + 1) },
      /audio or video/,
    ],
    ["a renamed image", binary("a.txt", "\x89PNG"), /an image/],
    ["a program", { name: "a.bin", bytes: Uint8Array.from({ length: 999 }, (_, i) => i * 7) }, /not text/],
    ["slides", zipFile("a.pptx", [textFile("<a/>", "[Content_Types].xml")]), /not supported/],
    ["a RAR archive", binary("a.rar", "Rar!\x1a"), /Unpack it/],
    ["a cut-off Word file", binary("a.docx", "PK\x03\x04"), /damaged/],
    ["a cut-off PDF", textFile("%PDF-1.4\n1 0 obj", "a.pdf"), /damaged/],
    ["cut-off JSON", textFile('{"segments":[{"text":"先', "a.json"), /JSON is not valid/],
    ["other JSON", textFile('{"port":3000}', "a.json"), /neither a speech transcript.* nor a roster/],
    ["captions with no words", textFile("WEBVTT\n\n", "a.vtt"), /no text/],
    ["a summary by its title", textFile("智能纪要：仓储例会\n总结\n讨论了库存。\n待办\n补货"), /AI summary/],
    ["a summary by its credit", textFile("总结\n讨论了库存。\n\n智能纪要由 AI 生成，可能存在不准确之处"), /AI summary/],
    ["a summary by its name", textFile("讨论了库存。", "20270111093000-仓储例会-元宝纪要.txt"), /AI summary/],
    ["only pictures", textFile("[图片]\n[图片]\n"), /only placeholders.*paste/],
    ["only a merged forward", textFile("[聊天记录]"), /only placeholders.*paste/],
    ["a chat of pictures", textFile("童越:\n[图片]\n\n柯蓝:\n[动画表情]"), /only placeholders.*paste/],
    ["too many bytes", { name: "a.txt", bytes: new Uint8Array(LIMITS.fileBytes + 1) }, /over 20 MB/],
    ["too many characters", textFile("a".repeat(LIMITS.characters + 1)), /2,000,000 characters/],
    ["an archive of pictures", zipFile("a.zip", [binary("1.jpg")]), /no text files/],
    ["an archive that unpacks too large", declaring(LIMITS.unpackedBytes + 1, zipFile("a.zip", [GOOD])), /over 100 MB/],
    ["an archive that understates its size", declaring(10, zipFile("a.zip", [textFile("a".repeat(1e6))])), /damaged/],
    [
      "a Word file that understates its size",
      declaring(10, zipFile("a.docx", [textFile("a".repeat(1e6), "word/document.xml")])),
      /damaged/,
    ],
  ])("%s", async (_, file, cause) => {
    expect(await outcomes([file, GOOD])).toEqual([
      [file.name, expect.stringMatching(cause)],
      ["good.txt", "notes"],
    ]);
  });
});

describe("several files", () => {
  it("reads the same bytes once", async () => {
    expect(await outcomes([GOOD, { ...GOOD, name: "copy.txt" }])).toEqual([
      ["good.txt", "notes"],
      ["copy.txt", expect.stringContaining('same as "good.txt"')],
    ]);
  });

  it("keeps different files of one name apart", async () => {
    const readings = await readSources(["一。", "二。", "三。"].map((text) => textFile(text, "a.md")));
    expect(readings.map(({ file, source }) => [file.name, source.name, source.text])).toEqual([
      ["a.md", "a.md", "一。"],
      ["a (2).md", "a (2).md", "二。"],
      ["a (3).md", "a (3).md", "三。"],
    ]);
  });

  it("skips what systems leave behind", async () => {
    const litter = ["x/.DS_Store", "~$a.docx", "__MACOSX/._a.txt", "Thumbs.db"].map((name) => binary(name));
    expect(await outcomes([...litter, GOOD])).toEqual([["good.txt", "notes"]]);
  });

  it("counts only the words of speech JSON", async () => {
    const json = JSON.stringify({ segments: [{ text: "先看库存", tokens: Array(LIMITS.characters / 2).fill(7) }] });
    expect(await outcomes([textFile(json, "a.json")])).toEqual([["a.json", "transcript"]]);
  });

  it("counts files and characters over the whole meeting", async () => {
    const many = Array.from({ length: LIMITS.files + 1 }, (_, i) => textFile(`第 ${i} 箱。`, `${i}.txt`));
    expect((await outcomes(many)).slice(-2).map(([, outcome]) => outcome)).toEqual([
      "notes",
      expect.stringMatching(/200 files/),
    ]);
    expect(await outcomes([zipFile("a.zip", many)])).toEqual([["a.zip", expect.stringMatching(/200 files/)]]);
    const halves = ["a", "b"].map((letter) => textFile(letter.repeat(LIMITS.characters / 2 + 1), `${letter}.txt`));
    expect((await outcomes(halves))[1]).toEqual(["b.txt", expect.stringMatching(/characters/)]);
  });
});

describe("archives", () => {
  it("reads 微信's export, whose names are UTF-8 without the flag", async () => {
    const chat = textFile("·童越\n2027年1月9日 09:10\n今晚盘点", "聊天记录.txt");
    const bytes = Buffer.from(zipFile("", [binary("图片/1.jpg"), binary("__MACOSX/._x"), chat]).bytes);
    bytes[bytes.lastIndexOf("PK\x01\x02") + 9] &= ~8;
    const readings = await readSources([{ name: "x.zip", bytes }]);
    expect(readings.map(({ file, source }) => [file.name, said(source)])).toEqual([
      ["x.zip/聊天记录.txt", ["童越|今晚盘点"]],
    ]);
  });

  it("refuses one inner file and reads the others, under names that stay inside", async () => {
    const zip = zipFile("x.zip", [zipFile("inner.zip", [GOOD]), { ...GOOD, name: "../../up.txt" }]);
    expect(await outcomes([zip])).toEqual([
      ["x.zip/inner.zip", expect.stringMatching(/Unpack it/)],
      ["x.zip/up.txt", "notes"],
    ]);
  });
});

it.each([
  ["名单.csv", "工号,岗位\n7,后端\n8,测试"],
  ["a.txt", "林岚  后端  lin@example.com\n周屹  测试  zhou@example.com"],
  ["a.csv", "邮箱,部门\nlin@example.com,平台\nzhou@example.com,平台"],
])("says that %s has no name column", async (name, text) => {
  await expect(readSource(textFile(text, name))).rejects.toThrow(/name column/);
});

it.each([
  String.raw`{"segments":[{"start":0,"end":1,"speaker":"A\u0000","text":"先看\u0000库存\ud83d。"}]}`,
  String.raw`{"members":[{"name":"林\udc00岚","role":"后端\u0000"}]}`,
])("keeps nothing from %s that Postgres would reject", async (json) => {
  const source = await readSource(textFile(json, "a.json"));
  expect(JSON.stringify(source)).not.toMatch(/(?<!\\)\\u(?:0000|d[89a-f])/);
  expect(JSON.stringify(source)).toMatch(/先看 ?库存。|林岚/);
});
