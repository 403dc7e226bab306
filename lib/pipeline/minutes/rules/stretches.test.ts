import { describe, expect, test } from "vitest";
import { byRules, fieldsOf, member, openTask } from "@/e2e/support/minutes";

// The meeting is on Tuesday 10 March, and 周屹 runs it.
const members = [member("周屹"), member("林岚"), member("郁思桐"), member("何牧", "老何")];
const chatter = (turns) =>
  Array.from({ length: turns }, (_, i) => (i % 2 ? "何牧：楼下那家面馆涨价了。" : "周屹：雨下了一整天。"));
const openTasks = [
  openTask("t1", "网关限流改造", "林岚", { goal: "峰值不丢请求", priority: "P0", due: "2026-03-09" }),
  openTask("t2", "镜像仓库迁移", "郁思桐", { goal: "全部搬到新机房", priority: "P1", due: "2026-03-16" }),
];
const draftOf = (lines) =>
  byRules({ "会议.txt": [...chatter(8), ...lines, "周屹：散会。"].join("\n") }, { members, openTasks });
const brief = ({ title, owners, due, priority }) =>
  [title, owners?.replace("\n", "+"), due?.slice(5), priority].filter(Boolean).join(" ");
const UNCHANGED = ["网关限流改造 林岚 03-09 P0", "镜像仓库迁移 郁思桐 03-16 P1"];
const changesIn = async (lines) =>
  fieldsOf(await draftOf(lines), "task")
    .map(brief)
    .filter((task) => !UNCHANGED.includes(task));
const cases = (table) =>
  test.each(table)("%s", async (_, lines, expected) => expect(await changesIn(lines)).toEqual(expected));

describe("known work gets its date", () => {
  const gateway = (day) => [`网关限流改造 林岚 ${day} P0`];
  cases([
    ["by part of its name", ["周屹：限流那块给你到周五。", "林岚：好。"], gateway("03-13")],
    ["by a name that was misheard", ["周屹：网关线流十八号交，P 零。", "林岚：好。"], gateway("03-18")],
    [
      "in answer to a question",
      ["林岚：网关限流还差一半。", "周屹：哪天能好？", "林岚：下周一。", "周屹：行。"],
      gateway("03-16"),
    ],
    [
      "by a count of days",
      ["林岚：网关限流还差一半。", "周屹：还要多久？", "林岚：再给我三天。", "周屹：行。"],
      gateway("03-13"),
    ],
    [
      "after haggling",
      ["林岚：网关限流我想放到二十号。", "周屹：二十号太晚了。十七号。", "林岚：十八号行吗？", "周屹：可以。"],
      gateway("03-18"),
    ],
    [
      "unless it is refused",
      ["周屹：网关限流周五交。", "林岚：能不能下周三？", "周屹：不行，就周五。"],
      gateway("03-13"),
    ],
    [
      "far from its name, by being still P0",
      ["林岚：网关限流没做完。", ...chatter(14), "周屹：林岚你把压测补上，周四交，还是 P0。", "林岚：好。"],
      gateway("03-12"),
    ],
    [
      "anew much later",
      [
        "周屹：网关限流周五交。",
        "林岚：好。",
        ...chatter(20),
        "周屹：林岚，刚才说的周五不算了，改到下周二。",
        "林岚：行。",
      ],
      gateway("03-17"),
    ],
    [
      "from the day that is last agreed",
      ["周屹：网关限流周五交。", "林岚：周五我要出差，下周一吧。", "周屹：那也行。"],
      gateway("03-16"),
    ],
    ["but not from a day gone by", ["林岚：网关限流周四上的预发。", "周屹：好。"], []],
    ["nor from the day it starts", ["林岚：网关限流我周四开始。", "周屹：好。"], []],
  ]);
});

describe("work changes hands", () => {
  const mirror = ["镜像仓库迁移 何牧 03-16 P1"];
  cases([
    ["to a name", ["周屹：镜像那个你别做了，给老何。", "何牧：成。"], mirror],
    ["to whoever answers", ["周屹：镜像仓库思桐顾不上，你接过去。", "何牧：行。"], mirror],
    ["to a volunteer", ["郁思桐：镜像仓库迁移我排不开。", "何牧：要不我来吧。", "周屹：好。"], mirror],
    ["in other words", ["周屹：镜像仓库这摊挪给老何，思桐专心做别的。", "何牧：好。"], mirror],
    ["by a request", ["郁思桐：镜像仓库迁移还没动。", "周屹：你手上太多了。老何，这个你来接。", "何牧：好。"], mirror],
    ["to two", ["周屹：镜像仓库迁移思桐和老何一起做。", "何牧：好。"], ["镜像仓库迁移 郁思桐+何牧 03-16 P1"]],
    ["but not by a name in passing", ["周屹：镜像仓库迁完告诉老何一声。", "郁思桐：好。"], []],
  ]);
});

