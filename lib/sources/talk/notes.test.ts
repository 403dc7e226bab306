import { expect, it } from "vitest";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";

const everyLine = (text) => text.split("\n").flatMap((line) => (line.trim() ? `|${line.trim()}` : []));

it.each([
  ["labels", "时间：2027年1月11日 10:00\n地点：东仓\n结论：先补货，柯蓝负责", "2027-01-11"],
  ["labels that repeat", "问题：缺货\n方案：补货\n问题：漏水\n方案：换管\n问题：停电\n方案：发电机", null],
  ["unknown labels that repeat", "症状：缺货\n处置：补货\n症状：漏水\n处置：换管", null],
  ["an agenda with times last", "仓储例会\n开场 10:00\n库存回顾 10:20\n带上盘点表\n讨论 11:00\n自由发言", null],
  ["an agenda with times first", "10:00 开场：介绍新人\n10:20 盘点：东仓\n11:00 答疑：自由", null],
  ["a title above a date and time", "仓储例会\n2027年1月11日 10:00\n东仓缺三箱，周五补齐。", "2027-01-11"],
  ["a title beside a date and time", "仓储例会 2027/1/11 10:00\n东仓缺三箱，周五补齐。", "2027-01-11"],
  ["a line for each person", "站会\n日期：2027-1-11 19：00\n地点：东仓\n童越：盘点完成\n柯蓝：补货中", "2027-01-11"],
  ["English labels", "Date: January 11, 2027\nAttendees: Ida, Bo\nBackend: done\nNext Steps:\n- restock", "2027-01-11"],
  ["headings that end in colons", "Budget:\nCut by a third.\n\nHiring:\nFrozen.", null],
  ["a deadline, which is not its date", "东仓缺三箱，2027年1月15日前补齐。\n柯蓝撤回了一条消息\n[图片]", null],
  ["an English agenda", "Budget Cuts 1:00\nBring the figures.\nOffice Move 1:30\nSee the plan.", null],
  ["English labels of two words", "Project Name: Stock\nStart Date: soon.", null],
  [
    "a diary's stamps",
    "2027/1/11 10:00 - 到货。\n2027/1/11 11:00 - 上架。\n2027/1/11 12:00 - 清点。\n2027/1/11 13:00 - 东仓: 满了。",
    "2027-01-11",
  ],
  ["the writer's own voice", "今天和仓库聊了一下，我觉得东仓的货架不够用。\n\n我们下个月再评估扩建的成本。", null],
  ["a spreadsheet's rows", "货位,箱数,状态\n东仓一号货架,12,正常\n东仓二号货架,30,正常\n西仓一号货架,7,破损", null],
  ["facts, then who said what", "周会\n地点：东仓\n童越：我盘完了\n柯蓝：差三箱\n童越：周五补\n结论：按期发货", null],
  ["an unknown layout", "<童越> 先看库存。\n<柯蓝> 差三箱。", null],
])("keeps every line of notes with %s", async (_, text, date) => {
  const source = await readSource(textFile(text));
  expect({ kind: source.kind, date: source.date, turns: said(source) }).toEqual({
    kind: "notes",
    date,
    turns: everyLine(text),
  });
});

it.each([
  [
    "one early full stop, then 20,000 characters with none",
    `开始。${"然后这个库存的事情再看一下".repeat(1540)}柯蓝周五前补货`,
  ],
  ["27,000 characters with no space", "东仓货架全部重新编号".repeat(2700)],
  ["Traditional characters", "好那我們開始吧這週主要是盤點然後你週五之前補貨"],
])("keeps all of raw speech with %s", async (_, text) => {
  const source = await readSource(textFile(text));
  expect(source.kind).toBe("transcript");
  expect(said(source)).toEqual([`|${text}`]);
});
