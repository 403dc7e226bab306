import { expect, test } from "vitest";
import { byRules, fieldsOf, itemsOf, meetingFrom, member, openTask } from "@/e2e/support/minutes";
import { meetingOf } from "./meeting";
import { linesOfReport } from "./reported";
import { reportsIn } from "./sources";

const members = [member("林岚"), member("周屹", "周总"), member("郁思桐")];
const progressOf = async (text, openTasks) =>
  fieldsOf(await byRules({ "周报-林岚.md": text }, { members, openTasks }), "progress").map(({ title, status }) => [
    title,
    status,
  ]);
const gateway = openTask("t1", "网关改造", "林岚", { goal: "延迟低于 200 ms" });

test.each([
  ["is only listed", "本周工作\n- 网关改造", "in_progress"],
  ["has a day ahead for its finish", "本周工作\n- 网关改造（P0），3月20日完成", "in_progress"],
  ["has a day past for its finish", "本周工作\n- 网关改造（P0），3月6日完成", "done"],
  ["is the only P0 left, in other words", "本周工作\n- 入口服务换新（P0），已上线", "done"],
  ["is known by its goal's figure", "本周工作\n- 入口服务提速，压进 200ms，已上线", "done"],
])("a promise that %s", async (_, text, status) =>
  expect(await progressOf(text, [gateway])).toEqual([["网关改造", status]]),
);

test("a P0 that came up during the week does not stand in for a promise", async () => {
  expect(await progressOf("本周工作\n- 证书续期（P0），临时加的，已完成", [gateway])).toEqual([
    ["网关改造", "not_done"],
    ["证书续期", "done"],
  ]);
});

test("nor does one that could be either of two promises", async () => {
  const progress = await progressOf("本周工作\n- 入口换新（P0），已上线", [
    gateway,
    openTask("t2", "日志归档", "林岚"),
  ]);
  expect(progress.map(([, status]) => status)).toEqual(["not_done", "not_done", "done"]);
});

test.each([
  ["给周总的周报（思桐）.txt", "周总好：\n本周工作\n- 导出", "郁思桐"],
  ["周报.txt", "本周工作\n- 导出\n\n备注\n—— 思桐 于工位", "郁思桐"],
  ["周报.txt", "我是后端的郁思桐。这周把导出做完了，下周打算做归档。", "郁思桐"],
  ["周报.txt", "我是郁思桐带的实习生。这周把导出做完了，下周打算做归档。", null],
  ["周报.txt", "@林岚 这是我的周报，请查收\n本周工作\n- 导出", null],
  ["林岚组/王小明周报.md", "姓名：王小明\n组长：林岚\n本周工作\n- 导出", "王小明"],
  ["周报-Tina.txt", "Tina（郁思桐）\n本周工作\n- 导出", "郁思桐"],
  ["周报.txt", "周总好：\n本周工作\n- 帮思桐查日志", null],
])("the roster gives %s %j the author %s", async (name, text, author) => {
  expect(reportsIn(await meetingFrom({ [name]: text }, { members }))).toMatchObject([{ author }]);
});

test("a state that the rules only guessed from a loose report is put up for review", async () => {
  const open = [gateway, openTask("t2", "日志归档", "林岚")];
  const flagsIn = async (text) =>
    itemsOf(await byRules({ "周报-林岚.md": text }, { members, openTasks: open }), "progress").map(({ flags }) =>
      flags.map(({ field }) => field),
    );
  expect(await flagsIn("这周网关改造（P0）上线了。冷数据都挪走咯。")).toEqual([[], ["status"]]);
  expect(await flagsIn("本周工作\n- 网关改造（P0），已上线")).toEqual([[], []]);
});

test.each([
  ["网关改造切完剩余机房", "网关改造切完剩余机房"],
  ["继续网关改造", "延迟低于 200 ms"],
])("the plan %j leaves a carried task with the goal %j", async (plan, goal) => {
  const text = `本周工作\n- 网关改造（P0），进行中\n下周计划\n- ${plan}`;
  const draft = await byRules({ "周报-林岚.md": text }, { members, openTasks: [gateway] });
  expect(fieldsOf(draft, "task")).toMatchObject([{ title: "网关改造", goal }]);
});

test("a model is given a report's headings, and nobody else's work", async () => {
  const text = "## 林岚\n本周工作\n- 导出\n## 周屹\n本周工作\n- 回归\n- 打算补用例\n下周计划\n- 压测";
  const input = await meetingFrom({ "周报.md": text }, { members });
  const lines = linesOfReport(reportsIn(input)[1], meetingOf(input));
  expect(lines.map(({ line }) => line)).toEqual([5, 6, 7, 8, 9]);
});

test("work with no state of its own is blocked when the report's problems say so", async () => {
  const report = "林岚的周报\n本周工作\n- 网关改造（P0）\n- 导出提速（P0）\n问题\n- 证书没批，网关那边无法推进";
  expect(fieldsOf(await byRules({ "周报.md": report }), "progress")).toMatchObject([
    { title: "网关改造", status: "blocked" },
    { title: "导出提速", status: "in_progress" },
  ]);
});

test("work is not blocked by a problem that merely shares a common noun with it", async () => {
  const report = "林岚的周报\n本周工作\n- 用户画像接口（P0）\n问题\n- 支付接口被供应商卡住，无法推进";
  expect(fieldsOf(await byRules({ "周报.md": report }), "progress")).toMatchObject([{ status: "in_progress" }]);
});

test("a target beside a plan's date stays in its goal", async () => {
  const draft = await byRules({ "周报-林岚.md": "本周工作\n- 导出\n下周计划\n- 单测覆盖率：周五前到 80%" });
  expect(fieldsOf(draft, "task")[0].goal).toContain("80%");
});

test.each([
  ["压测：先跑读接口（3/13）", "先跑读接口"],
  ["压测：先跑读接口，仍按 P1，争取 3 月 13 日做完", "先跑读接口"],
  ["压测：先跑 20 个接口，时间还没定", "先跑 20 个接口"],
])("a plan's goal holds no date or priority that could go stale: %s", async (plan, goal) => {
  const draft = await byRules({ "周报-林岚.md": `本周工作\n- 导出\n下周计划\n- ${plan}` });
  expect(fieldsOf(draft, "task")).toMatchObject([{ title: "压测", goal }]);
});

test.each([
  ["卡住：网关改造 P0。证书没批。\n完成：导出", "blocked"],
  ["网关改造这个 P0 没法继续，证书一直没批。", "blocked"],
  ["头等大事是网关改造，P0，周三已经收尾。", "done"],
  ["## 本周\n| 任务 | 等级 | 现状 | 说明 |\n|---|---|---|---|\n| 网关改造 | P0 | 过半 | 配置已完成 |", "in_progress"],
])("a promise's state is read from %j", async (text, status) =>
  expect(await progressOf(text, [gateway])).toEqual([["网关改造", status]]),
);

test.each([
  ["a role in its file's name", "安卓_周报.txt", "林岚 安卓", "林岚"],
  ["an account's name", "llan周报.md", "# 林岚 / 后端", "林岚"],
  ["a newcomer who greets a member", "何远周报.md", "林岚老师好", "何远"],
  ["a newcomer who names their mentor", "何远周报.md", "带教：林岚", "何远"],
])("a report with %s has the right author", async (_, name, header, author) => {
  const input = await meetingFrom({ [name]: `${header}\n\n本周完成\n- 账单导出\n下周计划\n- 账单归档\n` }, { members });
  expect(reportsIn(input).map((report) => report.author)).toEqual([author]);
});
