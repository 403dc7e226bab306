import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readSource, readSources } from "./read";
import { said, textFile, zipFile } from "./sample-files";

const report = (work) => `## 本周完成\n- ${work}\n## 下周计划\n- 补货`;

it("knows each file of a week by its content alone", async () => {
  const FOLDERS = { 成员本周周报: "report", 本周会议转写: "transcript", 上周会议纪要: "minutes" };
  for (const week of readdirSync("samples/weeks")) {
    const kindOf = async (path) =>
      (await readSource({ name: "pasted.txt", bytes: readFileSync(`samples/weeks/${week}/${path}`) })).kind;
    expect(await kindOf("team.json")).toBe("roster");
    for (const [folder, kind] of Object.entries(FOLDERS)) {
      for (const name of readdirSync(`samples/weeks/${week}/${folder}`))
        expect([name, await kindOf(`${folder}/${name}`)]).toEqual([name, kind]);
    }
  }
});

it("takes talk about the week's work for talk, whatever its name", async () => {
  const text = "童越(00:00:02): 本周完成：盘点。\n\n柯蓝(00:00:09): 下周计划：补货。";
  expect((await readSource(textFile(text, "周报/周报.txt"))).kind).toBe("transcript");
});

it("lets the file's name decide between a chat and a transcript that look alike", async () => {
  const text = "童越 14:02\n今晚盘点\n\n柯蓝 14:03\n好";
  expect((await readSource(textFile(text, "仓储群聊天.txt"))).kind).toBe("chat");
  expect((await readSource(textFile(text, "会议转写/a.txt"))).kind).toBe("transcript");
});

it("gives each 周报.md the author of its folder", async () => {
  const files = [textFile(report("盘点"), "童越/周报.md"), textFile(report("上架"), "柯蓝/周报.md")];
  for (const given of [files, [zipFile("a.zip", files)]]) {
    const readings = await readSources(given);
    expect(readings.map(({ source }) => [source.reports[0].author, source.reports[0].done[0].title])).toEqual([
      ["童越", "盘点"],
      ["柯蓝", "上架"],
    ]);
  }
});

describe("a correction", () => {
  it("names a report's author", async () => {
    const source = await readSource(textFile("盘点做完了。"), { kind: "report", author: "柯蓝" });
    expect(source.reports.map((one) => one.author)).toEqual(["柯蓝"]);
  });

  it("turns talk into notes, with every line", async () => {
    expect(said(await readSource(textFile("童越：盘点\n柯蓝：补货"), { kind: "notes" }))).toEqual([
      "|童越：盘点",
      "|柯蓝：补货",
    ]);
  });

  it("finds speakers in what was taken for notes", async () => {
    const file = textFile("momo：盘点。\n一只鱼：补货。");
    expect((await readSource(file)).kind).toBe("notes");
    expect(said(await readSource(file, { kind: "chat" }))).toEqual(["momo|盘点。", "一只鱼|补货。"]);
  });

  it.each(["roster", "minutes"])("to %s is refused when there is none", async (kind) => {
    await expect(readSource(textFile("盘点做完了。"), { kind })).rejects.toThrow(`No ${kind}`);
  });
});
