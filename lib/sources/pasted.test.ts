import { expect, it } from "vitest";
import { readSource } from "./read";
import { textFile } from "./sample-files";

const read = (text, name = "周报.txt") => readSource(textFile(text, name));
const titles = ({ done, doing, next }) => [done, doing, next].map((list) => list.map(({ title }) => title));

it.each([
  ["a pasted sheet", "本周工作\n序号\t任务\t状态\n1\t盘点\t已完成\n2\t告警收敛\t80%\n\n下周计划\n- 补货"],
  ["full-width bars", "本周工作\n任务｜优先级｜状态\n盘点｜P0｜已完成\n告警收敛｜P1｜进行中\n下周计划\n- 补货"],
  [
    "a terminal's table",
    "本周工作\n┌──┬──┬──┐\n│ 任务 │ 优先级 │ 状态 │\n├──┼──┼──┤\n│ 盘点 │ P0 │ \x1b[32m已完成\x1b[0m │\n│ 告警收敛 │ P1 │ 进行中 │\n└──┴──┴──┘\n下周计划\n+--+--+\n| 任务 | 优先级 |\n+--+--+\n| 补货 | P0 |\n+--+--+",
  ],
  ["emoji boxes", "【本周】\n✅ 盘点\n⬜ 告警收敛\n【下周】\n▢ 补货"],
  ["a half-ticked box", "## 本周\n- [x] 盘点\n- [/] 告警收敛\n## 下周\n- [ ] 补货"],
  ["full-width numbers", "本周工作：\n１．盘点，已完成\n２．告警收敛，进行中\n下周计划：\n１．补货"],
  ["one line", "本周：盘点，已完成；告警收敛，进行中；下周：补货"],
  ["prose", "领导好，这周把盘点做完了，告警收敛还在做。下周补货。"],
  ["a code fence", "```markdown\n## 本周完成\n- 盘点\n## 进行中\n- 告警收敛\n## 下周计划\n- 补货\n```"],
])("reads a report given as %s", async (_, text) => {
  expect((await read(text)).reports.map(titles)).toEqual([[["盘点"], ["告警收敛"], ["补货"]]]);
});

it("gives each line of a group's 接龙 to its author", async () => {
  const { reports } = await read("#接龙\n1. 童越 本周：盘点；下周：补货\n2. 柯蓝 本周：告警收敛；下周：压测");
  expect(reports.map((report) => [report.author, ...titles(report).flat()])).toEqual([
    ["童越", "盘点", "补货"],
    ["柯蓝", "告警收敛", "压测"],
  ]);
});

it("takes a mail's subject and signature for one author", async () => {
  const mail =
    "Subject: Weekly update - Bo Ek\n\nDone:\n* Stock\n\nNext week:\n* Alerts\n\nThanks,\nBo\nSent from my iPhone";
  const { reports } = await read(mail, "a.txt");
  expect(reports.map((report) => [report.author, ...titles(report).flat()])).toEqual([["Bo Ek", "Stock", "Alerts"]]);
});

it.each(["任务,进度,状态\n盘点,60%,阻塞", "任务,状态,进度\n盘点,阻塞,60%"])(
  "keeps state and progress: %j",
  async (text) => {
    expect((await read(text, "周报.csv")).reports[0].doing).toMatchObject([{ status: "blocked", detail: "60%" }]);
  },
);

it("finds the tasks of minutes that were copied out of Word", async () => {
  const text = "会议纪要\n时间：2027年1月7日\n下周工作安排\n任务\t负责人\t优先级\t截止时间\n盘点\t童越\tP0\t1月13日";
  expect((await read(text, "a.txt")).tasks).toMatchObject([{ title: "盘点", owners: ["童越"], due: "2027-01-13" }]);
});

it.each([
  ["童越\n柯蓝", ""],
  ["童越、柯蓝", ""],
  ["童越 <t@example.com>; 柯蓝", "t@example.com"],
])("reads a roster with no header: %j", async (text, email) => {
  expect((await read(text, "名单.txt")).members).toMatchObject([{ name: "童越", email }, { name: "柯蓝" }]);
});

it("refuses a JSON roster rather than leave out a member with no name", async () => {
  await expect(read('[{"name":"童越"},{"email":"k@example.com"}]', "members.json")).rejects.toThrow(
    /k@example.com has no name/,
  );
});

it.each([
  "本周工作：\n- 故障复盘（3月18日 14:00）\n下周计划：\n- 方案评审（3月25日 10:00）",
  "本周工作：\n故障复盘（3月18日 14:00）\n下周计划：\n设计走查（3月25日 10:00）",
  "This week:\n- Export done\nNext week:\n- Design review Tuesday 10:00\n- Demo Friday 15:00",
])("a report's appointments do not make it a chat: %j", async (text) =>
  expect(await read(text, "林岚周报.md")).toMatchObject({
    kind: "report",
  }),
);

it("ends a pasted table where a list with tabs begins", async () => {
  const { reports } = await read("本周工作：\n任务\t状态\t备注\n导出\t已完成\t无\n下周计划：\t\n1.\t压测\n2.\t写文档");
  expect(reports[0].next.map(({ title }) => title)).toEqual(["压测", "写文档"]);
});
