import { expect, it } from "vitest";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";

const STYLES = {
  "微信 on a Mac": (name, minute, words) => `${name} 2027/1/11 14:${minute}\n${words}\n`,
  "微信 4": (name, minute, words) => `${name}\n2027年01月11日 14:${minute}\n${words}\n`,
  "微信 3": (name, _, words) => `${name}:\n${words}\n`,
  "QQ 9.9": (name, minute, words) => `${name}: 01-11 14:${minute}:05\n${words}\n`,
  钉钉: (name, minute, words) => `[14:${minute}] ${name}：${words}`,
  Slack: (name, minute, words) => `${name}\n  2:${minute} PM\n${words}\n`,
  WhatsApp: (name, minute, words) => `1/21/27, 2:${minute} PM - ${name}: ${words}`,
};
const NAMES = ["童越", "柯蓝", "周屹"];
const TALK = ["盘完了吗", "我周五前给你", "那补货呢", "下周一开始", "收到", "货架没到", "我去催吧", "好的"].map(
  (words, i) => [NAMES[i % 3], 11 + 2 * i, words],
);
const paste = (style, from, to) => TALK.slice(from, to).map((message) => STYLES[style](...message));
const read = (...pastes) => readSource(textFile(pastes.flat().join("\n")));
const SAID = TALK.map(([name, , words]) => `${name}|${words}`);

const styles = Object.keys(STYLES);
it.each(styles.flatMap((a) => styles.flatMap((b) => (a === b ? [] : [[a, b]]))))("reads %s, then %s", async (a, b) => {
  const source = await read(paste(a, 0, 4), paste(b, 4));
  expect([source.kind, said(source), source.warning]).toEqual(["chat", SAID, undefined]);
});

it("reads three pastes, one of them a single message", async () => {
  expect(said(await read(paste("钉钉", 0, 1), paste("微信 4", 1, 6), paste("Slack", 6)))).toEqual(SAID);
});

it("leaves out the second paste's banner, and takes its day", async () => {
  const mailed = "童越 和 柯蓝 在微信上的聊天记录如下，请查收。\n—————  2027-01-12  —————\n柯蓝  09:12\n到货了";
  const source = await read(paste("微信 4", 0, 4), mailed);
  expect([said(source), source.date]).toEqual([[...SAID.slice(0, 4), "柯蓝|到货了"], "2027-01-12"]);
});

it.each([
  "分工如下：\n柯蓝：你来盘点吧\n周屹：补货\n柯蓝：然后贴标签",
  "分工\n柯蓝：盘点\n周屹：补货",
  "明天的议程\n10:00 柯蓝：盘点\n10:30 周屹：补货",
  "面试\n王敏 2027/1/12 15:00\n李航 2027/1/12 16:00",
  "又挂了\n2027-01-11 13:02:11 worker: timeout\n2027-01-11 13:02:13 worker: exit",
])("leaves %j with its sender", async (words) => {
  const source = await read(paste("微信 4", 0, 3), STYLES["微信 4"]("童越", 17, words), paste("微信 4", 4));
  expect([said(source)[3], source.warning]).toEqual([`童越|${words.replaceAll("\n", "/")}`, undefined]);
});

it("warns of lines that may be a paste or a list", async () => {
  const source = await read(paste("微信 4", 0, 4), "柯蓝：盘点\n周屹：补货");
  expect(source.warning[1]).toMatch(/From line 17 .*two pastes/);
});

const LOG = "又挂了\n2027-01-11 13:02:11 ERROR OrderService: timeout\n2027-01-11 13:02:13 WARN PayClient: exit";
const TIMELINE = "时间线\n13:02 柯蓝：发现告警\n13:07 周屹：回滚\n明天复盘";
const ANNOUNCED = "客户的原话如下：\n王敏 2027/1/10 09:12\n周五前必须上线\n所以你周四给我吧";

it.each([
  ...[LOG, TIMELINE, ANNOUNCED].flatMap((words) => [
    [words, 8],
    [words, 4],
  ]),
  ["你昨天说的\n柯蓝 2027/1/10 09:12\n我周五前给你\n还算数吗", 4],
  ["我们分一下\n柯蓝：你来盘点吧\n周屹：你补货\n柯蓝：然后贴标签", 4],
])("leaves %j with its sender, and warns", async (words, resumed) => {
  const source = await read(paste("微信 4", 0, 3), STYLES["微信 4"]("童越", 17, words), paste("微信 4", resumed));
  expect(said(source)[3]).toBe(`童越|${words.replaceAll("\n", "/")}`);
  expect(source.warning[1]).toContain("From line 16 ");
});

it("reads a paste between two in another layout", async () => {
  expect(said(await read(paste("微信 4", 0, 3), paste("QQ 9.9", 3, 5), paste("微信 4", 5)))).toEqual(SAID);
});

it("keeps a transcript that quotes a chat a transcript", async () => {
  const source = await read(
    "柯蓝 00:04\n我念一下\n王敏 2027/1/10 09:12\n周五上线\n\n童越 00:31\n好的\n\n柯蓝 00:35\n行",
  );
  expect([source.kind, source.date, said(source).length]).toEqual(["transcript", null, 3]);
});

it("takes a date that is someone's whole answer for words", async () => {
  const source = await read("童越: 什么时候上线\n柯蓝: 2027-01-15 10:00:00\n童越: 好的\n柯蓝: 我去准备");
  expect(said(source).slice(1, 3)).toEqual(["柯蓝|2027-01-15 10:00:00", "童越|好的"]);
});
