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
