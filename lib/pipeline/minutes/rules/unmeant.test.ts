import { describe, expect, test } from "vitest";
import { byRules, fieldsOf, member } from "@/e2e/support/minutes";

// The meeting is on Tuesday 10 March, and 周屹 runs it. A talk's turns are parted by spaces.
const members = [{ ...member("周屹"), role: "组长" }, member("林岚"), member("郁思桐"), member("何牧", "老何")];
const ASIDE = "林岚：面馆换老板了。 周屹：是吗。 何牧：味道差了。 周屹：可惜。 郁思桐：我没去过。 周屹：挺远的。";
const draftOf = (talk) => byRules({ "会议.txt": `周屹：早。 ${ASIDE} ${talk}`.replaceAll(" ", "\n") }, { members });
const reasonsIn = ({ setAside }) => setAside.map(({ reason }) => reason[1]);
const [CANCELLED, JOKE] = ["Cancelled or reversed later", "A joke or a supposition"];

describe("a ruling", () => {
  const RULED = `周屹：那就这么定，访客账号满三十天就冻结。 何牧：好。 ${ASIDE} ${ASIDE}`;
  const OBJECTED = `${RULED} 郁思桐：访客账号冻结那个，外审的人两个月才来一回。 何牧：那他们每回都进不来。`;

  test.each([
    "是我欠考虑。那一条我收回来。访客账号不冻结，照常留着。",
    "那不冻了。",
    "有道理，那这条先不执行。",
    "那算了，当我没说。",
    "那还是照旧吧。",
    "行，听你的，不改了。",
    "那我改主意了，放宽到九十天。",
    "那就改成九十天再冻结，就这么定。",
    "这个我定得太草率了，撤销。",
    "那不能冻结，一个都别动。",
    "访客账号的事先搁着，下个月再议。",
    "刚才那个决定不作数，大家别记了。",
    "这个我没想到。访客账号留着吧。",
    "那我撤回。",
  ])("is undone by %s", async (words) => {
    const draft = await draftOf(`${OBJECTED} 周屹：${words} 何牧：好。`);
    expect(fieldsOf(draft, "decision").filter(({ text }) => text.includes("三十天"))).toEqual([]);
    expect(reasonsIn(draft)).toEqual([CANCELLED]);
  });

  test.each([
    `${OBJECTED} 周屹：那也得冻结，来了再申请。`,
    `${OBJECTED} 周屹：麻烦也不能开口子，访客账号不能长留。`,
    `${RULED} 林岚：午饭还订吗？ 周屹：不订了，算了。`,
    `${RULED} 周屹：另外，访客一律从东门进，不许走车库。 林岚：好。`,
  ])("stands through other talk: %#", async (talk) =>
    expect(fieldsOf(await draftOf(talk), "decision")[0].text).toContain("三十天"),
  );

  test("that is laughed off is set aside", async () => {
    const draft = await draftOf("周屹：以后迟到的一律倒立开会。 何牧：那我得练练。 周屹：哈哈，逗你们的。");
    expect([fieldsOf(draft, "decision"), reasonsIn(draft)]).toEqual([[], [JOKE]]);
  });
});

describe("work", () => {
  const ASKED = `周屹：老何你去比一比三家云盘的报价，周五给我。 何牧：好。 ${ASIDE} ${ASIDE}`;

  test.each([
    "周屹：云盘不比了。",
    "周屹：老何，云盘那个先放一放，你专心干正事。",
    "周屹：云盘报价先缓缓，下个季度再说。",
    "周屹：报价那个你就别费劲了，集团统一采购。",
    "周屹：云盘的事到此为止。",
    "周屹：比价那活儿拿掉，云盘集团有现成的。",
    "何牧：那云盘报价还比吗？ 周屹：不用了。",
    "何牧：周五还有云盘那个，我怕顾不过来。 周屹：那个先停了吧。",
    "林岚：云盘集团已经买了。 周屹：是吗？ 林岚：昨天发的通知。 周屹：那老何你就不用比了。",
    "何牧：集团已经买了，云盘报价我就不比了。 周屹：好。",
  ])("is called off by %s", async (talk) => {
    const draft = await draftOf(`${ASKED} ${talk}`);
    expect([fieldsOf(draft, "task"), reasonsIn(draft)]).toEqual([[], [CANCELLED]]);
  });

  test.each([
    ["周屹：云盘报价你不要比了，拿过来我做。 何牧：好。", "周屹"],
    ["何牧：云盘要比哪些项？ 周屹：就比价钱，别搞复杂了。", "何牧"],
    ["周屹：云盘报价不能停，周五照交。 何牧：好。", "何牧"],
    ["林岚：云盘报价干脆别比了。 周屹：不行，得比。", "何牧"],
  ])("stands after %s", async (talk, owners) =>
    expect(fieldsOf(await draftOf(`${ASKED} ${talk}`), "task")).toMatchObject([{ owners, due: "2026-03-13" }]),
  );

  test.each([
    "林岚：老何你把楼下的鸽子都登记一遍，最高优先级，周五交。 何牧：行啊，你先给我发个网兜。 周屹：记得编号。 郁思桐：哈哈哈。",
    "周屹：老何你把楼下的鸽子都登记一遍，周五交，P0。 何牧：行啊，那得给我配个网兜。 周屹：好了，言归正传。",
    "周屹：老何你把楼下的鸽子都登记一遍，周五交，P0。 何牧：收到。 林岚：哈哈哈。",
    "周屹：老何你把楼下的鸽子都登记一遍，周五交，算你的绩效。 何牧：行啊，那得给我配个网兜。",
    "周屹：老何你把楼下的鸽子都登记一遍，周五交。 何牧：好。 林岚：你还真记啊，他说笑话呢。",
    "周屹：老何你把楼下的鸽子都登记一遍，周五交。 何牧：收到。 林岚：有几百只呢。 郁思桐：还会飞。 周屹：开个玩笑。",
  ])("is a joke: %#", async (talk) => {
    const draft = await draftOf(talk);
    expect([fieldsOf(draft, "task"), reasonsIn(draft)]).toEqual([[], [JOKE]]);
  });

  test.each([
    "周屹：哪天咱们有了自己的楼，老何你就去设计机房，年底完成。 何牧：好。",
    "周屹：等咱们发了财，老何你去建一个灾备中心，月底交。 何牧：好。 周屹：想想而已。",
    "周屹：要是预算翻倍就好了。那老何你就搭一套灾备，月底交。 何牧：好。 周屹：八字还没一撇呢。",
  ])("is only supposed: %s", async (talk) => expect(fieldsOf(await draftOf(talk), "task")).toEqual([]));

  test("that has a day and a priority stands though people laugh", async () => {
    const talk = "周屹：老何你把机柜清点一遍，周五交，P1。 何牧：好，我带上手电。 林岚：哈哈哈。";
    expect(fieldsOf(await draftOf(talk), "task")).toHaveLength(1);
  });
});
