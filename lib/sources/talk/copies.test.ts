import { expect, it } from "vitest";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";

const ZH = ["童越|盘完了吗", "柯蓝|周五前"];
const EN = ["Ida Voss|Counted?", "Bo Ek|By Friday"];
const NUMBERED = ["说话人1|盘完了吗", "说话人2|周五前"];
const read = async (text, name) => {
  const source = await readSource(textFile(text, name));
  return [source.kind, said(source), source.date];
};

it.each([
  ["QQ 9.9", "童越: 01-14 14:30:05\n盘完了吗\n\n柯蓝: 01-14 14:31:10\n周五前", ZH, null],
  ["QQ with two titles", "【群友】童越 1:19:33\n盘完了吗\n\n【群主】【值班】柯蓝 1:20:22\n周五前", ZH, null],
  ["a stamp in brackets", "童越(2027-01-14 15:23:01):\n盘完了吗\n柯蓝(2027-01-14 15:24:01):\n周五前", ZH, "2027-01-14"],
  ["a weekday", "童越 2027年1月14日 星期四 15:23\n盘完了吗\n柯蓝 2027年1月14日 星期四 15:24\n周五前", ZH, "2027-01-14"],
  ["one line, name first", "童越 2027-01-14 15:02：盘完了吗\n柯蓝 2027-01-14 15:03：周五前", ZH, "2027-01-14"],
  ["one line, stamp first", "2027-01-14 15:02 童越：盘完了吗\n2027-01-14 15:03 柯蓝：周五前", ZH, "2027-01-14"],
  ["names in brackets", "【童越】：盘完了吗\n【柯蓝】：周五前", ZH, null],
  ["Zoom in Chinese", "15:02:11  童越 对 所有人:\n\t盘完了吗\n15:03:11  柯蓝 对 所有人:\n\t周五前", ZH, null],
  ["Teams", "[10:32 AM] Ida Voss\nCounted?\nlike 1\n[10:33 AM] Bo Ek\nBy Friday", EN, null],
  ["WhatsApp Web", "[15:02, 14/01/2027] Ida Voss: Counted?\n[15:03, 14/01/2027] Bo Ek: By Friday", EN, "2027-01-14"],
  ["Telegram", "Ida Voss, [14.01.2027 15:02]\nCounted?\n\nBo Ek, [14.01.2027 15:03]\nBy Friday", EN, "2027-01-14"],
  ["a Slack thread", "Ida Voss\n  Monday at 2:32 PM\nCounted?\n\nBo Ek\n  5 minutes ago\nBy Friday", EN, null],
  [
    "Slack's follow-ups",
    "Ida Voss  [2:32 PM]\nCounted?\nBo Ek  [2:35 PM]\nNo\n[2:36 PM]By Friday",
    [EN[0], "Bo Ek|No/By Friday"],
    null,
  ],
  ["a code fence", "```text\n童越 2027/1/14 15:23\n盘完了吗\n柯蓝 2027/1/14 15:24\n周五前\n```\n", ZH, "2027-01-14"],
])("reads a chat: %s", async (_, text, turns, date) => {
  expect(await read(text)).toEqual(["chat", turns, date]);
});

it.each([
  [
    "Teams' pane",
    "AI-generated content may be incorrect\nIV\n\nIda Voss\n0 minutes 4 seconds0:04\nIda Voss 0 minutes 4 seconds\nCounted?\nBE\n\nBo Ek\n1 minute1:00\nBo Ek 1 minute\nNo.\nBo Ek 1 minute 9 seconds\nBy Friday",
    [EN[0], "Bo Ek|No./By Friday"],
  ],
  ["Teams' older export", "0:0:0.0 --> 0:0:3.120\nIda Voss\nCounted?\n0:0:3.500 --> 0:0:6.20\nBo Ek\nBy Friday", EN],
  ["a time under the name", "童越\n00:01\n盘完了吗\n柯蓝\n00:05\n周五前", ZH],
  ["spans before names", "[00:00:01 - 00:00:05] 童越：盘完了吗\n[00:00:05 - 00:00:09] 柯蓝：周五前", ZH],
  ["spans after names", "说话人1 00:00:01-00:00:05\n盘完了吗\n说话人2 00:00:05-00:00:09\n周五前", NUMBERED],
  ["labels in brackets", "【说话人1】盘完了吗\n【说话人2】周五前", NUMBERED],
  ["cues with names", "00:01.000 --> 00:03.000\n[童越] 盘完了吗\n\n00:03.000 --> 00:05.000\n[柯蓝] 周五前", ZH],
  [
    "cues with sounds",
    "00:01.000 --> 00:03.000\n[音乐] 一\n\n00:03.000 --> 00:05.000\n[笑声] 二",
    ["|[音乐] 一", "|[笑声] 二"],
  ],
  [
    "times with no names",
    "0:00\nfirst the stock\n0:04\nthen the alerts\n0:09\nbye",
    ["|first the stock", "|then the alerts", "|bye"],
  ],
])("reads a transcript: %s", async (_, text, turns) => {
  expect(await read(text)).toEqual(["transcript", turns, null]);
});

it("reads a sheet with a row for each message", async () => {
  const sheet = '内容,发送人,时间\n盘完了吗,童越,2027-01-14 15:02:11\n"周五前",柯蓝,2027-01-14 15:03:11';
  expect(await read(sheet, "a.csv")).toEqual(["chat", ZH, "2027-01-14"]);
});

it.each([
  ["10:00-10:30 童越：库存\n10:30-11:00 柯蓝：告警\n11:00-11:30 童越：讨论", "a.txt"],
  ["时间,发言人,内容\n10:00,童越,库存\n10:30,柯蓝,告警", "a.csv"],
  ["Offsite\nIda Voss\n10:00\nStock review\nBo Ek\n10:30\nAlerts", "a.txt"],
  ["Start: 2027-01-14 15:02:11\nIt ran.\nEnd: 2027-01-14 15:42:17\nIt failed.", "a.txt"],
])("finds no speakers in a schedule or a log: %j", async (text, name) => {
  expect((await read(text, name))[1]).toEqual(text.split("\n").map((line) => `|${line}`));
});
