import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { secretaryAnswer } from "@/e2e/support/secretary";
import { toMarkdown } from "@/lib/document/export/markdown";
import { addDays, dayIn } from "@/lib/language/days";
import { stepsOf, type TaskChange } from "@/lib/pipeline/ledger/fold";
import type { Answers } from "@/lib/pipeline/prd/questions";
import { db } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { saveChanges } from "../documents/save";
import { contentOf, readDocument } from "../documents/store";
import { listWaiting } from "../inbox/queries";
import { runJob } from "../runs/job";
import { startStatusReport } from "../status/start";
import { statusWorkflow } from "../status/workflow";
import { ledgerFor } from "../tasks/ledger";
import { recordEvent } from "../tasks/mutations";
import { findHistories, findTasks } from "../tasks/queries";
import { captureIdea } from "./capture";
import { answerQuestions, drawUpQuestions } from "./clarify";
import { decide } from "./decide";
import { dispatchAutomatically, dispatchIdea } from "./dispatch";
import { eraseIdea } from "./erase";
import { executorsOf } from "./executors";
import { changeIdea, type LockedIdea } from "./ideas";
import { SECRETARY_WORKFLOWS } from "./jobs";
import { advanceIdea } from "./monitor";
import { readIdea } from "./queries";
import { addAgent, savePolicy } from "./settings";

const TODAY = dayIn("Asia/Shanghai");
const IN_ORDER = { scope: ["后端接口\n前端页面"], order: ["yes"], days: ["2"], criteria: ["页面能看到进度"] };

let server: Awaited<ReturnType<typeof startModelServer>>;
let agentsFail = false;
beforeAll(async () => {
  server = await startModelServer((request) =>
    agentsFail && request.prompt.startsWith("Role:") ? reply({ status: 401 }) : (secretaryAnswer(request) ?? {}),
  );
});
afterAll(() => server.close());
beforeEach(() => {
  vi.unstubAllEnvs();
  agentsFail = false;
});

const useModel = () => {
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
};

/** A team with an idea whose PRD is written. `work` does what the workers would, for this team only. */
async function prepare(answers: Answers = IN_ORDER) {
  const members = [
    { name: "何川", role: "后端" },
    { name: "唐悦", skills: ["前端"] },
    { name: "孟舟", skills: ["后端"], position: 1 },
  ];
  const team = await db().team.create({
    data: { name: "退款组", timeZone: "Asia/Shanghai", language: "zh", members: { create: members } },
  });
  await addAgent(team.id, { name: "架构助手", prompt: "你是架构师。", skills: ["方案设计"] });
  const viewer = { userId: randomUUID(), name: "林岚", role: "owner", team, member: null } as const;
  const id = await captureIdea(viewer, { text: "查退款进度。客服太忙，订单页加时间线，不发短信", priority: "P0" });
  const change = <T>(work: (idea: LockedIdea) => Promise<T>) =>
    changeIdea({ teamId: team.id, id, actor: "林岚" }, work);
  const view = async () => (await readIdea(team.id, id)) ?? refuseAccess();
  const work = async (): Promise<void> => {
    await advanceIdea(id);
    const runs = await db().run.findMany({ where: { state: "running", document: { teamId: team.id } } });
    for (const run of runs) await runJob([...SECRETARY_WORKFLOWS, statusWorkflow]).run({ runId: run.id });
    if (runs.length > 0) await work();
  };
  await drawUpQuestions(id);
  await change((idea) => answerQuestions(idea, answers));
  await work();
  const open = async () => (await view()).decisions.filter(({ closedAt }) => !closedAt);
  return {
    ...{ team, id, change, view, work, open },
    states: async () => (await view()).parts.map(({ task }) => `${task.owners} ${task.state}`),
    async dispatch(executors = {}) {
      const { revision } = await db().document.findUniqueOrThrow({ where: { id: (await view()).prdId } });
      await change((idea) => dispatchIdea(idea, { revision, executors }));
      await work();
    },
    async report(place: number, taskChange: TaskChange, note = "") {
      const taskId = (await view()).parts[place]?.id ?? "";
      const event = { cause: "person", actor: "成员", change: taskChange, note } as const;
      await db().$transaction((tx) => recordEvent(tx, team.id, taskId, event));
      await work();
    },
    async choose(label: string, comment = "") {
      const [{ id: decisionId, dilemma } = refuseAccess()] = await open();
      const option = dilemma.options.findIndex((one) => one.label[0].startsWith(label));
      await change((idea) => decide(idea, { decisionId, option, comment }));
      await work();
    },
  };
}

