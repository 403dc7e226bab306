import { expect, test } from "vitest";
import { contextWith, fieldsOf, itemsOf, numberOf, openTask } from "@/e2e/support/minutes";
import { reply } from "@/e2e/support/model-server";
import {
  chatter,
  codesOf,
  finding,
  meeting,
  members,
  modelOf,
  request,
  requestsOf,
  task,
} from "@/e2e/support/scripted-meeting";
import { memoryStore, withSteps } from "../steps";
import { writeMinutes } from ".";

test("items show as provisional, then composed, with quotes and dates from code", async () => {
  const shown = [];
  const model = await modelOf({ scan: finding({ 证书: task }) });
  const draft = await writeMinutes(await meeting([...chatter(4), ...request]), contextWith(model, shown));
  expect(shown[0].items.map(({ id }) => id)).toEqual(["facts"]);
  const [item] = itemsOf(draft, "task");
  expect(shown.flatMap(({ items }) => items).find(({ provisional }) => provisional).id).toBe(item.id);
  expect(item).toMatchObject({ fields: { owners: "林岚", priority: "P0", due: "2026-03-13" }, flags: [] });
  expect(item.provisional).toBeUndefined();
  expect(item.evidence.map(({ quote }) => quote)).toEqual([request[0].slice(3), "好。"]);
  expect(draft).toMatchObject({ coverage: { total: 6, read: 6, gaps: [] }, check: { state: "done" } });
});

test("an invented figure, owner or deadline is flagged, and an unstated priority is a suggestion", async () => {
  const invented = { ...task, d: "80 台", o: ["郁思桐"], p: "P1", w: "月底" };
  const model = await modelOf({ scan: finding({ 证书: invented }) });
  const [item] = itemsOf(await writeMinutes(await meeting([...chatter(4), ...request]), contextWith(model)), "task");
  expect(item.flags.map(({ code, field }) => `${code} ${field}`)).toEqual([
    "unsupported undefined",
    "unsupported owners",
    "suggested priority",
    "unsupported due",
  ]);
});

test("a numbered speaker never becomes an owner", async () => {
  const model = await modelOf({ scan: finding({ 报告: { k: "task", t: "发报告", o: ["发言人1"] } }) });
  const input = await meeting(["发言人1：你把报告发我。", "发言人1：好，我周五发。"], { members: [] });
  const [item] = itemsOf(await writeMinutes(input, contextWith(model)), "task");
  expect([item.fields.owners, codesOf(item)]).toEqual([undefined, ["unsureName"]]);
});

test("a task at character 95,000 is read, in one wave of calls", async () => {
  const model = await modelOf({ scan: finding({ 证书: task }) });
  const draft = await writeMinutes(await meeting([...chatter(4200), ...request]), contextWith(model));
  expect(fieldsOf(draft, "task")).toMatchObject([{ priority: "P0" }]);
  expect(requestsOf("scan").length).toBeLessThanOrEqual(16);
  expect(draft.coverage.read).toBe(4202);
});

test("a provider that takes one call at a time gets the largest chunks", async () => {
  const model = await modelOf({}, { concurrency: 1 });
  await writeMinutes(await meeting(chatter(500)), contextWith(model));
  expect(requestsOf("scan")).toHaveLength(1);
});

test("merged notes take the meeting's terms, and a problem links to the task that solves it", async () => {
  const report =
    "# 郁思桐 周报\n\n## 问题\n- 证书下月过期：网关会拒绝连接\n## 下周计划\n- [P2] 证书轮换：3 月 20 日前\n- 整理书架\n";
  const model = await modelOf({
    scan: finding({ 证书: task }),
    tasks: (call) => ({
      merge: [[numberOf(call, "证书轮换"), numberOf(call, "更换证书")]],
      drop: [{ id: numberOf(call, "书架"), why: "minor" }],
    }),
    problems: (call) => ({ edit: [{ id: numberOf(call, "过期"), by: [numberOf(call, "更换证书")] }] }),
  });
  const draft = await writeMinutes(
    await meeting([...chatter(4), ...request], {}, { "周报.md": report }),
    contextWith(model),
  );
  expect(fieldsOf(draft, "task")).toMatchObject([
    { title: "证书轮换", owners: "林岚", priority: "P0", due: "2026-03-13" },
    { title: "整理书架" },
  ]);
  expect(fieldsOf(draft, "problem")).toMatchObject([
    { solutions: "证书轮换：30 台全部更换", solvedBy: itemsOf(draft, "task")[0].id },
  ]);
  expect(requestsOf("scan")[0].prompt).not.toContain("书架");
});

