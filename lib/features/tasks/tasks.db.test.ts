import { expect, test } from "vitest";
import { carried, draftOn, edit, ledgerOf, newTeam, publish, publishOn, task, taskNamed } from "@/e2e/support/ledger";
import { db } from "@/lib/platform/db";
import { taskDetail } from "./detail";
import { gridOf, listTasks } from "./list";
import { mergeTasks } from "./merge";
import { createTask } from "./mutations";
import { findTask } from "./queries";
import { updateTask } from "./update";

const [W1, W2, W3] = ["2026-03-03", "2026-03-10", "2026-03-17"];
const QUOTE = { source: "会议.txt", lines: [1, 1], quote: "周屹你把导出修一下" };
const EXPORT = { ...task("a", "修复导出超时", "周屹", { due: "2026-03-06" }), evidence: [QUOTE] };
const TWIN = task("b", "大表下载提速", "闻溪");
const FILES = { "会议.txt": "林岚：周屹你把导出修一下\n周屹：好的\n林岚：散会" };

test("a merged task stays merged through corrections, and through a draft that still has both", async () => {
  const { lead } = await newTeam();
  const first = await publishOn(lead, W1, [EXPORT, TWIN], FILES);
  const [gone, kept] = [await taskNamed(lead, "修复导出超时"), await taskNamed(lead, "大表下载提速")];
  const second = await draftOn(lead, W2, [...(await carried(lead, gone.title)), ...(await carried(lead, kept.title))]);
  await mergeTasks(lead, gone.id, kept.id);
  expect(await ledgerOf(lead)).toEqual(["大表下载提速 闻溪 pending"]);
  expect((await findTask(lead.team.id, gone.id)).id).toBe(kept.id);
  expect((await taskDetail(lead, kept.id)).steps.map(({ event }) => event.evidence)).toEqual([[], [QUOTE]]);
  await publish(lead, first);
  expect(await ledgerOf(lead)).toEqual(["大表下载提速 闻溪 pending"]);

  await edit(second, { itemId: `r-${kept.title}`, field: "deleted", value: "1" });
  await publish(lead, second);
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 in_progress"]);
  await expect(mergeTasks(lead, gone.id, kept.id)).rejects.toThrow("into itself");
});

test("the task that is kept keeps its words, though the other is newer, and takes over the subtasks", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT]);
  await publishOn(lead, W2, [TWIN]);
  const [kept, gone] = [await taskNamed(lead, "修复导出超时"), await taskNamed(lead, "大表下载提速")];
  const child = await db().$transaction((tx) =>
    createTask(tx, lead.team.id, { title: "加索引", parentId: gone.id }, { cause: "person", actor: "林岚" }),
  );
  await expect(mergeTasks(lead, gone.id, child.id)).rejects.toThrow("its subtask");
  await mergeTasks(lead, gone.id, kept.id);
  expect(await taskDetail(lead, kept.id)).toMatchObject({
    task: { title: "修复导出超时", owners: ["周屹"], due: "2026-03-06" },
    subtasks: [{ id: child.id }],
  });
});

test("a member reports on their own tasks only, and sees no quotes", async () => {
  const [{ lead, zhou, wen }, other] = [await newTeam(), await newTeam()];
  await publishOn(lead, W1, [EXPORT], FILES);
  const { id } = await taskNamed(lead, "修复导出超时");
  for (const [who, change] of [
    [wen, { state: "done" }],
    [zhou, { due: null }],
    [zhou, { state: "cancelled" }],
    [other.lead, {}],
  ])
    await expect(updateTask(who, id, change, "备注")).rejects.toThrow("Not found");
  expect(await updateTask(zhou, id, { state: "blocked" }, "等审批")).toMatchObject({ state: "blocked" });
  expect(JSON.stringify(await taskDetail(lead, id))).toContain(QUOTE.quote);
  expect(JSON.stringify(await taskDetail(zhou, id))).not.toContain(QUOTE.quote);
  expect(await taskDetail(other.lead, id)).toBeNull();
});

test("a forbidden move is refused, and a date picked twice is postponed once", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT]);
  const { id } = await taskNamed(lead, "修复导出超时");
  await updateTask(lead, id, { due: "2026-03-09" });
  expect(await updateTask(lead, id, { due: "2026-03-20" })).toMatchObject({ due: "2026-03-20", postponed: 1 });
  await updateTask(lead, id, { state: "cancelled" });
  await expect(updateTask(lead, id, { state: "done" })).rejects.toThrow("can't go");
});

test("minutes dated in the future do not undo a change made today", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, "2999-01-01", [EXPORT]);
  await updateTask(lead, (await taskNamed(lead, "修复导出超时")).id, { owners: ["闻溪"] });
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 闻溪 pending"]);
});

test("filters and the grid show slippage", async () => {
  const { lead } = await newTeam();
  await publishOn(lead, W1, [EXPORT, task("c", "写周报模板", "闻溪", { priority: "P1" })]);
  await publishOn(lead, W2, await carried(lead, "修复导出超时", { due: "2026-03-13" }));
  await publishOn(lead, W3, await carried(lead, "修复导出超时"));
  const titles = async (filters) => (await listTasks(lead.team.id, filters, W3)).tasks.map(({ title }) => title);
  expect(await titles({})).toEqual(["修复导出超时", "写周报模板"]);
  expect(await titles({ state: "overdue" })).toEqual(["修复导出超时"]);
  expect(await titles({ owner: "闻溪", priority: "P1" })).toEqual(["写周报模板"]);
  expect(await titles({ words: "%" })).toEqual([]);
  expect(await gridOf(lead.team.id, 1)).toMatchObject({
    weeks: ["2026-03-02", "2026-03-09", "2026-03-16"],
    rows: [{ marks: ["opened", "postponed", "overdue"] }],
  });
});
