import { expect, test } from "vitest";
import {
  carried,
  draftOn,
  edit,
  item,
  ledgerOf,
  newTeam,
  publish,
  publishOn,
  task,
  taskNamed,
  writtenOn,
} from "@/e2e/support/ledger";
import { itemsOf } from "@/lib/document/derive";
import { chooseOutcome, link, unlink } from "@/lib/pipeline/ledger/choices";
import { threadsOf } from "@/lib/pipeline/ledger/threads";
import { db } from "@/lib/platform/db";
import { contentOf, readDocument } from "../documents/store";
import { readVersion } from "../documents/versions";
import { ledgerFor } from "../tasks/ledger";
import { tasksAsOf } from "../tasks/queries";
import { updateTask } from "../tasks/update";
import { publishMeeting } from "./publish";

const [W1, W2, W3] = ["2026-03-03", "2026-03-10", "2026-03-17"];
const EXPORT = task("a", "修复导出超时", "周屹", { due: "2026-03-06" });
const LOAD = task("b", "编写压测报告", "闻溪");

const LAST_MINUTES = `# 工程类会议纪要（2026-03-03 第1次周会）
## 一、会议信息
- 会议时间：2026-03-03
## 二、工作内容
### 3. 下周工作安排
| 任务 | 负责人 | 优先级 | 截止时间 |
|---|---|---|---|
| 修复导出超时问题 | 周屹 | P0 | 2026-03-06 |
| 编写压测报告 | 闻溪 | P0 | 2026-03-09 |
## 三、会议总结
`;
const WEEK_TWO = {
  "会议纪要_2026-03-03.md": LAST_MINUTES,
  "周报-周屹.md": "# 周报 周屹\n## 本周完成\n- 【P0】修复导出超时问题：已完成\n## 下周计划\n- 整理接口文档\n",
};
const AFTER_WEEK_TWO = ["整理接口文档 周屹 pending", "编写压测报告 闻溪 pending"];

async function choose(id, key, choice) {
  const minutes = await readDocument(id);
  const threads = threadsOf(minutes);
  await edit(
    id,
    ...choice(
      threads.find((thread) => thread.key === key),
      minutes,
      threads,
    ),
  );
}

const rowsOf = async (id) => itemsOf(contentOf(await readDocument(id)), "task").map(({ fields }) => fields.title);

test("publishing again replaces that meeting's events, and keeps ids and what people did since", async () => {
  const { lead, zhou } = await newTeam();
  const id = await publishOn(lead, W1, [EXPORT, LOAD]);
  const first = await taskNamed(lead, "修复导出超时");
  await updateTask(zhou, first.id, { state: "done" });
  await edit(id, { itemId: "a", field: "title", value: "导出提速" }, { itemId: "b", field: "deleted", value: "1" });
  await publish(lead, id);
  await publish(lead, id);
  expect(await ledgerOf(lead)).toEqual(["导出提速 周屹 done"]);
  expect((await taskNamed(lead, "导出提速")).id).toBe(first.id);
  expect(await db().taskEvent.count({ where: { taskId: first.id } })).toBe(2);
});

test("a correction of week 1 does not undo week 2", async () => {
  const { lead } = await newTeam();
  const first = await publishOn(lead, W1, [EXPORT]);
  await publishOn(lead, W2, await carried(lead, "修复导出超时", { due: "2026-03-13", owners: "闻溪" }));
  await edit(first, { itemId: "a", field: "due", value: "2026-03-05" });
  await publish(lead, first);
  expect(await taskNamed(lead, "修复导出超时")).toMatchObject({ owners: ["闻溪"], due: "2026-03-13", postponed: 1 });
  expect(await tasksAsOf(lead.team.id, "2026-03-09")).toMatchObject([{ owners: ["周屹"], due: "2026-03-05" }]);
  expect(await tasksAsOf(lead.team.id, "2026-03-02")).toEqual([]);
});

test("a stale revision, or another team's editor, publishes nothing", async () => {
  const [{ lead }, other] = [await newTeam(), await newTeam()];
  const id = await draftOn(lead, W1, [EXPORT]);
  await expect(publishMeeting(lead, id, 0)).rejects.toThrow("just changed");
  await expect(publish(other.lead, id)).rejects.toThrow("Not found");
  expect([await ledgerOf(lead), await db().version.count({ where: { documentId: id } })]).toEqual([[], 0]);
});

test("a row that names another team's task leaves that task alone", async () => {
  const [{ lead }, other] = [await newTeam(), await newTeam()];
  await publishOn(other.lead, W1, [EXPORT]);
  await publishOn(lead, W2, await carried(other.lead, "修复导出超时", { owners: "闻溪" }));
  expect([await ledgerOf(other.lead), await ledgerOf(lead)]).toEqual([
    ["修复导出超时 周屹 pending"],
    ["修复导出超时 闻溪 in_progress"],
  ]);
});

test("uploaded last minutes are never doubled, whichever meeting is written or published first", async () => {
  const orders = {
    async inOrder(lead) {
      await publishOn(lead, W1, [EXPORT, LOAD]);
      await publish(lead, await writtenOn(lead, W2, WEEK_TWO));
    },
    async writtenBeforeTheLastWasPublished(lead) {
      const second = await writtenOn(lead, W2, WEEK_TWO);
      await publishOn(lead, W1, [EXPORT, LOAD]);
      await publish(lead, await publish(lead, second));
    },
    async olderEnteredLate(lead) {
      const second = await publish(lead, await writtenOn(lead, W2, WEEK_TWO));
      await publish(lead, await publishOn(lead, W1, [EXPORT, LOAD]));
      await publish(lead, second);
    },
  };
  for (const [order, enter] of Object.entries(orders)) {
    const { lead } = await newTeam();
    await enter(lead);
    expect(await ledgerOf(lead), order).toEqual([
      expect.stringMatching(/^修复导出超时.* 周屹 done$/),
      ...AFTER_WEEK_TWO,
    ]);
    expect((await taskNamed(lead, "编写压测报告")).openedOn, order).toBe(W1);
  }
});

