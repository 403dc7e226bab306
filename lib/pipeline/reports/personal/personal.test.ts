import { expect, onTestFinished, test } from "vitest";
import { contextWith } from "@/e2e/support/scripted";
import { applyEdits } from "@/lib/document/edits";
import { linesOf } from "../fields";
import { standingOf } from "../state";
import { instruct } from "./instruct";
import { prefilled, writePersonal } from "./write";

const day = "2026-03-11";
const materialOf = (...jottings) => ({
  ...{ author: "林岚", language: "zh", period: { from: "2026-03-11", to: "2026-03-17" }, request: "" },
  jottings: jottings.map((one) =>
    typeof one === "string" ? { origin: "note", day, text: one } : { origin: "task", day, ...one },
  ),
});

async function using(answer?) {
  const { context, close } = await contextWith(answer);
  onTestFinished(close);
  return context;
}

const REPORT = prefilled(
  materialOf("修了导出超时。对账脚本写了一半，下周做压测。", "读了 Raft 论文。测试机显存不够。需要运维协助开通权限。"),
);

test("notes fill the six fields, and a required one that is empty is asked about", () => {
  expect(REPORT.items[0].fields.text).toBe("林岚");
  expect(linesOf(REPORT)).toEqual({
    work: ["修了导出超时", "对账脚本写了一半"],
    plan: ["下周做压测"],
    reading: ["读了 Raft 论文"],
    problems: ["测试机显存不够"],
    support: ["需要运维协助开通权限"],
  });
  expect(standingOf(REPORT, null, false).state).toBe("ready");
  expect(standingOf(prefilled(materialOf("修了导出超时")), null, false)).toMatchObject({
    state: "needsInput",
    says: [["下周计划做什么？“下周计划”还空着。", expect.any(String)]],
  });
});

test("a note with headings keeps its own fields", () => {
  const lines = linesOf(
    prefilled(materialOf("本周工作：\n1. 导出 2. 对账\n【下周计划】\n- 压测\n问题：无\n需要的支持：一台测试机")),
  );
  expect(lines).toEqual({ work: ["导出", "对账"], plan: ["压测"], reading: [], problems: [], support: ["一台测试机"] });
});

test("headings in one line, and a day that is still to come, are told apart", () => {
  const lines = linesOf(
    prefilled(materialOf("本周工作：修了导出；下周计划：压测。问题：显卡", "周一 调参。周五交初稿。3月20日上线灰度")),
  );
  expect(lines).toMatchObject({
    work: ["修了导出"],
    plan: ["压测", "周五交初稿", "3月20日上线灰度"],
    problems: ["显卡"],
  });
});

test("the model merges a note into its task, loses no task, and its inventions are flagged", async () => {
  const material = materialOf(
    { field: "work", text: "[P0] 导出超时（未完成）", silent: true },
    { field: "plan", text: "[P0] 导出超时" },
    { field: "plan", text: "对账脚本" },
    "导出超时修好了，已上线",
    "试了一下缓存",
  );
  const entries = [
    { field: "work", text: "导出超时已修复并上线", from: [1, 2, 4] },
    { field: "work", text: "缓存命中率提升 30%", from: [5] },
    { field: "work", text: "重构了网关", from: [] },
  ];
  const draft = await writePersonal(material, await using(() => ({ entries })));
  expect(linesOf(draft)).toMatchObject({
    work: ["[P0] 导出超时已修复并上线", "缓存命中率提升 30%"],
    plan: ["对账脚本"],
  });
  expect(draft.items.filter(({ flags }) => flags.length).map(({ fields }) => fields.text)).toEqual([
    "缓存命中率提升 30%",
  ]);
});

async function after(instruction, answer?) {
  const { asked = [], question } = await instruct(REPORT, instruction, await using(answer));
  const [before, now] = [linesOf(REPORT), linesOf(applyEdits(REPORT, asked))];
  return (
    question?.[0] ??
    Object.fromEntries(Object.entries(now).filter(([field, lines]) => String(lines) !== String(before[field])))
  );
}

test.each([
  ["下周计划加上：排查网关的问题，周五前；写文档", { plan: ["下周做压测", "排查网关的问题，周五前", "写文档"] }],
  ["把个人周报的下周工作计划改成迁移 ES", { plan: ["迁移 ES"] }],
  ["本周工作删掉第 2 条，问题清空", { work: ["修了导出超时"], problems: [] }],
  ["本周工作里把一半改成八成，下周计划不要动", { work: ["修了导出超时", "对账脚本写了八成"] }],
  [
    "写个人周报：问题：磁盘满了；下周计划：扩容",
    { plan: ["下周做压测", "扩容"], problems: ["测试机显存不够", "磁盘满了"] },
  ],
  ["个人周报下周计划加上扩容，小组的先不用", { plan: ["下周做压测", "扩容"] }],
  ["plan add Load test", { plan: ["下周做压测", "Load test"] }],
  ["改一下", expect.stringContaining("要改哪一栏")],
  ["本周工作写得正式一点", expect.stringContaining("具体怎么改")],
  ["本周工作删掉迁移", expect.stringContaining("具体怎么改")],
])("with no model, “%s” changes %j", async (instruction, changed) => {
  expect(await after(instruction)).toEqual(changed);
});

test("whatever the model answers, only the named fields change, and no figure is invented", async () => {
  const greedy = () => ({ work: ["修复导出超时"], plan: ["压测"], problems: [] });
  expect(await after("下周计划写简洁点，本周工作别动", greedy)).toEqual({ plan: ["压测"] });
  expect(await after("显存那条不要了", greedy)).toEqual({ problems: [] });
  expect(await after("下周计划写具体点", () => ({ plan: ["压测到 5000 QPS"] }))).toContain("5000");
});
