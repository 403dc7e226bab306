import { describe, expect, it } from "vitest";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";

const RULE = "- - - - - - - - - - - - - - -";
const BAR = "=".repeat(64);

// [layout, text, turns, date]
const CASES = [
  [
    "微信 3 on Windows",
    "童越:\n今晚盘点\n\n一只鱼: \n收到\n\n要带这些：\n扫码枪\n清单如下:\n手套\n\n童越:\n[图片]\n\n童越:\n好[捂脸]",
    ["童越|今晚盘点", "一只鱼|收到/要带这些：/扫码枪/清单如下:/手套", "童越|好[捂脸]"],
    null,
  ],
  ["微信 3, only nicknames", "momo:\n今晚你盘点吗\n\n一只鱼:\n我来吧", ["momo|今晚你盘点吗", "一只鱼|我来吧"], null],
  [
    "微信 on a Mac",
    "Ida Voss 2027/01/11 21:07\n今晚盘点\n封仓 2027/01/15 18:00\n\n柯蓝 2027-01-11 9:08:02 PM\n收到\n\nmomo 2027年1月11日 21:09\n好",
    ["Ida Voss|今晚盘点/封仓 2027/01/15 18:00", "柯蓝|收到", "momo|好"],
    "2027-01-11",
  ],
  [
    "微信 4",
    "童越\n2027年01月11日 9:07\n[图片] 微信图片_20270114210701_12.dat\n\n童越\n2027年01月11日 9:08\n两件事\n\n盘点\n补货\n\n加油！\n2027年01月11日 9:09\n[文件] 库存 表.pdf\n\n加油！\n2027年01月11日 9:09\n[链接] 仓储周刊 https://example.com/a\n\n加油！\n2027年01月11日 9:10\n10:30",
    ["童越|两件事/盘点/补货", "加油！|10:30"],
    "2027-01-11",
  ],
  ["微信 4, one message", "童越\n2027年01月11日 9:07\n今晚盘点", ["童越|今晚盘点"], "2027-01-11"],
  [
    "微信 on a phone",
    "童越：今晚盘点\n柯蓝：收到\n注意：东仓没电\nmomo：[动画表情]\nmomo：我带灯",
    ["童越|今晚盘点", "柯蓝|收到/注意：东仓没电", "momo|我带灯"],
    null,
  ],
  [
    "微信's own export",
    '·童越\n2027年1月9日 09:10\n[语音] 14"\n\n·柯蓝\n2027年1月9日 09:12\n听不清\n\n·童越\n2027年1月9日 09:13\n今晚盘点',
    ["柯蓝|听不清", "童越|今晚盘点"],
    "2027-01-09",
  ],
  [
    "微信, mailed",
    "Dear:\n\n童越 和 momo 在微信上的聊天记录如下，请查收。\n\n———  2027-01-11  ———\n童越  09:12\n盘点提前了\n集合 15:00\n东门\nmomo 09:14\n[图片: a1.jpg(请在附件中查看)]\nmomo 09:15\n好",
    ["童越|盘点提前了/集合 15:00/东门", "momo|好"],
    "2027-01-11",
  ],
  [
    "微信, shared",
    '"童越"和"柯蓝"的聊天记录如下:\n\n2027-1-11\n\n童越 上午11:08\n\n盘点提前了\n\n柯蓝 下午5:08\n\n图片1（可在附件中查看）\n\n柯蓝 下午5:09\n\n好',
    ["童越|盘点提前了", "柯蓝|好"],
    "2027-01-11",
  ],
  [
    "企业微信",
    "施总@微信@微信联系人 1/11 10:02:17\n\n少了两箱\n\nlan(柯蓝) 1/11 10:04:50\n\n\nlan(柯蓝) 1/11 10:04:55\n[image](file:///C:/a%20b.png)\n\nlan(柯蓝) 1/11 10:05:00\n@7881@openim 今天补",
    ["施总|少了两箱", "lan(柯蓝)|@7881@openim 今天补"],
    null,
  ],
  [
    "企业微信 over a new year",
    "施总 2026/12/30 15:05:44\n少了两箱\n\n柯蓝 1/4 10:04:50\n补了",
    ["施总|少了两箱", "柯蓝|补了"],
    "2027-01-04",
  ],
  [
    "飞书",
    '童越 2027/1/11 14:30\n盘点做不做？\n柯蓝 撤回了一条消息\n"童越"邀请"momo"加入了群聊\n"momo"与群里其他人都不是朋友关系，请注意隐私安全\n柯蓝 2027/1/11 14:31\n我拍了拍货架就倒了\n\n你领取了童越的红包\n\n以下为新消息',
    ["童越|盘点做不做？", "柯蓝|我拍了拍货架就倒了"],
    "2027-01-11",
  ],
  [
    "钉钉",
    "[14:32] 童越：[P0] 今晚盘点\n[x] 扫码枪已充电\n[14:33] momo：他撤回了一条消息\n宁宁退出了群聊\n[14:33] 一只鱼加入了群聊\n[14:33] 童越：[红包] 恭喜发财，大吉大利\n[14:34] 柯蓝: 看这里[图片]少了[破涕为笑]",
    ["童越|[P0] 今晚盘点/[x] 扫码枪已充电", "momo|他撤回了一条消息", "柯蓝|看这里/少了[破涕为笑]"],
    null,
  ],
  [
    "two shapes in one paste",
    "童越 2027/1/11 14:30\n盘点做不做？\n\n[14:32] 柯蓝：做",
    ["童越|盘点做不做？", "柯蓝|做"],
    "2027-01-11",
  ],
  [
    "QQ's export",
    `消息记录（此消息记录为文本格式，不支持重新导入）\n\n${BAR}\n消息分组:我的群聊\n${BAR}\n消息对象:仓储\n${BAR}\n\n2027-01-11 9:03:11 【群主】童越(55501234)\n货到了\n\n2027-01-11 9:04:40 (1000000)\n你已是群成员。\n\n2027-01-11 1:04:40 PM 柯蓝<lan@example.com>\n\n\n2027-01-11 1:05:40 PM 柯蓝<lan@example.com>\n我去收`,
    ["童越|货到了", "柯蓝|我去收"],
    "2027-01-11",
  ],
  [
    "QQ, copied",
    "【活跃】童越 2027/1/11 21:43:23\n货到了\n\nmomo加入本群。\n\n【潜水】柯蓝 21:44:02\n我去收",
    ["童越|货到了", "柯蓝|我去收"],
    "2027-01-11",
  ],
  [
    "QQ, copied on the day",
    "【活跃】童越 21:43:23\n货到了\n\n柯蓝 21:44:02\n我去收",
    ["童越|货到了", "柯蓝|我去收"],
    null,
  ],
  [
    "Slack",
    "Ida VossIda Voss\n:spiral_calendar_pad:  9:41 AM\nCount is done.\n9:42\nETA: noon (edited) \n:+1::skin-tone-2:\n2\n\n1 reply\nLast reply today at 9:50 AMView thread\n\nBo Ek\n  9:55 AM\nwas added to #stock by Ida Voss.\n\nbo\n  10:01 AM\nAsk \n@Ida Voss\n about row\n12",
    ["Ida Voss|Count is done./ETA: noon", "bo|Ask/@Ida Voss/about row/12"],
    null,
  ],
  [
    "Slack, 24 hours",
    "Ida Voss\nIda Voss\n  14:41\nCount is done.\n14:42\nGo home.\n\nBo Ek\n  14:55\nThanks",
    ["Ida Voss|Count is done./Go home.", "Bo Ek|Thanks"],
    null,
  ],
  [
    "WhatsApp on Android",
    '1/21/27, 8:02\u202fAM - Ida Voss changed the subject to "Stock: east"\n1/21/27, 8:10\u202fAM - Ida Voss: I removed two crates\nETA: Friday\n1/21/27, 8:11\u202fAM - +47 555 01 234: <省略影音内容>\n1/21/27, 8:12\u202fAM - Bo left\n1/21/27, 8:13\u202fAM - +47 555 01 234: Noted <This message was edited>',
    ["Ida Voss|I removed two crates/ETA: Friday", "+47 555 01 234|Noted"],
    "2027-01-21",
  ],
  [
    "WhatsApp on iOS",
    "[21/01/2027, 08:10:40] Stock Crew: \u200eMessages and calls are end-to-end encrypted.\n[21/01/2027, 08:10:41] Stock Crew: \u200eIda Voss added you\n\u200e[21/01/2027, 08:10:44] Ida Voss: \u200eimage omitted\n[21/01/2027, 08:11:00] Ida Voss: Two crates\nare wet\n\u200e[21/01/2027, 08:12:00] ~\u202fBo: \u200e<attached: 0001-PHOTO.jpg>\n[21/01/2027, 08:13:00] ~\u202fBo: Drying",
    ["Ida Voss|Two crates/are wet", "Bo|Drying"],
    "2027-01-21",
  ],
  [
    "WhatsApp in German",
    "03.02.27, 08:10 – Ida Voss: Zwei Kisten\n03.02.27, 08:11 – Bo Ek: Gut",
    ["Ida Voss|Zwei Kisten", "Bo Ek|Gut"],
    "2027-02-03",
  ],
  [
    "WhatsApp in Chinese",
    "2027/1/11 上午8:10 - 童越: 货到了\n2027/1/11 下午1:11 - 柯蓝: 好",
    ["童越|货到了", "柯蓝|好"],
    "2027-01-11",
  ],
  [
    "WhatsApp with a date that reads both ways",
    "03/02/2027, 08:10 - Ida Voss: Two crates\n03/02/2027, 08:11 - Bo Ek: Good",
    ["Ida Voss|Two crates", "Bo Ek|Good"],
    "2027-02-03",
  ],
  [
    "Zoom chat",
    '00:04:12\tIda Voss:\tconfig is\n  replicas: 3\n  zone: east\n00:05:02\tBo Ek:\tReacted to "config is..." with 👍\n00:05:30\tBo Ek:\tReplying to "config is..."\n\nmake it 4',
    ["Ida Voss|config is/replicas: 3/zone: east", "Bo Ek|make it 4"],
    null,
  ],
  [
    "Zoom chat, saved",
    "15:04:12 From Ida Voss to Everyone:\n\tCount is done\n15:05:02 From Bo Ek to Everyone:\n\tThanks",
    ["Ida Voss|Count is done", "Bo Ek|Thanks"],
    null,
  ],
  [
    "a mention",
    "童越:\n@Ida Voss\u2005 你来盘点\n\nIda Voss:\n好",
    ["童越|@Ida Voss\u2005 你来盘点", "Ida Voss|好"],
    null,
  ],
];