test("an idea is neither carried by meetings nor anyone's to chase, and its subtasks are once dispatched", async () => {
  const { team, dispatch } = await prepare({ ...IN_ORDER, urgency: ["两周内"] });
  const carried = async () => (await ledgerFor(team.id, "", TODAY)).openTasks.map(({ title }) => title).sort();
  expect(await carried()).toEqual([]);
  expect(await findTasks(team.id)).toMatchObject([{ state: "clarifying", owners: [], due: null }]);
  await dispatch();
  expect(await carried()).toEqual(["前端页面", "后端接口"]);
});

test("a status report chases neither an idea nor a subtask that waits for another", async () => {
  const { team, dispatch, report, work } = await prepare();
  await dispatch();
  await report(1, { due: addDays(TODAY, -10) });
  const id = await startStatusReport({ name: "林岚", team });
  await work();
  const written = toMarkdown(contentOf(await readDocument(id)));
  expect(written).toMatch(/前端页面.+等待前置任务/);
  expect(written).not.toContain("查退款进度");
  expect(await db().delivery.count({ where: { teamId: team.id, state: "draft" } })).toBe(0);
});

test("with no model it goes from questions to acceptance, and every move is in the history", async () => {
  const { team, id, dispatch, report, choose, states, view } = await prepare();
  await expect(dispatch({ "subtasks-1": "架构助手" })).rejects.toThrow("not available");
  await dispatch();
  expect(await states()).toEqual(["何川 in_progress", "唐悦 pending"]);
  expect(await db().delivery.count({ where: { teamId: team.id } })).toBe(1);
  await report(0, { state: "done" });
  await report(1, { state: "done" }, "页面能看到进度了");
  await expect(choose("退回“前端页面”")).rejects.toThrow("what should change");
  await choose("退回“前端页面”", "手机上错位");
  expect(await states()).toEqual(["何川 done", "唐悦 in_progress"]);
  await report(1, { state: "done" });
  await report(1, {}, "手机页面也能看到进度了");
  const { draft } = await db().document.findUniqueOrThrow({ where: { id: (await view()).reportId ?? "" } });
  expect(JSON.stringify(draft)).toContain("待人工核对。“手机页面也能看到进度了”（见：前端页面）");
  await choose("验收通过");
  const [history] = await findHistories(team.id, { id });
  expect(
    stepsOf(history?.events ?? [])
      .map(({ after }) => after.state)
      .join(" "),
  ).toBe("pending clarifying in_progress waiting in_progress waiting in_progress waiting done");
  expect(await listWaiting(team.id)).toEqual([]);
  const { load, record } = (await executorsOf(team, false))[0] ?? {};
  expect({ load, record }).toEqual({ load: 0, record: { kept: 1, total: 1 } });
});

test("an answer given twice counts once, be it to the questions, the dispatch or a decision", async () => {
  const { change, dispatch, report, open, states, view } = await prepare();
  await expect(change((idea) => answerQuestions(idea, { scope: ["别的"] }))).rejects.toThrow("already answered");
  await dispatch();
  await expect(dispatch()).rejects.toThrow("already dispatched");
  await report(0, { state: "blocked" }, "没有测试账号");
  const [{ id: decisionId } = refuseAccess()] = await open();
  const answer = () => change((idea) => decide(idea, { decisionId, option: 1, comment: "" }));
  const outcomes = await Promise.allSettled([answer(), answer()]);
  expect(outcomes.flatMap((one) => (one.status === "rejected" ? one.reason.phrase[0] : []))).toEqual([
    "林岚已经选了“交给孟舟”。",
  ]);
  expect(await states()).toEqual(["孟舟 in_progress", "唐悦 pending"]);
  expect((await view()).parts[0]?.decided).toEqual(["交给孟舟"]);
});

