import { expect, test } from "vitest";
import { byRules, fieldsOf, itemsOf, meetingFrom, member, openTask } from "@/e2e/support/minutes";
import { meetingDayOf, peopleOf, unsureNames } from ".";

const members = [member("林岚"), member("周屹"), member("郁思桐")];
const report = `# 林岚 周报

## 本周完成
- [P0] 支付回调重试：已完成，失败率降到 0.1%
## 进行中
- [P0] 证书轮换：进行中，剩两台机器
## 下周计划
- 建议引入消息队列，就这么定了
`;
const talk = "周屹：支付回调重试怎么样了？\n林岚：还差联调。\n周屹：知道了。\n林岚：别的没了。";
const lastMinutes = `# 工程类会议纪要（2026-03-03 第7次周会）

## 一、会议信息

- 会议时间：2026-03-03
- 参会人员：林岚、周屹

## 二、工作内容

### 3. 下周工作安排

| 项目名称 | 负责人 | 下周会前目标 | 优先级 | 截止时间 |
|---|---|---|---|---|
| 🔴 支付回调重试 | 林岚 | 失败率低于 1% | P0 | 2026-03-06 |
| 🔴 机房巡检 | 周屹 | 走完一遍 | P0 | 2026-03-09 |
`;
const openTasks = [
  openTask("t1", "支付回调自动重试", "林岚"),
  openTask("t2", "清理旧分支", "林岚", { priority: "P2" }),
];
const week = () =>
  byRules({ "林岚周报.md": report, "会议.txt": talk, "上周纪要.md": lastMinutes }, { members, openTasks });

test("the ledger and uploaded minutes are reconciled, and a new P0 joins them", async () => {
  const draft = await week();
  expect(
    itemsOf(draft, "progress").map(({ taskId, fields }) => [taskId.slice(0, 4), fields.title, fields.status]),
  ).toEqual([
    ["t1", "支付回调自动重试", "done"],
    ["t2", "清理旧分支", "not_done"],
    ["new:", "机房巡检", "not_done"],
    ["new:", "证书轮换", "in_progress"],
  ]);
  expect(fieldsOf(draft, "progress").map(({ progress }) => progress)).toEqual([
    "支付回调重试：失败率降到 0.1%",
    "周报未提及",
    "未交周报",
    "剩两台机器",
  ]);
  expect(fieldsOf(draft, "facts")).toMatchObject([{ number: "8" }]);
});

test("a report that the meeting contradicts is flagged, and its task is carried", async () => {
  const [disputed] = itemsOf(await week(), "progress");
  expect(disputed.fields).toMatchObject({
    status: "done",
    saidStatus: "in_progress",
    said: "还差联调。",
    outcome: "carry",
  });
  expect(disputed.flags.map(({ code }) => code)).toEqual(["conflict"]);
});

test("each carried task continues once under its id, and ids are unique and repeatable", async () => {
  const draft = await week();
  const taskIds = (kind) =>
    itemsOf(draft, kind)
      .flatMap(({ taskId }) => taskId ?? [])
      .sort();
  expect(taskIds("task")).toEqual(taskIds("progress"));
  expect(new Set(draft.items.map(({ id }) => id)).size).toBe(draft.items.length);
  expect(await week()).toEqual(draft);
});

test("what a report proposes is no decision", async () => {
  expect(fieldsOf(await week(), "decision")).toEqual([]);
});

test("without a report, the owner's own update gives the status", async () => {
  const updated = openTask("t1", "机房巡检", "周屹", { update: { status: "done", note: "周一走完" } });
  const draft = await byRules({ "会议.txt": talk }, { members, openTasks: [updated] });
  expect(fieldsOf(draft, "progress")).toMatchObject([{ status: "done", progress: "周一走完", outcome: "done" }]);
  expect(fieldsOf(draft, "task")).toEqual([]);
});

test("a task that the meeting cancels is proposed for dropping", async () => {
  const cancelled = `${talk}\n周屹：机房巡检不用做了。`;
  const draft = await byRules({ "会议.txt": cancelled }, { members, openTasks: [openTask("t1", "机房巡检", "周屹")] });
  expect(fieldsOf(draft, "progress")).toMatchObject([{ outcome: "drop" }]);
  expect(draft.setAside).toMatchObject([{ item: { taskId: "t1" } }]);
});

test("the roster is proposed from speakers and authors, and labels are asked about until they are named", async () => {
  const input = await meetingFrom({ "林岚周报.md": report, "2026-03-11 会议.txt": `${talk}\n发言人2：我补充一句。` });
  expect(peopleOf(input).map(({ name, owesReport }) => [name, owesReport])).toEqual([
    ["周屹", false],
    ["林岚", true],
  ]);
  expect(unsureNames(input)).toEqual([
    { written: "发言人2", candidates: [], numbered: true, samples: ["我补充一句。"] },
  ]);
  expect(unsureNames({ ...input, speakers: { 发言人2: "周屹" } })).toEqual([]);
  expect(meetingDayOf(input)).toBe("2026-03-11");
});
