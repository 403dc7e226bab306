import { describe, expect, test } from "vitest";
import { byRules, fieldsOf, member } from "@/e2e/support/minutes";

// The chat is on Tuesday 10 March, and 周屹 leads the group.
const members = [{ ...member("周屹"), role: "组长" }, member("林岚"), member("郁思桐"), member("何牧")];
const ASIDE = ["郁思桐:面馆换老板了", "何牧:味道差了", "郁思桐:可惜", "何牧:挺远的"];

function draftOf(...messages) {
  const pasted = messages.map((message, at) => message.replace(":", ` 2026/3/10 10:${10 + at}\n`));
  return byRules({ "群聊.txt": pasted.join("\n\n") }, { members });
}
const tasksIn = (draft) => fieldsOf(draft, "task").map(({ title, owners, due }) => [title, owners, due]);
const textsOf = (draft, kind) => fieldsOf(draft, kind).map(({ title, text }) => title ?? text);
const reasonsIn = ({ setAside }) => setAside.map(({ reason }) => reason[1]);

describe("work in a chat", () => {
  const ASKED = ["周屹:@林岚 门禁卡周五前寄给分部", "林岚:收到", ...ASIDE];
  const TITLE = "门禁卡寄给分部";

  test.each(["收到周总", "1", "[OK]", "好～"])("goes to whoever answers %s", async (yes) => {
    const draft = await draftOf("周屹:岚岚 机柜周五前腾空", `林岚:${yes}`, ...ASIDE);
    expect(tasksIn(draft)).toEqual([["机柜腾空", "林岚", "2026-03-13"]]);
  });

  test.each([
    ["年审材料我周四寄", "年审材料寄"],
    ["I'll renew the domain tomorrow", "renew the domain"],
  ])("needs no answer when its owner types %s", async (words, title) =>
    expect(textsOf(await draftOf(...ASIDE, `林岚:${words}`), "task")).toEqual([title]),
  );

  test.each(["林岚:我明天请假去补牙", "林岚:周六打球谁有空", "林岚:我周五去杭州", "周屹:大家周四交流会别迟到"])(
    "is not made of %s",
    async (message) => expect(tasksIn(await draftOf(...ASIDE, message, "何牧:好"))).toEqual([]),
  );

  test("may be left to anybody", async () => {
    const draft = await draftOf("林岚:值班表过期了 最好有人更新一下", ...ASIDE);
    expect(tasksIn(draft)).toEqual([["值班表过期了，更新", undefined, undefined]]);
  });

  test("takes its object from the writer's message before", async () => {
    const draft = await draftOf("林岚:硒鼓用光了", "林岚:我明天下单买两个", ...ASIDE);
    expect(textsOf(draft, "task")).toEqual(["硒鼓用光了：下单买两个"]);
  });

  test.each(["门禁卡寄了", "门禁卡已寄出", "分部那边搞定了"])("is set aside once its owner says %s", async (words) => {
    const draft = await draftOf(...ASKED, `林岚:${words}`);
    expect([tasksIn(draft), reasonsIn(draft)]).toEqual([[], ["Already dealt with"]]);
  });

  test.each(["林岚:门禁卡还没寄", "林岚:门禁卡寄了一半", "林岚:饭吃完了", "何牧:我的门禁卡补好了"])(
    "stands after %s",
    async (message) => expect(textsOf(await draftOf(...ASKED, message), "task")).toEqual([TITLE]),
  );

  test("moves when its owner cannot make it, whatever was given out since", async () => {
    const other = ["周屹:@何牧 周四前更新值班表", "何牧:好"];
    const draft = await draftOf(...ASKED, ...other, "林岚:周五赶不上", "周屹:那改到下周一", "林岚:好");
    expect(tasksIn(draft)).toEqual([
      ["更新值班表", "何牧", "2026-03-12"],
      [TITLE, "林岚", "2026-03-16"],
    ]);
  });

  test("goes to who offers, not to who quotes the offer", async () => {
    const draft = await draftOf(...ASKED, "何牧:门禁卡给我吧", "周屹:回复 何牧: 门禁卡给我吧\n可以");
    expect(tasksIn(draft)).toEqual([[TITLE, "何牧", "2026-03-13"]]);
  });

  test("is called off in answer to a quote, which is a decision", async () => {
    const draft = await draftOf(...ASKED, "林岚:回复 周屹: 门禁卡周五前寄给分部\n还要吗", "周屹:算了");
    expect([tasksIn(draft), textsOf(draft, "decision")]).toEqual([[], [`${TITLE} — 算了。`]]);
  });
});

describe("a ruling in a chat", () => {
  const RULED = ["林岚:年会放哪", "周屹:年会放礼堂 定了", ...ASIDE];

  test("gives way to one that shares a word with it", async () => {
    const draft = await draftOf(...RULED, "周屹:礼堂不用了 改食堂二楼");
    expect(textsOf(draft, "decision")).toEqual(["礼堂不用了，改食堂二楼。"]);
  });

  test("stands when something else is turned down", async () => {
    const draft = await draftOf(...RULED, "周屹:礼堂太小 气球不挂了");
    expect(textsOf(draft, "decision")[0]).toContain("年会放礼堂");
  });
});

describe("a problem in a chat", () => {
  const TOLD = ["林岚:考勤机又坏了 全楼打不上卡", ...ASIDE];

  test("is listed once, however often it is told", async () =>
    expect(textsOf(await draftOf(...TOLD, "郁思桐:考勤机还是连不上"), "problem")).toEqual(["考勤机又坏了"]));

  test("is gone when it has been put right", async () =>
    expect(textsOf(await draftOf(...TOLD, "郁思桐:考勤机修好了"), "problem")).toEqual([]));
});

describe("in a meeting", () => {
  const meetingOf = (...turns) => byRules({ "会议.txt": ["周屹：早。", ...turns].join("\n") }, { members });

  test("the chair's own dated errand needs no yes", async () => {
    const draft = await meetingOf("林岚：机房还差个批文。", "周屹：我下周一去把批文申请下来。", "林岚：面馆关了。");
    expect(tasksIn(draft).map(([, ...terms]) => terms)).toEqual([["周屹", "2026-03-16"]]);
  });

  test("work is taken on with any verb, and named by what stands before it", async () => {
    const draft = await meetingOf("何牧：旧机柜我来卖，周五，反正我认识收旧货的。", "周屹：好，P1。");
    expect(tasksIn(draft)).toEqual([["旧机柜", "何牧", "2026-03-13"]]);
  });
});