test.each(["-", "", '{"tasks":[]}'])(
  "the answer %j for the last chunk gets one changed retry, then leaves a gap",
  async (answer) => {
    const scan = (call) => (call.prompt.includes("散会") ? answer : finding({ 证书: task })(call));
    const draft = await writeMinutes(
      await meeting([...request, ...chatter(200), "周屹：散会。"]),
      contextWith(await modelOf({ scan })),
    );
    const tries = requestsOf("scan").filter(({ prompt }) => prompt.includes("散会"));
    expect(new Set(tries.map(({ prompt }) => prompt)).size).toBe(2);
    const [gap] = draft.coverage.gaps;
    expect(gap).toMatchObject({ source: "会议.txt", lines: [draft.coverage.read + 1, 203] });
    expect(fieldsOf(draft, "task")).toHaveLength(1);
    expect(draft.chapters.tasks).toEqual({ state: "done" });
  },
);

test("an answer cut at its cap is not kept; the chunk is read in halves", async () => {
  const cut = reply({ answer: '{"found":[{"k":"decision","s":[1],"d":"半截"},{"k":"ta', finishReason: "length" });
  const scan = (call) => (call.prompt.length > 1200 ? cut : finding({ 证书: task })(call));
  const draft = await writeMinutes(await meeting([...chatter(70), ...request]), contextWith(await modelOf({ scan })));
  expect(draft.items.map(({ kind }) => kind)).toEqual(["facts", "task"]);
  expect(draft.coverage).toMatchObject({ read: 72, gaps: [] });
});

test("a model that refuses everything fails the chapters, and what needs none still stands", async () => {
  const model = await modelOf({ scan: () => reply({ status: 401, answer: "bad key" }) });
  const draft = await writeMinutes(
    await meeting(chatter(6), { openTasks: [openTask("t1", "机房巡检", "周屹")] }),
    contextWith(model),
  );
  expect(draft.chapters.decisions.state).toBe("failed");
  expect(fieldsOf(draft, "progress")).toMatchObject([{ title: "机房巡检" }]);
});

test("a decision reversed in a later chunk is set aside, and a failed chapter leaves the others", async () => {
  const scan = finding({
    九十天: { k: "decision", d: "日志保留 90 天" },
    收回: { k: "undo", d: "日志仍保留 30 天" },
    证书: task,
  });
  const decisions = (call) => ({ drop: [{ id: numberOf(call, "90"), why: "cancelled" }] });
  const model = await modelOf({ scan, decisions, tasks: () => "-" });
  const lines = ["周屹：日志保留九十天。", ...chatter(200), ...request, "周屹：我收回，还是三十天。"];
  const draft = await writeMinutes(await meeting(lines), contextWith(model));
  expect(fieldsOf(draft, "decision")).toEqual([{ text: "日志仍保留 30 天" }]);
  expect(draft.setAside).toMatchObject([{ item: { fields: { text: "日志保留 90 天" } } }]);
  expect([draft.chapters.tasks.state, draft.chapters.decisions.state]).toEqual(["failed", "done"]);
});

test("the check's faults become flags, after the draft is shown", async () => {
  const shown = [];
  const model = await modelOf({ scan: finding({ 证书: task }), check: () => ({ wrong: [{ id: 1, why: "person" }] }) });
  const draft = await writeMinutes(await meeting([...chatter(4), ...request]), contextWith(model, shown));
  expect(codesOf(itemsOf(shown.at(-2), "task")[0])).toEqual([]);
  expect(codesOf(itemsOf(draft, "task")[0])).toEqual(["unsupported"]);
});

test.each([
  ["周屹：这个 pull request 的 code review 还没过。\n林岚：我看一下 merge conflict 和 CI pipeline。", null, "Chinese"],
  ["Ann: Is the 双十一 banner ready for the 小程序?\nBo: It is in review.", null, "English"],
  ["Ann: Is the banner ready?\nBo: It is in review.", "zh", "Chinese"],
])("the minutes are in the team's language, else the meeting's: %s", async (text, language, asked) => {
  await writeMinutes(await meeting([text], { language }), contextWith(await modelOf({})));
  expect(requestsOf("scan")[0].system).toContain(`Write in ${asked}`);
});

