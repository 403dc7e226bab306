import fc from "fast-check";
import { expect, test } from "vitest";
import { findDeadlines } from "@/lib/language/deadlines";
import { nameResolver } from "@/lib/language/names";
import { numbersIn } from "@/lib/language/numbers";
import { readRoster } from "../roster";
import { dateOfFile } from "../source-date";
import { looksLikeReport, readReports } from ".";

const read = (text, name = "周报.md") => readReports({ name, text })[0];
const piecesOf = ({ done, doing, problems, next, other }) => [
  ...[done, doing, problems, next].flat().flatMap(({ pieces }) => pieces),
  ...other,
];

test.each([
  ["第5周/林岚/周报.md", "林岚"],
  ["周屹/week5/周报.md", "周屹"],
  ["linlan/week5/周报.md", "linlan"],
  ["成员周报/2026-03-06-林岚-周报.md", "林岚"],
  ["平台组林岚工作周报（3月6日）.docx", "林岚"],
  ["周屹0306.txt", "周屹"],
  ["Weekly_Report_Ann_Lee_W10.md", "Ann Lee"],
  ["平台组周报.md", null],
  ["新建文本文档.txt", null],
])("the author of %s is %s", (name, author) => expect(read("本周工作\n- 导出", name).author).toBe(author));

test("the text's author beats the folder's", () => {
  expect(read("### 姓名\n林岚\n### 本周工作\n1. 导出", "周屹/周报.md").author).toBe("林岚");
});

test("sub-points are the detail of their item", () => {
  expect(read("## 本周\n- [ ] [P0] 支付重构，先做退款\n  - [x] 接口\n  - [ ] 联调").doing).toEqual([
    {
      title: "支付重构",
      detail: "先做退款；接口；联调（未完成）",
      priority: "P0",
      status: "in_progress",
      dueWords: "",
      pieces: [
        { line: 2, text: "- [ ] [P0] 支付重构，先做退款" },
        { line: 3, text: "- [x] 接口" },
        { line: 4, text: "- [ ] 联调" },
      ],
    },
  ]);
});

test("a heading's priority goes to the items under it, and to no others", () => {
  const { done } = read("## 本周完成\n### P0\n- 导出\n- 对账\n### 日常\n- 值班");
  expect(done.map(({ priority }) => priority)).toEqual(["P0", "P0", null]);
});

test("a table of figures and a mentor's remark are kept, but not as work", () => {
  const report = read("## 本周工作\n- 压测\n\n| 并发 | 耗时 |\n|---|---|\n| 50 | 2s |\n\n## 导师点评\n不错");
  expect(report.done.map(({ title }) => title)).toEqual(["压测"]);
  expect(report.other.map(({ line }) => line)).toEqual([4, 6, 9]);
});

test("prose is marked as a guess", () => {
  expect(read("本周把导出做完了。下周做压测。").structured).toBe(false);
  expect(read("本周：导出\n下周：压测").structured).toBe(true);
});

test.each([
  ["notes", "时间：3月2日\n地点：402\n本周进展：导出完成\n结论：先加幂等键\n下周计划：压测"],
  ["minutes", "# 周会\n参会人：林岚、周屹\n## 本周进展\n- 导出已完成\n## 下周计划\n- 压测"],
  ["English notes", "Ops sync\nDone:\n- Export\nNext steps:\n- Load test"],
  ["a chat", "林岚：本周导出做完了\n周屹：下周我压测\n林岚：好"],
  ["a report pasted in a chat", "林岚 2026/03/02 21:07\n本周完成：导出\n下周计划：压测\n\n周屹 2026/03/02 21:08\n收到"],
  ["a transcript", "林岚(00:00:04): 本周导出做完了。\n\n周屹(00:00:21): 下周我压测。"],
  ["speech", "好那我们开始吧这周导出做完了下周做压测"],
])("%s is no report", (_, text) => expect(looksLikeReport({ name: "a.txt", text })).toBe(false));

