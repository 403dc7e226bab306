import { expect, test } from "vitest";
import { byRules, fieldsOf, member } from "@/e2e/support/minutes";

const members = [member("周屹"), member("林岚"), member("何牧", "老何")];
const opening = ["周屹：开始吧。", "何牧：好。", "周屹：林岚。", "林岚：我这边就这些。"];
const found = async (kind, lines) =>
  fieldsOf(
    await byRules(
      { "会议.txt": [...opening, ...lines, "周屹：散会。"].join("\n"), "周报-林岚.md": "本周工作\n- 导出" },
      { members },
    ),
    kind,
  );

test.each([
  "从今天起生产库只准从跳板机登录。",
  "日志就用现在这套，不换平台。",
  "测试不通过不许发版，没有例外。",
  "那就这么办，周报统一周一上午交。",
  "机房不搬了，继续租现在这间。",
])("the chair's ruling is a decision: %s", async (words) =>
  expect(await found("decision", [`周屹：${words}`, "林岚：好。"])).toHaveLength(1),
);

test.each([
  "周屹：以前我们那儿一律不许带饭。",
  "周屹：物业说电梯只开一部，不许搬货。",
  "林岚：我以后只喝茶，不喝咖啡了。",
])("a story, hearsay or a member's remark is none: %s", async (line) =>
  expect(await found("decision", [line, "何牧：好。"])).toEqual([]),
);

test.each([
  "刚才那句我收回，备份维持每天一次。",
  "那备份不改了，还是每天一次。",
  "是我想简单了。备份还是照原来的每天一次。",
])("a later ruling undoes an earlier one: %s", async (words) => {
  const lines = [
    "周屹：那就定了，备份统一改成每周一次。",
    "林岚：好。",
    "何牧：那样会丢六天的数。",
    `周屹：${words}`,
    "林岚：好。",
  ];
  expect((await found("decision", lines)).map(({ text }) => text)).toEqual([expect.stringContaining("每天一次")]);
});

test.each([
  ["praise", "林岚这次切换很稳当，一个请求都没丢。", "谢谢。"],
  ["praise", "林岚连夜把两边的配置逐项比对了一遍，替大家省下了整整一天。", "应该的。"],
  ["criticism", "答应好的事情拖了两个礼拜，中间也不来讲一声，别人都在等着。", "是我的问题。"],
  ["advice", "以后你动配置之前先留一份备份。", "记住了。"],
])("the answer shows %s", async (tone, words, answer) =>
  expect(await found("feedback", [`周屹：${words}`, `林岚：${answer}`])).toMatchObject([{ member: "林岚", tone }]),
);

test("praise of a thing is nobody's feedback", async () =>
  expect(await found("feedback", ["周屹：新食堂装修得真漂亮。林岚，该你了。", "林岚：好。"])).toEqual([]));

test("bad news that a member announces is a problem", async () =>
  expect(await found("problem", ["周屹：老何。", "何牧：我报个情况，构建机磁盘快满了，一天涨两个点。"])).toMatchObject([
    { title: "构建机磁盘快满了", owners: "何牧" },
  ]));

test("blocked work is a problem, though its report lists none", async () => {
  const files = { "会议.txt": opening.join("\n"), "周报-林岚.md": "本周工作\n- 网关改造（P0）：受阻，证书没批" };
  expect(fieldsOf(await byRules(files, { members }), "problem")).toMatchObject([{ title: "网关改造受阻" }]);
});
