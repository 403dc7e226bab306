import { expect, onTestFinished, test } from "vitest";
import { contextWith } from "@/e2e/support/scripted";
import { applyEdits } from "@/lib/document/edits";
import { materialSource } from "../material";
import { standingOf } from "../state";
import { unsupportedIn } from "../support";
import { isOutOfScope } from "./scope";
import { briefLength, briefText } from "./text";
import { writeBrief } from "./write";

const period = { from: "2026-03-09", to: "2026-03-15" };

async function brief(notes, answer?, request = "") {
  const { context, requests, close } = await contextWith(answer);
  onTestFinished(close);
  const jottings = notes.map((text) => ({ origin: "note", day: "2026-03-11", text }));
  const draft = await writeBrief({ author: "林岚", language: "zh", period, jottings, request }, context);
  const lines = materialSource(jottings, "zh").text.split("\n");
  for (const {
    lines: [line],
    quote,
  } of draft.items.flatMap(({ evidence }) => evidence))
    expect(lines[line - 1]).toContain(quote);
  return { draft, requests, text: briefText(draft), ...standingOf(draft, null, false) };
}

const isCheck = ({ system }) => system.startsWith("Check");

test("with no model, it is the week's own actions in 80 to 120 characters", async () => {
  const { text, draft, state } = await brief([
    "今天把检索服务的索引迁移到新集群，平均延迟从 180ms 降到 95ms，下周继续压测。",
    "参加了周三的组会。继续努力！",
    "排查了夜间任务的重复写入，定位到重试没有幂等键。",
    "上周整理了标注规范。",
    "读了一篇重排序的论文，文中报告召回提升 6 个点。",
    "为计费模块补了 14 个单元测试，发现两处舍入错误，都已经记到缺陷列表里等待评审",
  ]);
  expect(text).toMatch(/^本周进展：\n1\. 把检索服务的索引迁移到新集群，平均延迟从 180ms 降到 95ms。\n2\. /);
  expect(text).not.toMatch(/下周|组会|努力|标注规范/);
  expect(briefLength(draft)).toBeGreaterThanOrEqual(80);
  expect(briefLength(draft)).toBeLessThanOrEqual(120);
  expect(state).toBe("ready");
});

test("little material gives a short brief that says so, and none gives a question and no call", async () => {
  expect(await brief(["修了登录超时"])).toMatchObject({ state: "partial", text: "本周进展：\n1. 修了登录超时。" });
  expect((await brief(["多模态对齐"])).says[0][0]).toBe("关于“多模态对齐”，本周具体做了什么、发现了什么？");
  const none = await brief(["下周做压测"], () => ({}));
  expect(none).toMatchObject({ state: "needsInput", requests: [], draft: { items: [] } });
});

test.each([
  ["完成了索引迁移", "索引迁移做了一半", ["unfinished"]],
  ["完成了索引迁移", "索引迁移还没完成", ["unfinished"]],
  ["完成了索引迁移", "索引迁移完成 60%", ["unfinished"]],
  ["完成了索引迁移", "索引迁移跑完了", []],
  ["索引迁移尚未完成", "索引迁移做了一半", []],
  ["验证了蒸馏方案有效", "试了蒸馏方案", ["unproven"]],
  ["调整学习率，取得提升", "调了学习率，没有提升", ["unproven"]],
  ["召回率提升至 71%", "召回率从 64% 到 71%", []],
  ["延迟降到 80ms", "延迟降到八十毫秒", []],
  ["延迟降到 70ms", "延迟降到八十毫秒", ["number"]],
  ["准确率达到 95%", "读了一篇论文，准确率 95%，我复现只有 88%", ["paper"]],
  ["复现得到 88%", "读了一篇论文，准确率 95%，我复现只有 88%", []],
  ["论文报告 95%，复现得到 88%", "读了一篇论文，准确率 95%，我复现只有 88%", []],
])("“%s” from “%s” has the faults %j", (sentence, text, faults) => {
  expect(unsupportedIn(sentence, [{ day: "2026-03-11", text, field: "work", evidence: [] }])).toEqual(faults);
});

test("plans, agendas, slogans and remarks on missing data are out of scope", () => {
  const out = ["修了告警，下周继续", "参加组会讨论研究方向", "各项工作稳步推进", "训练了模型，未提供具体指标"];
  expect([...out, "优化了慢查询的执行计划", "将索引迁到新集群"].filter(isOutOfScope)).toEqual(out);
});

test("an unsupported claim is sent back once, then kept out of the text until a person confirms it", async () => {
  const sentences = [
    { text: "排查重复写入，定位到重试缺少幂等键", from: [1] },
    { text: "完成蒸馏实验，准确率提升 5%", from: [2] },
    { text: "主导了架构评审", from: [1] },
    { text: "整理了文档", from: [9] },
  ];
  const { draft, text, state, requests } = await brief(
    ["排查了重复写入，定位到重试没有幂等键", "蒸馏实验跑了一半"],
    (request) => (isCheck(request) ? { wrong: [{ id: 3, why: "unsupported" }] } : { sentences }),
    "写简报， 别太长",
  );
  expect(requests.map(isCheck)).toEqual([false, true, false, true]);
  expect(requests[0].prompt).toContain("Request: 写简报， 别太长\n");
  expect(requests[2].prompt).toContain("[A figure is not in the records]");
  expect(draft.items.map(({ flags }) => flags.length)).toEqual([0, 3, 1, 1]);
  expect({ state, text }).toEqual({
    state: "needsReview",
    text: "本周进展：\n1. 排查重复写入，定位到重试缺少幂等键。",
  });
  expect(briefText(applyEdits(draft, [{ itemId: draft.items[2].id, field: "reviewed", value: "1" }]))).toContain(
    "2. 主导",
  );
});

test("no call sees more than 30 records, and one search takes three keywords", async () => {
  const early = ["压测了网关", "迁移了日志", "修了告警", "升级了证书"];
  const later = Array.from({ length: 70 }, (_, n) => `处理了工单 ${100 + n}`);
  const { requests } = await brief([...early, ...later], (request) => {
    if (request.system.includes('"search"')) return { use: [30], search: ["网关", "日志", "告警", "证书"] };
    return isCheck(request) ? {} : { sentences: [{ text: "压测了网关", from: [1] }] };
  });
  expect(requests.filter(({ system }) => system.includes('"search"'))).toHaveLength(1);
  for (const { prompt } of requests) expect(prompt.match(/^\d+ 03-11/gm)).toHaveLength(30);
  expect(early.filter((text) => requests[1].prompt.includes(text))).toEqual(early.slice(0, 3));
});