test("a blocked subtask waits for one decision while other work goes on, until its owner settles it", async () => {
  const { team, id, dispatch, report, states } = await prepare({ ...IN_ORDER, order: ["no"] });
  await dispatch();
  await report(0, { state: "blocked" });
  await report(0, {}, "没有测试账号");
  await Promise.all([advanceIdea(id), advanceIdea(id)]);
  expect(await states()).toEqual(["何川 waiting", "唐悦 in_progress"]);
  expect((await listWaiting(team.id)).map(({ title }) => title[0])).toEqual(["“后端接口”受阻：没有测试账号"]);
  await report(0, { state: "in_progress" });
  expect(await listWaiting(team.id)).toEqual([]);
});

test("an overdue subtask can be given more time, and a cancelled one puts those after it to a person", async () => {
  const { dispatch, report, choose, open, states, view } = await prepare();
  await dispatch();
  await report(0, { due: addDays(TODAY, -1) });
  await choose("再给");
  expect(((await view()).parts[0]?.task.due ?? "") > TODAY).toBe(true);
  await report(0, { due: addDays(TODAY, -1) });
  expect((await open()).map(({ dilemma }) => [dilemma.reason, dilemma.recommended])).toEqual([["overdue", 1]]);
  await choose("取消");
  expect(await states()).toEqual(["何川 cancelled", "唐悦 waiting"]);
  await choose("不等了");
  expect(await states()).toEqual(["何川 cancelled", "唐悦 in_progress"]);
});

test("a dependency cycle, or a PRD that changed since it was seen, dispatches nothing", async () => {
  const { team, change, dispatch, view } = await prepare();
  const { prdId, proposal } = await view();
  await saveChanges(prdId, [{ itemId: "subtasks-1", field: "after", value: "subtasks-2", base: 0 }], "林岚");
  const seen = { revision: proposal?.revision ?? 0, executors: {} };
  await expect(change((idea) => dispatchIdea(idea, seen))).rejects.toThrow("just changed");
  await expect(dispatch()).rejects.toThrow("后端接口 → 前端页面 → 后端接口");
  expect(await findTasks(team.id)).toHaveLength(1);
  expect((await db().document.findUniqueOrThrow({ where: { id: prdId } })).published).toBeNull();
});

test("dispatch is automatic only where the team says so, and then no match goes to a person", async () => {
  const { team, work, choose, states, view } = await prepare({ scope: ["后端接口\n写公告"] });
  const { prdId } = await view();
  await dispatchAutomatically(prdId);
  expect(await states()).toEqual([]);
  await savePolicy(team.id, { strategy: "leastLoaded", automatic: true });
  await dispatchAutomatically(prdId);
  await work();
  expect(await states()).toEqual(["何川 in_progress", " waiting"]);
  await choose("交给唐悦");
  expect(await states()).toEqual(["何川 in_progress", "唐悦 in_progress"]);
});

test("an agent that fails or meets a choice asks, and then hands in its document", async () => {
  useModel();
  const { dispatch, choose, open, states, view } = await prepare({});
  await dispatch();
  expect((await open()).map(({ dilemma }) => dilemma.reason)).toEqual(["choice"]);
  agentsFail = true;
  await choose("显示原因", "措辞要委婉");
  expect((await open()).map(({ dilemma }) => dilemma.reason)).toEqual(["failed"]);
  agentsFail = false;
  await choose("再试一次");
  expect(server.requests.at(-1)?.prompt).toContain("→ 显示原因（措辞要委婉）");
  expect(await states()).toEqual(["架构助手 done", "唐悦 in_progress"]);
  const deliverable = await db().document.findUniqueOrThrow({
    where: { id: (await view()).parts[0]?.deliverableId ?? "" },
  });
  expect(deliverable.published).not.toBeNull();
  expect(JSON.stringify(deliverable.draft)).toContain("已申请、审核中、已到账。");
});

test("cancelling an idea ends its work and its decisions, and erasing it leaves nothing", async () => {
  useModel();
  const { team, id, change, dispatch, work, states } = await prepare({});
  await dispatch();
  await change(({ move }) => move(id, { state: "cancelled" }));
  await work();
  expect([await states(), await listWaiting(team.id)]).toEqual([["架构助手 cancelled", "唐悦 cancelled"], []]);
  await expect(changeIdea({ teamId: "another", id }, eraseIdea)).rejects.toThrow("Not found");
  await change(eraseIdea);
  const where = { teamId: team.id };
  expect([await db().task.count({ where }), await db().document.count({ where })]).toEqual([0, 0]);
});