describe.each([
  ["UTF-8", "utf-8", "\n"],
  ["GB18030 with CRLF", "gb18030", "\r\n"],
  ["UTF-16 with CRLF", "utf-16le", "\r\n"],
])("chats in %s", (_, encoding, lineEnd) => {
  // Nobody saves English in GB18030.
  it.each(
    CASES.filter(([, text]) => encoding !== "gb18030" || (/\p{sc=Han}{4}/u.test(text) && !text.includes("\u202f"))),
  )("%s", async (_, text, turns, date) => {
    const source = await readSource(textFile(text.replaceAll("\n", lineEnd), "pasted.txt", encoding));
    expect({ kind: source.kind, date: source.date, turns: said(source) }).toEqual({ kind: "chat", date, turns });
  });
});

describe("quoted words stay the quoted person's", () => {
  it.each([
    ["above a rule", `「林岚：我来做」\n${RULE}\n收到`, "我来做"],
    ["with no rule", "「林岚：我来做」\n收到", "我来做"],
    ["on the reply's line", "「林岚：我来做」收到", "我来做"],
    ["padded, over two lines", `「 林岚: 我来做\n周五给 」\n${RULE}\n收到`, "我来做\n周五给"],
    ["nested", `「林岚：「童越：谁来」\n${RULE}\n我来做」\n${RULE}\n收到`, `「童越：谁来」\n${RULE}\n我来做`],
    ["in 企业微信", '这是一条引用/回复消息：\n"林岚:\n我来做"\n------\n收到', "我来做"],
    ["after the reply", "收到\n引用 林岚 的消息 : 我来做", "我来做"],
  ])("%s", async (_, reply, text) => {
    const source = await readSource(textFile(`林岚:\n我来做\n\n周屹:\n${reply}`));
    expect(said(source)).toEqual(["林岚|我来做", "周屹|收到"]);
    expect(source.turns[1].quoted).toEqual({ speaker: "林岚", text });
  });

  it("leaves corner brackets in a sentence alone", async () => {
    const source = await readSource(textFile("林岚:\n「保存」按钮坏了\n\n周屹:\n「注意：勿删」这句要改"));
    expect(said(source)).toEqual(["林岚|「保存」按钮坏了", "周屹|「注意：勿删」这句要改"]);
  });
});

