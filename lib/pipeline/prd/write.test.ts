import { afterEach, describe, expect, test } from "vitest";
import { type ModelRequest, type Reply, reply, startModelServer } from "@/e2e/support/model-server";
import { lineOf, secretaryAnswer } from "@/e2e/support/secretary";
import { itemsIn } from "@/lib/document/derive";
import { type Draft, emptyDraft } from "@/lib/document/draft";
import { applyEdits } from "@/lib/document/edits";
import { toMarkdown } from "@/lib/document/export/markdown";
import { inherit } from "@/lib/document/inherit";
import { subtasksOf } from "@/lib/document/subtasks";
import { connect } from "@/lib/model/connect";
import { writeAcceptance } from "./acceptance";
import { clarify, readAnswers } from "./clarify";
import { type Brief, writtenSource } from "./material";
import { writePrd } from "./write";

const IDEA = "让用户自己查退款进度";
const signal = new AbortController().signal;
const talk = ["客服天天接电话", "订单页加时间线，短信先不做", "周三开会", "下周五前上线"];
const brief: Brief = {
  ...{ title: IDEA, language: "zh", day: "2026-05-07", due: null, members: ["唐悦"], skills: ["前端", "后端"] },
  sources: [
    writtenSource(
      "会议",
      "2026-05-07",
      talk.map((text) => ({ speaker: "方敏", text })),
    ),
    writtenSource("想法", null, [{ speaker: "提出人", text: IDEA }]),
  ],
};
const empty = { draft: emptyDraft("prd", "zh", IDEA), edits: [] };
const input = { brief, interview: { idea: IDEA, questions: [], answers: {} }, current: empty };

let server: Awaited<ReturnType<typeof startModelServer>> | undefined;
afterEach(() => server?.close());

async function scripted(answer: (request: ModelRequest) => Reply | undefined = () => undefined) {
  server = await startModelServer((request) => answer(request) ?? secretaryAnswer(request) ?? {});
  const shown: Draft[] = [];
  return { model: connect(server.settings), signal, shown, show: (draft: Draft) => void shown.push(draft) };
}

const noModel = { model: null, signal, show: () => {} };
const textsIn = (draft: Draft, chapter: string) =>
  itemsIn(draft, chapter).map(({ fields }) => fields.text ?? fields.title);

describe("clarifying", () => {
  test("a topic is skipped only when real lines answer it", async () => {
    const { model } = await scripted(() => ({
      settled: [
        { topic: "urgency", text: "下周五前上线", lines: [3, 4] },
        { topic: "criteria", text: "能看到就行", lines: [99] },
      ],
      questions: [{ topic: "scope", kind: "single", text: "哪些订单？", options: ["全部"] }],
    }));
    const { settled, questions, due } = await clarify(brief, model, signal);
    expect(settled.map(({ topic }) => topic)).toEqual(["urgency"]);
    expect(questions.map(({ topic, kind }) => `${topic} ${kind}`)).toEqual([
      "scope open",
      "criteria open",
      "dependencies open",
    ]);
    expect(due).toBe("2026-05-15");
    expect((await clarify({ ...brief, day: "2026-06-01" }, model, signal)).due).toBeNull();
  });

  test("a failing model gives way to the standard questions, of all five kinds", async () => {
    const { model } = await scripted(() => reply({ status: 401 }));
    const { questions, fault } = await clarify(brief, model, signal);
    expect(fault).toBeDefined();
    expect(new Set(questions.map(({ kind }) => kind)).size).toBe(5);
  });

  test("an answer of the wrong kind is refused by its question", async () => {
    const asked = await clarify(brief, null, signal);
    expect(() => readAnswers(asked, { days: ["-3"] }, brief)).toThrow("几个工作日");
  });
});

