import { expect, test } from "vitest";
import { findDeadlines } from "./deadlines";

const tuesday = { saidOn: "2026-11-17", nextMeeting: "2026-11-24" };
const read = (text, occasion = tuesday) => findDeadlines(text, occasion).map(({ words, day }) => [words, day]);

test.each([
  ["你周四前给我", "周四前", "2026-11-19"],
  ["礼拜五给", "礼拜五", "2026-11-20"],
  ["周二交", "周二", "2026-11-24"],
  ["下週三之前", "下週三之前", "2026-11-25"],
  ["下下周二上线", "下下周二", "2026-12-01"],
  ["下周日", "下周日", "2026-11-29"],
  ["周五前端联调", "周五", "2026-11-20"],
  ["明天下班前发", "明天下班前", "2026-11-18"],
  ["礼拜五，下班之前给我", "礼拜五，下班之前", "2026-11-20"],
  ["二十号吧，赶下班前", "二十号吧，赶下班前", "2026-11-20"],
  ["周四那天下班以前", "周四那天下班以前", "2026-11-19"],
  ["周四下午下班前", "周四下午下班前", "2026-11-19"],
  ["下周吧，周五", "下周吧，周五", "2026-11-27"],
  ["by the month-end", "by the month-end", "2026-11-30"],
  ["下个月吧，二十号", "下个月吧，二十号", "2026-12-20"],
  ["Friday, by end of day", "Friday, by end of day", "2026-11-20"],
  ["下个月的月底", "下个月的月底", "2026-12-31"],
  ["这个月最后一天", "这个月最后一天", "2026-11-30"],
  ["下周的今天", "下周的今天", "2026-11-24"],
  ["三周后的今天", "三周后", "2026-12-08"],
  ["今儿个就改", "今儿个", "2026-11-17"],
  ["due on the twenty-third", "due on the twenty-third", "2026-11-23"],
  ["the thirtieth of next month", "the thirtieth of next month", "2026-12-30"],
  ["The year-end review is on December the twelfth", "December the twelfth", "2026-12-12"],
  ["二号反应釜三号交", "三号", "2026-12-03"],
  ["先写 3 条，01-08。", "01-08", "2027-01-08"],
  ["大后天下午三点前", "大后天下午三点前", "2026-11-20"],
  ["下周会前给结论", "下周会前", "2026-11-24"],
  ["下次周会再看", "下次周会", "2026-11-24"],
  ["这周内搞定", "这周内", "2026-11-20"],
  ["下周做完", "下周", "2026-11-27"],
  ["月底", "月底", "2026-11-30"],
  ["下个月底前", "下个月底前", "2026-12-31"],
  ["年底", "年底", "2026-12-31"],
  ["两周后交", "两周后", "2026-12-01"],
  ["5 个工作日内", "5 个工作日内", "2026-11-24"],
  ["23 号给", "23 号", "2026-11-23"],
  ["二十三号给", "二十三号", "2026-11-23"],
  ["放到二十三日，级别不变", "二十三日", "2026-11-23"],
  ["10号前", "10号前", "2026-12-10"],
  ["下月5号", "下月5号", "2026-12-05"],
  ["下周一（23 号）前", "下周一（23 号）前", "2026-11-23"],
  ["定在 12 月 4 号", "12 月 4 号", "2026-12-04"],
  ["压测 11/24 给", "11/24", "2026-11-24"],
  ["12.10前上线", "12.10前", "2026-12-10"],
  ["9.10", "9.10", "2026-09-10"],
  ["截止 11/13", "11/13", "2026-11-13"],
  ["2027年1月5日前", "2027年1月5日前", "2027-01-05"],
  ["Send it by Friday.", "by Friday", "2026-11-20"],
  ["next Tuesday works", "next Tuesday", "2026-11-24"],
  ["by EOD Thursday", "by EOD Thursday", "2026-11-19"],
  ["I need it EOD", "EOD", "2026-11-17"],
  ["by the end of the month", "by the end of the month", "2026-11-30"],
  ["in two weeks", "in two weeks", "2026-12-01"],
  ["due Dec 3rd", "due Dec 3rd", "2026-12-03"],
  ["节前弄完", "节前", null],
  ["尽快吧", "尽快", null],
  ["Do it ASAP", "ASAP", null],
])("%s has the deadline %s", (text, words, day) => expect(read(text)).toEqual([[words, day]]));

test.each([
  "上周五发的",
  "上周五前就交了",
  "昨天说过",
  "这周一开的会",
  "15号已经发了",
  "11/13 部署到测试环境",
  "it broke last Friday",
  "升级到 v12.10",
  "Python 3.12 上线",
  "版本 1.2.3",
  "耗时 12.5 秒",
  "涨了 12.1%",
  "完成 11/20 个",
  "3/4 的用户",
  "每周五同步",
  "在 3 号会议室",
  "说明天气原因",
  "下周计划如下",
])("%s has none", (text) => expect(read(text)).toEqual([]));

test("days run on into the new year", () => {
  const days = read("下周二，1月15号，1/8，5号，月底", { saidOn: "2026-12-29", nextMeeting: null });
  expect(days.map(([, day]) => day)).toEqual(["2027-01-05", "2027-01-15", "2027-01-08", "2027-01-05", "2026-12-31"]);
});

test("the next meeting stays as words when its day is unknown", () => {
  expect(read("下周会前", { ...tuesday, nextMeeting: null })).toEqual([["下周会前", null]]);
});

test("the end of the day is today's when it belongs to other work", () => {
  expect(read("周五上线，下班前把文档发我").map(([, day]) => day)).toEqual(["2026-11-20", "2026-11-17"]);
});

test.each([
  ["十二月三号，周四", "2026-12-03"],
  ["二十七号，也就是礼拜五", "2026-11-27"],
  ["December 3rd, that's a Thursday", "2026-12-03"],
  ["那个放到下周，周五前先修这个", "2026-11-20"],
  ["二十七号，不对，周五", "2026-11-20"],
])("the weekday in %j falls on %s", (text, day) => expect(read(text).at(-1)[1]).toBe(day));

test.each([
  "we may first need a test",
  "focus on the first.",
  "In April the first batch goes out",
  "on the second attempt",
  "the first may fail",
])("%j names no day", (text) => expect(read(text)).toEqual([]));