describe("a chat of several days", () => {
  const file = textFile(
    "—————  2027-01-11  —————\n\n童越  22:12\n\n哪天盘点\n\nmomo  23:14\n\n2027-01-15\n\n童越  23:20\n\n好\n\n—————  2027-01-12  —————\n\n童越  09:00\n\n改到周四",
  );

  it("keeps each message's day, and merges only within one", async () => {
    const source = await readSource(file);
    expect(said(source)).toEqual(["童越|哪天盘点", "momo|2027-01-15", "童越|好", "童越|改到周四"]);
    expect(source.turns.map((turn) => turn.day)).toEqual(["2027-01-11", "2027-01-11", "2027-01-11", "2027-01-12"]);
    expect(source.date).toBe("2027-01-12");
  });

  it("keeps the chosen days, on their own lines", async () => {
    expect((await readSource(file, { from: "2027-01-12" })).turns[0].pieces).toEqual([{ line: 19, text: "改到周四" }]);
    expect(await readSource(file, { to: "2027-01-11" })).toMatchObject({ date: "2027-01-11", turns: { length: 3 } });
    await expect(readSource(file, { from: "2027-02-01" })).rejects.toThrow(/chosen days/);
  });

  it.each([
    ["the shorter chat", "03/02/2027, 08:10 - Ida Voss: One\n03/03/2027, 08:11 - Bo Ek: Two", "2027-03-02"],
    ["the clock", "3/2/27, 8:10 AM - Ida Voss: One\n3/2/27, 8:11 AM - Bo Ek: Two", "2027-03-02"],
  ])("settles dates that all read both ways by %s", async (_, text, day) => {
    expect((await readSource(textFile(text))).turns[0].day).toBe(day);
  });

  it("settles the order of day and month by any date that shows it", async () => {
    const source = await readSource(textFile("12/01/2027, 08:10 - Ida Voss: One\n13/01/2027, 08:11 - Bo Ek: Two"));
    expect(source.turns.map((turn) => turn.day)).toEqual(["2027-01-12", "2027-01-13"]);
  });
});

it("lists what it left out", async () => {
  const source = await readSource(textFile('童越:\n[视频]\n\n柯蓝:\n好\n\n"童越" 拍了拍 "柯蓝"'));
  expect(source.filtered).toEqual([
    { line: 2, text: "[视频]" },
    { line: 7, text: '"童越" 拍了拍 "柯蓝"' },
  ]);
});