const MARKUP = ["", "- ", "  - ", "- [x] ", "1. ", "2、", "## ", "### ", "一、", "问题：", "下周计划：", "P0 "];
const HEADINGS = [
  "## 本周工作",
  "下周计划：",
  "【风险】",
  "## 导师点评",
  "姓名：林岚",
  "## 周屹",
  "",
  "| 任务 | 状态 |",
  "| 配置 | 耗时 |",
];

test("every item is kept, verbatim on its own line", () => {
  const item = fc.oneof(
    fc.constantFrom(...MARKUP).map((mark) => (id) => `${mark}改造网关${id}`),
    fc.constant((id) => `| 改造网关${id} | 完成 |`),
  );
  const line = fc.oneof(
    item,
    fc.constantFrom(...HEADINGS).map((heading) => () => heading),
  );
  const holds = fc.property(fc.array(line, { maxLength: 14, size: "max" }), (makers) => {
    const lines = makers.map((make, i) => make(`x${i}`));
    const pieces = readReports({ name: "周报.md", text: lines.join("\n") }).flatMap(piecesOf);
    expect(pieces.filter(({ line, text }) => !lines[line - 1].includes(text))).toEqual([]);
    expect(lines.filter((text, i) => text.includes("网关") && !pieces.some(({ line }) => line === i + 1))).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
}, 60_000);

test("long runs of any signs are read to the end", () => {
  const signs = fc.constantFrom(
    ...' \t\n|-*#[]()（【"\\,.:，。1一a周下',
    "P0",
    "完成",
    "本周",
    "姓名",
    "林岚",
    "by ",
    "<br>",
  );
  const { mentions } = nameResolver([{ name: "林岚", role: "", aliases: [] }]);
  const holds = fc.property(fc.string({ unit: signs, minLength: 1, maxLength: 4 }), (run) => {
    const text = `本周工作\n- 导出${run.repeat(2000)}\n\n下周计划\n- 林岚周五前压测 77 次`;
    expect(piecesOf(readReports({ name: "周报.md", text }).at(-1)).length).toBeGreaterThan(0);
    expect(readRoster({ name: "a.csv", text })).toBeNull();
    expect(findDeadlines(text, { saidOn: "2026-03-02", nextMeeting: null }).at(-1).words).toBe("周五前");
    expect([numbersIn(text).at(-1), mentions(text).at(-1).written]).toEqual([77, "林岚"]);
  });
  fc.assert(holds, { seed: 1, numRuns: 20 });
}, 60_000);

test("a deadline in a sheet's first row is not the report's date", () => {
  expect(dateOfFile({ name: "周报.csv", text: "任务,状态,截止\n对账,60%,2026-03-13" })).toBeNull();
});

test.each([
  ["周报/林岚-面谈.txt", "本周导出没完成。\n结论：再观察\n下周计划：\n- 再谈一次", false],
  ["林岚-周报反馈.txt", "交付太慢，下周要谈一谈。", false],
  ["林岚.txt", "本周导出没完成。\n结论：再观察\n下周计划：\n- 再谈一次", false],
  ["周报/林岚-03-10.txt", "结论\n网关改造（P0）：完成。\n\n计划\n压测。P1。03-20。", true],
  ["周报/林岚_周二例会.txt", "网关改造做完了。下周做压测。", true],
  ["周报/周二例会.txt", "网关改造做完了。下周做压测。", false],
  ["林岚周报.md", "|指标|上周|本周|\n|-|-|-|\n|命中率|91%|96%|", true],
  ["周报/林岚.md", "Q：本周呢？\nA：导出做完了。\nQ：下周呢？\nA：做压测。\nQ：还有吗？\nA：没了。", true],
])("whether %s is a report goes by its name and folder too", (name, text, isReport) =>
  expect(looksLikeReport({ name, text })).toBe(isReport),
);

test("a report in one paragraph has the sections of one in several", () => {
  const text = "本周工作：1、导出已上线；2、巡检。下周工作：1、压测；2、写手册。存在的问题：无。";
  const [{ done, next, problems }] = readReports({ name: "周报.txt", text });
  expect([done, next, problems].map((list) => list.map(({ title }) => title))).toEqual([
    ["导出", "巡检"],
    ["压测", "写手册"],
    [],
  ]);
});
