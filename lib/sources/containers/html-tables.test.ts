import { expect, it } from "vitest";
import { readSource } from "../read";
import { textFile } from "../sample-files";

const textOf = async (file) => (await readSource(file)).text;

const report = (table) => textFile(`# 周报\n## 本周工作\n\n${table}\n\n## 下周计划\n- 补货`, "柯蓝_周报.md");
const PIPES = "| 任务 | 优先级 | 状态 |\n| --- | --- | --- |\n| 盘点 A&B 仓 | P0 | 已完成 |\n| 贴标签 | P0 | 进行中 |";
const ROWS = [
  ["任务", "优先级", "状态"],
  ["盘点 A&amp;B&nbsp;仓", "P0", "已完成"],
  ["贴标签", "P0", "进行中"],
];
const rows = (cell, gap = "") => ROWS.map((cells) => `<tr>${gap}${cells.map(cell).join(gap)}${gap}</tr>`).join(gap);
const td = (text) => `<td>${text}</td>`;

it.each([
  ["on one line", `<table>${rows(td)}</table>`],
  ["indented", `<table border="1">\n<tbody>\n${rows((text) => `<th>\n  ${text}\n</th>`, "\n  ")}\n</tbody>\n</table>`],
  ["with blank lines", `<table>\n\n${rows((text) => `<td>\n\n${text}<br/></td>`, "\n\n")}\n\n</table>`],
  ["styled", `<figure><table>${rows((text) => td(`<p><span style="color: red">${text}</span></p>`))}</table></figure>`],
  ["in capitals, with no end tags", `<TABLE>${rows((text) => `<TD>${text}`)}</TABLE>`],
  ["merged down", `<table>${rows(td).replace("<td>P0", '<td rowspan="2">P0').replace(td("P0"), "")}</table>`],
])("reads a report's HTML table %s as its pipe table", async (_, html) => {
  const source = await readSource(report(html));
  expect(source).toEqual(await readSource(report(PIPES)));
  expect(source.reports[0].done).toMatchObject([{ title: "盘点 A&B 仓", priority: "P0" }]);
});

it("keeps captions, lists, boxes, bars and struck words", async () => {
  const html = `<div align="center">\n<table><caption>安排</caption><tr><td colspan="2">本周</td></tr>
<tr><td><ol><li>盘点</li><li><del>补货</del></li></ol></td><td><input type="checkbox" checked>a|b\n- 上架</td></tr></table>\n</div>`;
  expect((await textOf(textFile(html))).trim()).toBe(
    "安排\n| 本周 |  |\n| --- | --- |\n| 1. 盘点<br>2. ~~补货~~ | [x] a\\|b<br>- 上架 |",
  );
});

it.each([
  "把 <table> 换成了列表",
  "代码：\n```html\n<div>\n<table><tr><td>a</td></tr></table>\n```",
  '童越 2027/1/11 14:01\n这里不对\n<table class="a">\n\n柯蓝 2027/1/11 14:03\n我看看',
])("leaves %j as typed", async (text) => expect(await textOf(textFile(text))).toBe(text));

it("refuses a table that was cut short", () =>
  expect(textOf(report(`<table>${rows(td)}`))).rejects.toThrow("no closing </table>"));

it.each([
  "童越 00:04\n先看库存。\n\n柯蓝 00:31\n<table> 标签太多了\n\n童越 01:12\n好的",
  "改版\n<Table> 组件要换掉\n柯蓝周五前\n记得补 </Table> 结尾",
  "改版\n<div> 里套 <table> 会溢出\n<div>\n<table-column> 要加宽",
  "代码\n~~~html\n<table><tr><td>a</td></tr></table>\n~~~",
])("takes the tag in %j for a word", async (text) => expect(await textOf(textFile(text))).toBe(text));

it.each(["返回 List<String>", "a<b 时", "林岚 <lan@example.com>", "把 <table> 换掉"])(
  "keeps %j in a cell",
  async (words) => {
    const html = `<table><tr>${td(words)}${td("<b>周五</b>")}</tr></table>`;
    expect(await textOf(textFile(html))).toBe(`| ${words} | 周五 |\n| --- | --- |`);
  },
);

it("keeps words that stand in no cell", async () => {
  const html = "<table><tr><td>盘点</td><td>周五</td>待定</tr><td>补货</td></table>";
  expect(await textOf(textFile(html))).toBe("待定\n补货\n| 盘点 | 周五 |\n| --- | --- |");
});

it("reads a table in a form's field as a table", async () => {
  const fields = [
    ["姓名", "周屹"],
    ["本周工作", `<table>${rows(td)}</table>`],
    ["下周计划", "补货"],
  ];
  const html = `<table>${fields.map((cells) => `<tr>${cells.map(td).join("")}</tr>`).join("")}</table>`;
  expect((await readSource(textFile(html))).reports).toMatchObject([
    { author: "周屹", done: [{ title: "盘点 A&B 仓" }], doing: [{ title: "贴标签" }], next: [{ title: "补货" }] },
  ]);
});

it("reads a table in a wider one as a line for each row", async () => {
  const inner = "<table><tr><td>A|B 仓<td>周五<tr><td>C 仓<td>周一</table>";
  expect(await textOf(textFile(`<table><tr><td>盘点<td>分两批${inner}<td>柯蓝</table>`))).toBe(
    "| 盘点 | 分两批<br>A\\|B 仓，周五<br>C 仓，周一 | 柯蓝 |\n| --- | --- | --- |",
  );
});

it("refuses merged cells that repeat past the limit", async () => {
  const html = `<table><tr><td rowspan="9999">${"字".repeat(9999)}${"<tr><td>a".repeat(9999)}</table>`;
  await expect(textOf(textFile(html))).rejects.toThrow("2,000,000 characters");
});

it("refuses tables nested beyond any editor's", () =>
  expect(textOf(textFile("<table><tr><td>".repeat(3000) + "</table>".repeat(3000)))).rejects.toThrow("damaged"));
