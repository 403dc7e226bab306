import { Document, HeadingLevel, Packer, Paragraph, Tab, Table, TableCell, TableRow, TextRun } from "docx";
import { describe, expect, it, vi } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";
import { textOf } from ".";

async function docx(children) {
  const levels = [0, 1].map((level) => ({ level, format: "decimal", text: "%1." }));
  const document = new Document({ numbering: { config: [{ reference: "n", levels }] }, sections: [{ children }] });
  return { name: "a.docx", bytes: await Packer.toBuffer(document) };
}
const cell = (text, options) =>
  new TableCell({ children: text.split("\n").map((line) => new Paragraph(line)), ...options });
const table = (...rows) => new Table({ rows: rows.map((children) => new TableRow({ children })) });
const xlsx = async (...sheets) => ({ name: "a.xlsx", bytes: await writeXlsxFile(sheets).toBuffer() });

/** One page whose font maps each of its codes to a character of `lines`. */
function pdf(lines) {
  const characters = [...new Set(lines.join(""))];
  const hex = (value, width) => value.toString(16).padStart(width, "0");
  const code = (character) => hex(characters.indexOf(character) + 65, 2);
  const stream = (body) => `<</Length ${body.length}>>stream\n${body}\nendstream`;
  const map = characters.map((character) => `<${code(character)}> <${hex(character.charCodeAt(0), 4)}>`).join("\n");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    stream(
      `BT /F 12 Tf 20 700 Td ${lines.map((line) => `<${[...line].map(code).join("")}> Tj 0 -20 Td`).join(" ")} ET`,
    ),
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>>",
    stream(
      `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${characters.length} beginbfchar\n${map}\nendbfchar endcmap`,
    ),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj`).join("\n");
  return textFile(`%PDF-1.4\n${body}\ntrailer<</Root 1 0 R>>\n%%EOF`, "a.pdf");
}

describe("text", () => {
  it.each([
    ["gbk", "周五发版"],
    ["gbk", "林岚：收到"],
    ["gbk", "name,email\n周屹,z@example.com"],
    ["gbk", "2027年1月4日"],
    ["gbk", JSON.stringify([{ name: "裴知远", role: "engineer", email: "pei@example.com" }], null, 2)],
    ["big5", "name,email\n王建宏,w@example.com"],
    ["gb18030", "让𠮷田核对库存"],
    ["big5", "這週的盤點已經完成，下週開始補貨，請大家準時參加會議。"],
    ["utf-16le", "好"],
    ["utf-16be", "好"],
    ["utf-8", "é"],
    ["utf-8", `${"ok ".repeat(100_000)}收到`],
  ])("decodes %s (case %#)", async (encoding, text) => {
    expect(await textOf(textFile(text, "a.txt", encoding))).toBe(text);
  });

  it.each(["Renée: The upgrade slipped – I’ll retry it on Thursday.", "João: a AÇÃO está feita"])(
    "refuses Windows-1252 quietly, rather than garble %j",
    async (text) => {
      const warn = vi.spyOn(console, "warn");
      await expect(textOf(textFile(text, "a.txt", "windows-1252"))).rejects.toThrow(/Windows-1252.*Save it as UTF-8/);
      expect(warn).not.toHaveBeenCalled();
    },
  );

  it.each(["盘点", "Stock"])("drops a terminal's colour codes around %s", async (word) => {
    expect(await textOf(textFile(`| \x1b[1;32m${word}\x1b[0m | \x1b[38;5;196mP0\x1b[m\x1b[K |`))).toBe(
      `| ${word} | P0 |`,
    );
  });

  it("drops a stray NUL", async () => {
    const text = "Renée Ott: I’ll retry it.\0\nBo Ek: It’s fine.\nRenée Ott: OK, we’re done.\n";
    expect(await textOf(textFile(text))).toBe(text.replace("\0", ""));
  });

  it("drops a byte order mark and evens out line ends", async () => {
    expect(await textOf(textFile("\ufeff一\r\n二\r三\n"))).toBe("一\n二\n三\n");
  });
});

describe("Word", () => {
  it("keeps headings, lists and tables as Markdown", async () => {
    const numbered = (text, level) => new Paragraph({ text, numbering: { reference: "n", level } });
    const file = await docx([
      new Paragraph({ text: "库存", heading: HeadingLevel.HEADING_2 }),
      numbered("盘点", 0),
      numbered("东仓", 1),
      numbered("补货", 0),
      new Paragraph({ text: "a < b & c", bullet: { level: 0 } }),
      table([cell("安排", { columnSpan: 2 })], [cell("柯蓝", { rowSpan: 2 }), cell("P0|盘点")], [cell("补货\n上架")]),
      table([cell("只是\n一个框")]),
    ]);
    expect((await textOf(file)).split("\n").filter(Boolean)).toEqual([
      "## 库存",
      "1. 盘点",
      "   1. 东仓",
      "2. 补货",
      "- a < b & c",
      "| 安排 |  |",
      "| --- | --- |",
      "| 柯蓝 | P0\\|盘点 |",
      "| 柯蓝 | 补货<br>上架 |",
      "只是",
      "一个框",
    ]);
  });

  it("keeps the line breaks inside a Teams turn", async () => {
    const turn = (name, time, words) =>
      new Paragraph({
        children: [
          new TextRun({ text: name, bold: true, break: 1 }),
          new TextRun({ children: [new Tab(), time] }),
          new TextRun({ text: words, break: 1 }),
        ],
      });
    const source = await readSource(
      await docx([turn("Voss, Ida", "0:04", "12 crates."), turn("Ek, Bo", "0:09", "Good.")]),
    );
    expect(said(source)).toEqual(["Voss, Ida|12 crates.", "Ek, Bo|Good."]);
  });

  it("goes by content when the file was renamed", async () => {
    expect(await textOf({ ...(await docx([new Paragraph("盘点")])), name: "a.doc" })).toBe("盘点");
  });
});

describe("Excel", () => {
  it("gives each sheet as rows, with dates and numbers as they are shown", async () => {
    const at = (instant, format) => ({ value: new Date(instant), format });
    const file = await xlsx(
      {
        sheet: "计划",
        data: [
          ["任务", "截止"],
          [],
          ["盘点\n上架", at("2027-01-15", "yyyy/m/d")],
          [0.1 + 0.2, at("2027-01-15T18:30Z", "yyyy/m/d h:mm")],
        ],
      },
      { sheet: "说明", data: [["每周五交"]] },
    );
    expect(await textOf(file)).toBe(
      "# 计划\n\n| 任务 | 截止 |\n| --- | --- |\n| 盘点<br>上架 | 2027-01-15 |\n| 0.3 | 2027-01-15 18:30 |\n\n# 说明\n\n每周五交",
    );
  });

  it("fills merged cells down and shows percentages", async () => {
    const share = (value, format) => ({ value, format });
    const data = [
      [],
      [null, "姓名", "任务", "进度"],
      [null, { value: "林岚", rowSpan: 2 }, "盘点", share(0.8, "0%")],
      [null, null, "上架", share(0.125, "0.0%")],
    ];
    const text = await textOf(await xlsx({ sheet: "说明", data: [[0.5]] }, { sheet: "进度", data }));
    expect(text).toContain("| 林岚 | 盘点 | 80% |\n|  | 林岚 | 上架 | 12.5% |");
    expect(text).toContain("\n0.5\n");
  });

  it("does not repeat a report's entry that is merged over several rows", async () => {
    const tall = (value) => ({ value, rowSpan: 2 });
    const data = [
      ["姓名", "本周工作", "下周计划"],
      [tall("林岚"), "盘点", tall("补货")],
      [null, "上架", null],
    ];
    const { reports } = await readSource({ ...(await xlsx({ data })), name: "周报.xlsx" });
    expect(reports).toMatchObject([
      { author: "林岚", done: [{ title: "盘点" }, { title: "上架" }], next: [{ title: "补货" }] },
    ]);
  });

  it("refuses a sheet with a stray value far away", async () => {
    const file = await xlsx({ data: [["任务"], ...Array(3000).fill([]), [...Array(1000).fill(null), "x"]] });
    await expect(textOf(file)).rejects.toThrow(/too many cells/);
  });

  it("reads the transcript in 钉钉's sheet, and refuses several", async () => {
    const header = ["标题", "开始时间", "AI摘要", "转写原文", "听记链接"];
    const row = [
      "仓储例会",
      "2027-01-11 09:05:00",
      "讨论了库存",
      "发言人1 00:00:03\n先看库存。\n发言人2 00:00:10\n差三箱。",
      "https://example.com",
    ];
    const source = await readSource(await xlsx({ data: [header, row] }));
    expect([source.date, ...said(source)]).toEqual(["2027-01-11", "发言人1|先看库存。", "发言人2|差三箱。"]);
    await expect(readSource(await xlsx({ data: [header, row, row] }))).rejects.toThrow(/several meetings/);
  });
});

describe("PDF", () => {
  it("restores look-alike radicals, and leaves the file's bytes usable", async () => {
    const file = pdf(["发⾔⼈1 00:02", "客⼾在⻔口，等着。"]);
    expect(said(await readSource(file))).toEqual(["发言人1|客户在门口，等着。"]);
    expect(file.bytes.length).toBeGreaterThan(0);
  });

  it.each([[[]], [["1", "Scanned with CamScanner"]]])("refuses a scan with the text %j", async (lines) => {
    await expect(textOf(pdf(lines))).rejects.toThrow(/is a scan/);
  });
});