describe("new work", () => {
  cases([
    [
      "is each person's own",
      ["何牧：演示环境我周四弄好。", "周屹：好。", "郁思桐：讲稿排版归我，周五。", "周屹：好。"],
      ["演示环境弄好 何牧 03-12", "讲稿排版 郁思桐 03-13"],
    ],
    [
      "may be about a camera",
      ["周屹：老何你把门口的摄像头换掉，周五。", "何牧：好。"],
      ["换掉门口的摄像头 何牧 03-13"],
    ],
    ["is named before its owner", ["周屹：值班表归老何。周四。", "何牧：好。"], ["值班表 何牧 03-12"]],
    ["is the chair's own", ["周屹：机柜审批算我的，明天我去盖章。", "林岚：太好了。"], ["机柜审批 周屹 03-11"]],
    [
      "is the chair's own, in other words",
      ["周屹：供应商那边我去沟通，周四之前给你答复。", "林岚：好。"],
      ["供应商沟通 周屹 03-12"],
    ],
    [
      "has two owners",
      ["周屹：容灾演练，林岚、老何，你们两个负责。二十号，P1。", "林岚：好。"],
      ["容灾演练 林岚+何牧 03-20 P1"],
    ],
    [
      "has no date on purpose",
      ["周屹：老何你把过期域名清理一下。不急，有空再弄。", "何牧：成。"],
      ["清理过期域名 何牧"],
    ],
    ["has no date, in other words", ["周屹：新人手册老何你来写，时间不卡你。", "何牧：成。"], ["新人手册 何牧"]],
    [
      "goes to who offers",
      ["周屹：得有个回滚手册，谁写？", "何牧：我来吧。", "周屹：好，下周一。"],
      ["回滚手册 何牧 03-16"],
    ],
    [
      "has a verb of its trade",
      ["周屹：老何，你把备用电源的电池量一遍，周五之前。", "何牧：好。"],
      ["量备用电源的电池 何牧 03-13"],
    ],
    [
      "shares a word with settled work",
      ["周屹：网关限流周五交，P0。", "林岚：好。", ...chatter(2), "周屹：网关证书更换你下周三交，P2。", "林岚：行。"],
      ["网关限流改造 林岚 03-13 P0", "网关证书更换 林岚 03-18 P2"],
    ],
    [
      "is given to several in one breath",
      ["周屹：老何你整理机房清单，周四。思桐你核对采购单，周五。", "何牧：好。", "郁思桐：好。"],
      ["整理机房清单 何牧 03-12", "核对采购单 郁思桐 03-13"],
    ],
    [
      "is moved and handed on much later",
      [
        "周屹：林岚你写个巡检脚本，周五，P1。",
        "林岚：好。",
        ...chatter(20),
        "周屹：巡检那个交给老何，改到下周二。",
        "何牧：行。",
      ],
      ["写巡检脚本 何牧 03-17 P1"],
    ],
    [
      "comes out once, though a recap repeats it",
      [
        "周屹：老何你写个巡检脚本，周五。",
        "何牧：好。",
        ...chatter(20),
        "周屹：最后过一遍，林岚限流周四，老何巡检周五，思桐镜像十八号。",
      ],
      ["网关限流改造 林岚 03-12 P0", "镜像仓库迁移 郁思桐 03-18 P1", "写巡检脚本 何牧 03-13"],
    ],
  ]);
});

describe("what is not meant gives no task", () => {
  const asked = ["周屹：老何你搭个语音播报的架子，下周一给我。", "何牧：好。", ...chatter(20)];
  cases([
    ["called off by a word", [...asked, "周屹：播报先放一放，不用做了。"], []],
    ["called off by its noun", [...asked, "周屹：老何，那个架子别搭了。"], []],
    ["called off in answer", [...asked, "何牧：刚才那个语音播报要买授权。", "周屹：那就算了。"], []],
    ["called off in other words", [...asked, "周屹：语音播报这事作罢。"], []],
    ["taken back", [...asked, "周屹：我刚才让老何弄的语音播报，我收回。"], []],
    ["laughed at", ["周屹：老何你把账本手抄一遍，明天交给我。", "何牧：行啊，先给我买支金笔。", "林岚：哈哈哈。"], []],
  ]);

  test("written work that is called off is a decision too", async () => {
    const draft = await draftOf(["周屹：镜像仓库迁移不做了。", "郁思桐：好。"]);
    expect(fieldsOf(draft, "task").map(({ title }) => title)).toEqual(["网关限流改造"]);
    expect(fieldsOf(draft, "decision")).toEqual([{ text: "镜像仓库迁移不做了。" }]);
  });
});

test("work that its owner says is finished is not carried, though only a report can make it done", async () => {
  const draft = await draftOf(["周屹：思桐。", "郁思桐：镜像仓库完事儿了。"]);
  expect(fieldsOf(draft, "task").map(({ title }) => title)).toEqual(["网关限流改造"]);
  expect(fieldsOf(draft, "progress")[1]).toMatchObject({ status: "not_done", saidStatus: "done" });
});

describe("a later word finds its own work", () => {
  const dated = ["周屹：网关限流周五交，P0。", "林岚：好。", ...chatter(20)];
  const script = ["周屹：老何你写个巡检脚本，周五，算个 P1。", "何牧：好。", ...chatter(20)];
  cases([
    [
      "a day that is called off is not the work",
      [...dated, "周屹：网关限流周五作废，以下周二为准。", "林岚：行。"],
      ["网关限流改造 林岚 03-17 P0"],
    ],
    [
      "a bare postponement is for the one who asked",
      [...dated, "林岚：机器还没到货。", "周屹：那顺延到下周二。", "林岚：行。"],
      ["网关限流改造 林岚 03-17 P0"],
    ],
    [
      "the owner may ask for another day",
      [...dated, "林岚：限流那个，能不能下周一？", "周屹：行吧。"],
      ["网关限流改造 林岚 03-16 P0"],
    ],
    [
      "new work may keep its priority too",
      ["林岚：网关限流没动。", ...script, "周屹：巡检脚本转给林岚，级别不变。", "林岚：好。"],
      ["写巡检脚本 林岚 03-13 P1"],
    ],
    ["what was just asked of somebody is withdrawn", [...script, "周屹：老何，刚才那个活儿撤回。"], []],
  ]);
});