test.each([members, []].map((roster) => [roster]))("a late report re-reads no transcript", async (roster) => {
  const model = withSteps(await modelOf({ scan: finding({ 证书: task }) }), memoryStore());
  const lines = [...chatter(200), ...request];
  await writeMinutes(await meeting(lines, { members: roster }), contextWith(model));
  const scans = requestsOf("scan").length;
  const late = { "郁思桐周报.md": "# 郁思桐 周报\n\n## 本周完成\n- 账单导出\n## 下周计划\n- 账单归档\n" };
  const draft = await writeMinutes(await meeting(lines, { members: roster }, late), contextWith(model));
  expect(requestsOf("scan")).toHaveLength(scans);
  expect(fieldsOf(draft, "work")).toMatchObject([{ member: "郁思桐", text: "账单导出" }]);
});

test.each(["[图片]\n[图片]", "[聊天记录]"])("%j is refused with no model call", async (text) => {
  const model = await modelOf({});
  await expect(writeMinutes(await meeting([text]), contextWith(model))).rejects.toThrow(/paste/);
  expect(requestsOf()).toEqual([]);
});

test("a cancelled run throws", async () => {
  const controller = new AbortController();
  const model = await modelOf({ scan: () => controller.abort() });
  const run = writeMinutes(await meeting(chatter(6)), { ...contextWith(model), signal: controller.signal });
  await expect(run).rejects.toThrow(/abort/);
});

test("the check can be turned off", async () => {
  const model = await modelOf({ scan: finding({ 证书: task }) }, { check: false });
  const draft = await writeMinutes(await meeting(request), contextWith(model));
  expect([draft.check, requestsOf("check"), fieldsOf(draft, "task").length]).toEqual([undefined, [], 1]);
});

test("an item whose cited words are about something else is flagged, unless it is a translation", async () => {
  const scan = finding({ 第0家: { k: "decision", d: "改用月结付款" } });
  const flagsIn = async (language) => {
    const draft = await writeMinutes(await meeting(chatter(4), { language }), contextWith(await modelOf({ scan })));
    return codesOf(itemsOf(draft, "decision")[0]);
  };
  expect([await flagsIn("zh"), await flagsIn("en")]).toEqual([["unsupported"], []]);
});

test("a report's proposal gives way to the meeting's answer, and stays when there is none", async () => {
  const problem = (words, t, f) => ({ [words]: { k: "problem", t, f } });
  const model = await modelOf({
    scan: finding({ 证书: task }),
    prose: finding({ ...problem("过期", "证书过期", ["请会上定夺"]), ...problem("构建", "构建太慢", ["加缓存"]) }),
    problems: (call) => ({ edit: [{ id: numberOf(call, "过期"), by: [numberOf(call, "更换证书")] }] }),
  });
  const prose = { "林岚周报.txt": "这周把账单导出做完了。\n证书下月过期，请会上定夺。\n构建太慢，打算加缓存。\n" };
  const draft = await writeMinutes(await meeting([...chatter(4), ...request], {}, prose), contextWith(model));
  expect(fieldsOf(draft, "problem").map(({ solutions }) => solutions)).toEqual(["更换证书：30 台全部更换", "加缓存"]);
});

test("a task with an owner and a day is not dropped for seeming small", async () => {
  const model = await modelOf({
    scan: finding({ 证书: task, 第0家: { k: "task", t: "去吃面" } }),
    tasks: () => ({ drop: [1, 2].map((id) => ({ id, why: "minor" })) }),
  });
  const draft = await writeMinutes(await meeting([...chatter(4), ...request]), contextWith(model));
  expect([fieldsOf(draft, "task"), draft.setAside]).toMatchObject([
    [{ title: "更换证书" }],
    [{ item: { fields: { title: "去吃面" } } }],
  ]);
});

test("a task that is given no title goes by its goal", async () => {
  const model = await modelOf({ scan: finding({ 证书: { k: "task", d: "换掉证书" } }) });
  expect(fieldsOf(await writeMinutes(await meeting(request), contextWith(model)), "task")).toEqual([
    { title: "换掉证书" },
  ]);
});
