import { describe, expect, test } from "vitest";
import { byRules, fieldsOf, itemsOf, member } from "@/e2e/support/minutes";

const members = [member("林岚", "Leo"), member("周屹"), member("郁思桐")];
const talk = (lines, rest = {}) => byRules({ "会议.txt": lines.join("\n") }, { members, ...rest });
const opening = ["周屹：人齐了，开始吧。", "林岚：好。", "周屹：先说这周的事。"];

describe("tasks", () => {
  test("a request with a yes and a date goes to the one who said yes", async () => {
    const draft = await talk([...opening, "周屹：你把对账脚本改一下，周五之前，算 P1。", "林岚：行。"]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ owners: "林岚", due: "2026-03-13", priority: "P1" }]);
    expect(itemsOf(draft, "task")[0].flags.map(({ code }) => code)).toEqual(["verbatim"]);
  });

  test("a task near the end of 20,000 characters without a stop is found", async () => {
    const draft = await talk([`开始。${"我们随便聊聊最近的天气和路况".repeat(1450)}林岚负责整理迁移方案周五之前完成`]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ owners: "林岚", due: "2026-03-13" }]);
    expect(fieldsOf(draft, "task")[0].title).toMatch(/^.{0,20}整理迁移方案.{0,20}$/);
  });

  test("the only P0, at character 95,000, is found", async () => {
    const chatter = Array.from(
      { length: 5000 },
      (_, i) => `${i % 2 ? "林岚" : "周屹"}：那家店的面还挺好吃的，就是人多。`,
    );
    const draft = await talk([...chatter, "周屹：林岚你把证书换掉，P0，明天之前。", "林岚：好。"]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ owners: "林岚", priority: "P0", due: "2026-03-11" }]);
  });

  test("one label on both sides leaves the owner open", async () => {
    const draft = await talk(["发言人1：你把报告发我。", "发言人1：好，我周五发。"]);
    expect(fieldsOf(draft, "task")).toHaveLength(1);
    expect(fieldsOf(draft, "task")[0].owners).toBeUndefined();
    expect(fieldsOf(draft, "task")[0].due).toBe("2026-03-13");
  });

  test("work that somebody should do has no owner, even after a yes", async () => {
    const draft = await talk([...opening, "林岚：告警最近老是误报。", "周屹：这个得有人跟一下", "林岚：好。"]);
    expect(fieldsOf(draft, "task")).toHaveLength(1);
    expect(fieldsOf(draft, "task")[0].owners).toBeUndefined();
  });

  test.each([
    [["郁思桐：谁来整理发布清单？", "林岚：我来做"]],
    [["郁思桐：发布清单得有人整理一下。", "林岚：我来做"]],
    [["郁思桐：谁来整理发布清单？"]],
  ])("quoting a promise does not take it over: %j", async (before) => {
    const draft = await talk([...before, "周屹：「林岚：我来做」", "- - - - - - - - - - - - - - -", "收到"]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ owners: "林岚" }]);
    expect(fieldsOf(draft, "task")[0].title).toContain("发布清单");
  });

  test("an alias and a display name are the same member", async () => {
    const draft = await talk(["周屹：@林岚-后端 麻烦周四前更新接口文档", "Leo：收到", "周屹：谢谢"]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ title: "更新接口文档", owners: "林岚", due: "2026-03-12" }]);
  });

  test("a nickname that fits two members is asked about", async () => {
    const draft = await talk([...opening, "周屹：小郁负责整理验收清单，周五之前完成。"], {
      members: [...members, member("郁航")],
    });
    const [task] = itemsOf(draft, "task");
    expect(task.fields.owners).toBeUndefined();
    expect(task.flags.find(({ code }) => code === "unsureName").reason[0]).toContain("郁思桐或郁航");
  });

  test("English requests and promises are found", async () => {
    const draft = await byRules({
      "sync.txt":
        "Ann: Bo, can you update the runbook by Friday?\nBo: Sure.\nAnn: Thanks.\nCy: I'll send the invoice tomorrow.\nAnn: Great.",
    });
    expect(draft.language).toBe("en");
    expect(fieldsOf(draft, "task")).toMatchObject([
      { title: "send the invoice", owners: "Cy", due: "2026-03-11" },
      { title: "update the runbook", owners: "Bo", due: "2026-03-13" },
    ]);
  });

  test("an English title is the work, and not what stands before its owner", async () => {
    const lines =
      "Ann: And the Designer will work on the button layout.\nDesigner: Okay.\nAnn: Thanks.\nDesigner: Bye.";
    expect(fieldsOf(await byRules({ "sync.txt": lines }), "task")).toMatchObject([
      { title: "work on the button layout" },
    ]);
  });

  test("a promise keeps its title through haggling over the date", async () => {
    const draft = await talk([
      ...opening,
      "林岚：搜索索引我重构一遍，得到二十号。",
      "周屹：二十号太晚，十七号给我，行不行？",
      "林岚：行，那就十七号。",
    ]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ title: "搜索索引重构一遍", owners: "林岚", due: "2026-03-17" }]);
  });

  test("somebody who says they are busy has not volunteered", async () => {
    const draft = await talk([...opening, "周屹：旧镜像必须清理掉，谁有时间？", "林岚：我写完方案还有评审。"]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ title: "旧镜像必须清理掉" }]);
    expect(fieldsOf(draft, "task")[0].owners).toBeUndefined();
  });

  test("the date of the next subject is not this task's", async () => {
    const draft = await talk([
      ...opening,
      "周屹：你把对账脚本改一下，周五之前。",
      "林岚：行。",
      "周屹：另外，机房月底之前都进不去。",
    ]);
    expect(fieldsOf(draft, "task")).toMatchObject([{ due: "2026-03-13" }]);
  });

  test.each(["那个看板别弄了。", "财务也有？那看板取消。"])("%s calls a task off by one word", async (words) => {
    const asked = ["周屹：你做一个报销看板，下周一给我。", "林岚：好。", "郁思桐：外面雨真大。"];
    expect(fieldsOf(await talk([...opening, ...asked, `周屹：${words}`]), "task")).toEqual([]);
  });

  test("small talk, suppositions and refusals give none", async () => {
    const draft = await talk([
      ...opening,
      "周屹：你把屏幕放大一点。",
      "林岚：好。",
      "周屹：如果预算批了，你就把机房整个迁移一遍，月底完成。",
      "周屹：真拿到名额的话，林岚去设计新机房，年底完成。",
      "林岚：我明天去理发。",
      "周屹：你把旧账单核对一下，明天之前。",
      "郁思桐：不行，我排不开。",
    ]);
    expect(fieldsOf(draft, "task")).toEqual([]);
  });
});

test("what is taken back later is set aside, with the reason", async () => {
  const draft = await talk([
    ...opening,
    "周屹：你做一个报销看板，下周一给我。",
    "林岚：好。",
    "周屹：日志保留改成九十天，就这么定了。",
    "郁思桐：磁盘放不下那么多。",
    "周屹：那我收回，日志保留还是三十天。",
    "郁思桐：看板财务已经有了。",
    "周屹：那报销看板不做了。",
  ]);
  expect(fieldsOf(draft, "task")).toEqual([]);
  expect(fieldsOf(draft, "decision").map(({ text }) => text)).toEqual(["我收回，日志保留还是三十天。"]);
  expect(draft.setAside.map(({ item, reason }) => [item.kind, reason[1]])).toEqual([
    ["task", "Cancelled or reversed later"],
    ["decision", "Cancelled or reversed later"],
  ]);
});

test("a task that holds a health detail is flagged", async () => {
  const draft = await talk([...opening, "周屹：你把思桐住院期间的周报汇总一下，周五之前。", "林岚：好。"]);
  expect(itemsOf(draft, "task")[0].flags.map(({ code }) => code)).toContain("private");
});