describe("the PRD", () => {
  test("with no model it is filled from the answers, and cites them", async () => {
    const asked = await clarify(brief, null, signal);
    const given = {
      ...{ scope: ["1. 后端提供状态接口\r\n\n2、订单页显示时间线"], skills: ["前端"], order: ["yes"], days: ["1.5"] },
      ...{ criteria: ["3.5 秒内显示"], urgency: ["本周五前"] },
    };
    const { answers, remarks, due } = readAnswers(asked, given, brief);
    const sources = [...brief.sources, writtenSource("问答", null, remarks)];
    const interview = { idea: IDEA, questions: asked.questions, answers };
    const prd = await writePrd({ brief: { ...brief, due, sources }, interview, current: empty }, noModel);
    expect(subtasksOf(prd).map(({ title, skills, after, days }) => [title, skills, after, days])).toEqual([
      ["后端提供状态接口", ["后端"], [], 2],
      ["订单页显示时间线", ["前端"], ["subtasks-1"], 2],
    ]);
    expect(textsIn(prd, "criteria")).toEqual(["3.5 秒内显示"]);
    expect(textsIn(prd, "questions")).toContain("谁会用它，用来做什么？");
    expect(toMarkdown(prd)).toMatch(/最少需要 4 个工作日.+期望 2026-05-08 前完成，从 2026-05-07 算起有 1 个工作日/s);
    const [quote] = itemsIn(prd, "requirements")[1]?.evidence ?? [];
    expect(sources[2]?.text.split("\n")[(quote?.lines[0] ?? 0) - 1]).toBe("2、订单页显示时间线");
  });

  test("three agents write it in turn, streamed, each reading the one before", async () => {
    const context = await scripted();
    const prd = await writePrd(input, context);
    expect(server?.requests.map(({ prompt }) => [/退款时间线/.test(prompt), /设计退款状态/.test(prompt)])).toEqual([
      [false, false],
      [true, false],
      [false, true],
    ]);
    expect(context.shown.some(({ items }) => items.some(({ provisional }) => provisional))).toBe(true);
    expect(prd.items.filter(({ provisional, flags }) => provisional || flags.length > 0)).toEqual([]);
    expect(itemsIn(prd, "requirements")[0]?.evidence[0]?.quote).toBe(talk[1]);
    expect(toMarkdown(prd)).toMatch(/\| 2\\?\. 开发时间线页面 \| 可用的订单页 \| 前端 \| 待定 \| 1 \| 3 \|/);
  });

  test("a requirement that nobody stated, or a figure that nobody gave, is marked", async () => {
    const requirements = [{ title: "导出报表" }, { title: "时间线", text: "300 毫秒内显示", lines: [2] }];
    const context = await scripted(({ system }) =>
      system.includes("analyst") ? { background: { text: "" }, requirements } : undefined,
    );
    const reasons = itemsIn(await writePrd(input, context), "requirements").map(({ flags }) => flags[0]?.reason[0]);
    expect(reasons).toEqual(["没有找到对应的原文", "引用的原文里找不到“300”"]);
  });

  test("when an agent fails, what was written before it stands", async () => {
    const context = await scripted(({ system }) => (system.includes("assessor") ? reply({ status: 401 }) : undefined));
    const { chapters } = await writePrd(input, context);
    expect([chapters.criteria, chapters.subtasks, chapters.schedule].map((one) => one?.state)).toEqual([
      "done",
      "failed",
      "failed",
    ]);
  });

  test("one section is written again by one call, and the rest stays", async () => {
    const context = await scripted();
    const draft = await writePrd(input, context);
    const rewrite = { scope: { chapters: ["criteria"] }, instruction: "加上手机端" };
    const next = await writePrd({ ...input, current: { draft, edits: [] }, rewrite }, context);
    expect(server?.requests.slice(3).map(({ prompt }) => prompt.split("\n").at(-1))).toEqual([
      "Revise criteria: 加上手机端",
    ]);
    expect(textsIn(next, "criteria")).toEqual(["手机上也能看到退款时间线。"]);
    const others = ({ items }: Draft) => items.filter(({ chapter }) => chapter !== "criteria");
    expect(others(next)).toEqual(others(draft));
  });

  test("dependencies and edits survive when subtasks come back in other places", async () => {
    const subtasks = [
      { title: "梳理渠道" },
      { title: "设计退款状态", after: [2, 3] },
      { title: "开发时间线页面", after: [2] },
    ];
    const context = await scripted(({ system, prompt }) =>
      system.includes("assessor") && prompt.includes("Revise") ? { subtasks } : undefined,
    );
    const draft = await writePrd(input, context);
    const edits = [{ itemId: "subtasks-2", field: "days", value: "8" } as const];
    const rewrite = { scope: { chapters: ["subtasks"] }, instruction: "" };
    const next = await writePrd({ ...input, current: { draft, edits }, rewrite }, context);
    const [, design, page] = subtasksOf(applyEdits(inherit(draft, next, edits), edits));
    expect([design?.after, page?.after, page?.days]).toEqual([[], [design?.id], 8]);
  });
});

describe("acceptance", () => {
  const criteria = ["订单页显示时间线", "到账后发站内信", "支持导出"].map((text, at) => ({
    ...({ id: `${at}`, kind: "entry", chapter: "criteria", fields: { text } } as const),
    ...{ evidence: [], flags: [] },
  }));
  const results = [
    { title: "页面", owner: "唐悦", cancelled: false, notes: ["订单页时间线已上线", "站内信没做"], delivered: [] },
  ];
  const report = { prd: { ...empty.draft, items: criteria }, results, source: "结果", title: "验收" };

  test("a verdict counts only with evidence", async () => {
    const context = await scripted(({ prompt }) => ({
      criteria: [
        { id: 1, verdict: "met", why: "已上线。", lines: [lineOf(prompt, "已上线")] },
        { id: 2, verdict: "unmet", why: "没做。", lines: [lineOf(prompt, "没做")] },
        { id: 3, verdict: "met", why: "应该可以。" },
      ],
    }));
    const { draft, ...outcome } = await writeAcceptance(report, context);
    expect(outcome).toEqual({
      summary: "3 条验收标准：1 条已满足，1 条未满足，1 条待人工核对。",
      wanting: ["页面"],
      allMet: false,
    });
    expect(itemsIn(draft, "criteria").map(({ evidence }) => evidence[0]?.quote)).toEqual([
      ...(results[0]?.notes ?? []),
      undefined,
    ]);
  });

  test("a gap is put down to the subtask named for it, not to the one that reported it", async () => {
    const context = await scripted(({ prompt }) => ({
      criteria: [{ id: 2, verdict: "unmet", why: "没做。", lines: [lineOf(prompt, "没做")] }],
    }));
    const silent = { title: "发站内信", owner: "何川", cancelled: false, notes: [], delivered: [] };
    expect((await writeAcceptance({ ...report, results: [...results, silent] }, context)).wanting).toEqual([
      "发站内信",
    ]);
  });

  test("with no model it finds the words and leaves the verdict to a person", async () => {
    const { draft, allMet } = await writeAcceptance(report, noModel);
    expect([allMet, textsIn(draft, "criteria")[0]]).toEqual([false, "待人工核对。“订单页时间线已上线”（见：页面）"]);
  });
});
