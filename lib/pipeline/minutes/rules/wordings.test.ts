import { describe, expect, test } from "vitest";
import { byRules, fieldsOf, member, openTask } from "@/e2e/support/minutes";

// The meeting is on Tuesday 10 March, and 周屹 runs it. A talk's turns are parted by spaces.
const members = [member("周屹"), member("林岚"), member("郁思桐"), member("何牧", "老何")];
const openTasks = [openTask("t1", "网关限流改造", "林岚", { priority: "P0", due: "2026-03-09" })];
const UNCHANGED = "网关限流改造 林岚 03-09 P0";
const ASIDE = "林岚：面馆换老板了。 周屹：是吗。 何牧：味道差了。 周屹：可惜。 郁思桐：我没去过。 周屹：挺远的。";
const draftOf = (talk) =>
  byRules({ "会议.txt": `周屹：早。 ${ASIDE} 林岚：人齐了。 ${talk}`.replaceAll(" ", "\n") }, { members, openTasks });
const brief = ({ title, owners, due, priority }) =>
  [title, owners?.replace("\n", "+"), due?.slice(5), priority].filter(Boolean).join(" ");
const cases = (table) =>
  test.each(table)("%s", async (_, talk, ...expected) => {
    const tasks = fieldsOf(await draftOf(talk), "task").map(brief);
    expect(tasks.filter((task) => task !== UNCHANGED)).toEqual(expected);
  });
const ASKED = `周屹：老何你做个容量预估，周五给我。 何牧：好。 ${ASIDE}`;

describe("work is found", () => {
  cases([
    [
      "in a plan that the chair ranks",
      "何牧：我把备份的失败通知加上。周四就能弄好。 周屹：我赞成，算P1。",
      "加上备份的失败通知 何牧 03-12 P1",
    ],
    [
      "in answers that the chair ranks",
      "林岚：换一家备用通道。 周屹：多久？ 林岚：下周一。 周屹：行，P1。",
      "换一家备用通道 林岚 03-16 P1",
    ],
    ["with a misheard priority", "周屹：告警去重，老何，周五，批一。 何牧：收到。", "告警去重 何牧 03-13 P1"],
    ["with any brief yes", "周屹：老何，麻烦你周五前把合同扫描归档。 何牧：要得。", "合同扫描归档 何牧 03-13"],
    [
      "for two who both say yes",
      "周屹：登录超时的排查，林岚跟老何搭伙，下周二给结论，P0。 林岚：行。 何牧：行。",
      "登录超时的排查 林岚+何牧 03-17 P0",
    ],
    [
      "in formal speech",
      "周屹：发票重号这件事，请二位共同负责，林岚查库，何牧查接口。 林岚：好。 周屹：请在十八日，即下周三完成。 何牧：好。",
      "发票重号 林岚+何牧 03-18",
    ],
    [
      "under the name that the chair gives it",
      "周屹：这个谁来？ 何牧：我弄吧，改动不大。 周屹：好，短信模板清理就是老何的了。周五行不行？ 何牧：行。",
      "短信模板清理 何牧 03-13",
    ],
    [
      "under the name of what it makes",
      "周屹：要是有份故障排查清单就好了。 何牧：我来写吧，什么时候要？ 周屹：不限时间。",
      "故障排查清单 何牧",
    ],
    [
      "as the chair's own, beside a member's",
      "林岚：限流在等机器。 周屹：机器我去要，明天给你。 林岚：好。",
      "机器 周屹 03-11",
    ],
  ]);
});

describe("a title is the work, and not the talk around it", () => {
  cases([
    ["by its name", "周屹：先把地基打牢，你那个回归用例集，再补三十条，周五给我。 何牧：好。", "回归用例集 何牧 03-13"],
    ["by what is made", "周屹：思桐你拟一封停机通知函，明天给我。 郁思桐：好。", "停机通知函 郁思桐 03-11"],
    ["with its verb first", "周屹：老何你把旧证书给它换掉，周五。 何牧：好。", "换掉旧证书 何牧 03-13"],
  ]);
});

test("the team's leader is the chair, though others speak more often", async () => {
  const talk = `${ASIDE} 何牧：是啊。 林岚：嗯。 何牧：走吧。 林岚：等等。 何牧：好。 周屹：往后发版统一放在上午。 林岚：好。`;
  const decisionsWith = async (role) => {
    const team = [{ ...members[0], role }, ...members.slice(1)];
    return fieldsOf(await byRules({ "会议.txt": talk.replaceAll(" ", "\n") }, { members: team }), "decision");
  };
  expect([(await decisionsWith("组长")).length, (await decisionsWith("")).length]).toEqual([1, 0]);
});

describe("work is changed", () => {
  cases([
    [
      "not by giving the floor",
      "周屹：网关限流周五交。 林岚：好。 周屹：老何，你来。 何牧：好的，我这边主要是理了机房的线，然后换了两块盘，别的没有什么特别的情况。",
      "网关限流改造 林岚 03-13 P0",
    ],
    [
      "by its name and a day",
      `${ASKED} 何牧：周五我请假。 周屹：那容量预估就下周一。 何牧：好。`,
      "容量预估 何牧 03-16",
    ],
    ["by its name and a person", `${ASKED} 周屹：容量预估转到思桐名下。 郁思桐：好。`, "容量预估 郁思桐 03-13"],
    [
      "after its owner has used a word of it",
      "林岚：限流没做完。 周屹：期限定在十七日。 林岚：好。",
      "网关限流改造 林岚 03-17 P0",
    ],
    [
      "not by a condition's day",
      "林岚：只要这周能通，我下周二之前把网关限流测完。 周屹：行。",
      "网关限流改造 林岚 03-17 P0",
    ],
    ["not by a reminder", `${ASKED} 周屹：容量预估别忘了啊。 何牧：忘不了。`, "容量预估 何牧 03-13"],
  ]);
});

describe("there is no task", () => {
  cases([
    ["once it is not needed", `${ASKED} 周屹：对了，容量预估不需要了。 何牧：好。`],
    [
      "once its verb is pointed at and withdrawn",
      `周屹：老何你做个扩容评估，周五给我。 何牧：好。 ${ASIDE} 周屹：那个评估撤了。`,
    ],
    ["in what only astonishes", "周屹：林岚你明天给服务器写个检讨。 林岚：啊？"],
    ["in the day of the next talk", "林岚：网关限流还差一半。 周屹：下周二接着说。"],
  ]);

  test("in an event's day, which is set aside", async () => {
    const draft = await draftOf("周屹：官网就定在下周三上线。 何牧：好。");
    expect(fieldsOf(draft, "task").map(brief)).toEqual([UNCHANGED]);
    expect(draft.setAside.map(({ item }) => item.fields.due)).toEqual(["2026-03-18"]);
  });
});

test.each(["那弹窗不能去，一个都不动。", "弹窗不去了，全部留着。", "我改口，首页弹窗还是保留。"])(
  "a ruling is undone by %s",
  async (words) => {
    const ruled = `周屹：那就这么定，首页的弹窗全部去掉。 何牧：好。 ${ASIDE}`;
    const draft = await draftOf(`${ruled} 郁思桐：弹窗是合同里写的。 周屹：${words}`);
    expect(fieldsOf(draft, "decision").map(({ text }) => text)).toEqual([expect.stringContaining(words.slice(-5))]);
  },
);