test("a meeting entered late reads the ledger as of its day, and later meetings keep the last word", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [
    item("facts", "facts", { date: W1, number: "7" }),
    EXPORT,
    item("problem", "q", { title: "磁盘不足" }),
  ]);
  const between = await carried(lead, "修复导出超时", { due: "2026-03-13" });
  const [progress] = await carried(lead, "修复导出超时", { due: "2026-03-13" }, { outcome: "done", due: "2026-03-13" });
  await publishOn(lead, W3, [progress, LOAD]);
  const late = await draftOn(lead, W2, between);
  const basis = await ledgerFor(lead.team.id, late, W2);
  expect(basis).toMatchObject({
    openTasks: [{ title: "修复导出超时", due: "2026-03-06" }],
    previous: { number: 7, problems: [{ title: "磁盘不足" }] },
  });
  await publish(lead, late);
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 done", "编写压测报告 闻溪 pending"]);
  expect(await ledgerFor(lead.team.id, late, W2)).toEqual(basis);
});

test("work that was finished and is given out again is a new task", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [LOAD]);
  await publishOn(lead, W2, (await carried(lead, "编写压测报告", {}, { outcome: "done" })).slice(0, 1));
  await publishOn(lead, W3, [LOAD]);
  expect(await ledgerOf(lead)).toEqual(["编写压测报告 闻溪 done", "编写压测报告 闻溪 pending"]);
});

test.each([[["r-修复导出超时"]], [["r-修复导出超时", "p-修复导出超时"]]])(
  "deleting a carried P0 (%s) records the drop, and last week's minutes stay as they were",
  async (deleted) => {
    const { lead } = await newTeam();
    const first = await publishOn(lead, W1, [EXPORT]);
    const before = [await readDocument(first), await readVersion(first, 1)];
    const second = await draftOn(lead, W2, await carried(lead, "修复导出超时"));
    await edit(second, ...deleted.map((itemId) => ({ itemId, field: "deleted", value: "1" })));
    await publish(lead, second);
    expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 cancelled"]);
    expect([await readDocument(first), await readVersion(first, 1)]).toEqual(before);
    expect((await ledgerFor(lead.team.id, "", W3)).openTasks).toEqual([]);
  },
);

test("a carried task whose row was never written gets one, and is not dropped", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT]);
  const id = await publishOn(lead, W2, (await carried(lead, "修复导出超时")).slice(0, 1));
  expect([await ledgerOf(lead), await rowsOf(id)]).toEqual([["修复导出超时 周屹 in_progress"], ["修复导出超时"]]);
});

test("choosing an outcome adds or removes the row", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT]);
  const id = await draftOn(lead, W2, (await carried(lead, "修复导出超时", {}, { outcome: "done" })).slice(0, 1));
  for (const [outcome, state, rows] of [
    ["carry", "in_progress", 1],
    ["done", "done", 0],
    ["drop", "cancelled", 0],
    ["carry", "in_progress", 1],
  ]) {
    await choose(id, "p-修复导出超时", (thread) => chooseOutcome(thread, outcome));
    await publish(lead, id);
    expect([await ledgerOf(lead), (await rowsOf(id)).length]).toEqual([[`修复导出超时 周屹 ${state}`], rows]);
  }
});

test.each([
  ["row", "n", []],
  [
    "reported P0",
    "np",
    [item("progress", "np", { title: "大表下载提速", owners: "周屹", outcome: "carry" }, { taskId: "new:1" })],
  ],
])("a reworded %s is linked to its task, and unlinked again", async (_, key, followUp) => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT]);
  const { id: taskId } = await taskNamed(lead, "修复导出超时");
  const row = { ...task("n", "大表下载提速", "周屹"), taskId: followUp[0]?.taskId };
  const id = await draftOn(lead, W2, [...(await carried(lead, "修复导出超时")), ...followUp, row]);
  await choose(id, key, (thread, _, threads) => link(thread, taskId, threads[0]));
  await publish(lead, id);
  expect([await rowsOf(id), (await ledgerOf(lead)).length]).toEqual([["大表下载提速"], 1]);
  expect((await taskNamed(lead, "大表下载提速")).id).toBe(taskId);

  await choose(id, key, (_, minutes, [thread]) => unlink(thread, minutes));
  await publish(lead, id);
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 in_progress", "大表下载提速 周屹 pending"]);
  expect((await rowsOf(id)).sort()).toEqual(["修复导出超时", "大表下载提速"]);
});

test("an owner's own word reaches the next meeting, even that the task is done", async () => {
  const { lead, zhou } = await newTeam();
  await publishOn(lead, W1, [EXPORT, LOAD]);
  await updateTask(zhou, (await taskNamed(lead, "修复导出超时")).id, { state: "done" }, "已上线");
  const { openTasks } = await ledgerFor(lead.team.id, "", "2999-01-01");
  expect(Object.fromEntries(openTasks.map(({ title, update }) => [title, update]))).toEqual({
    修复导出超时: { status: "done", note: "已上线" },
    编写压测报告: undefined,
  });
});
