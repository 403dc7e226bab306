import readExcelFile from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { contentOf, item, weeklyMinutes } from "@/e2e/support/content";
import { docxText } from "@/lib/sources/containers/docx";
import { fileNameOf } from "./file-name";
import { toHtml } from "./html";
import { toJson } from "./json";
import { toMarkdown } from "./markdown";
import { toTaskSheet } from "./sheet";
import { toWord } from "./word";

const WEEKLY = `# 工程类会议纪要（2026-03-03 第7次周会）

## 一、会议信息

- 会议时间：2026-03-03
- 参会人员：林岚、周屹
- 记录整理人：周屹

## 二、工作内容

### 1. 重点项目进展情况汇总

| 项目名称 | 负责人 | 截止时间 | 项目进展情况 |
|---------|--------|---------|-----------|
| 导出服务 | 林岚 | 2026-03-02 | 已完成，已带上 trace_id；会上：还差联调 |
| 告警收敛 | 待定 | 待定 | 未完成（周报未提及） |

### 2. 重点项目问题及解决方案

上周 2 个问题，已解决 1 个

#### 问题1: 大文件超时

**问题描述**: 超过 2 GB 即失败。

**解决方案**:
1. 分片上传
2. 失败重试

**责任人**: 林岚、周屹

**截止时间**: 2026-03-09

### 3. 下周工作安排

| 项目名称 | 负责人 | 下周会前目标 | 优先级 | 截止时间 |
|---------|--------|-----------|--------|---------|
| 🔴 分片上传 | 林岚、周屹 | 5 GB 可传 | P0 | 2026-03-09 |
| 压测 | 周屹 |  | P1（建议） | 待定 |
| 更新手册 | 待定 |  | 待定 | 节前 |

### 4. 组内成员工作进展

#### 林岚

**上周完成**:
- ✅ 导出服务

**进行中**:
- 迁移（受阻）

**收到的反馈/学习建议**:
- 表扬：交付及时

**下周任务**:
- [ ] 🔴 P0|分片上传

#### 周屹

**下周任务**:
- [ ] 🔴 P0|分片上传
- [ ] P1（建议）|压测

## 三、会议总结

**核心议题**: 上传、告警

**关键决策**:
1. 不换存储

**下周工作重点**:
1. 分片上传（林岚、周屹，2026-03-09）

## 附记

下周改到周三。
`;

const TYPED = "## x\na|b <script>alert(1)</script>";
const typed = contentOf([item("task", "tasks", { title: TYPED }), item("paragraph", "tasks", { text: TYPED })]);

describe("Markdown", () => {
  it("follows the weekly format", () => {
    expect(toMarkdown(weeklyMinutes)).toBe(WEEKLY);
  });

  it("leaves out chapters with nothing to say", () => {
    expect(toMarkdown(contentOf([item("decision", "decisions", { text: "不换存储" })], { members: ["林岚"] }))).toBe(
      "# 工程类会议纪要\n\n## 三、会议总结\n\n**关键决策**:\n1. 不换存储\n",
    );
  });

  it("has no Chinese of its own in English", () => {
    const english = (fields) => Object.entries(fields).map(([name, text]) => [name, text.replace(/[^\0-~]+/g, "x")]);
    const items = weeklyMinutes.items.map((one) => ({ ...one, fields: Object.fromEntries(english(one.fields)) }));
    const markdown = toMarkdown(contentOf(items, { language: "en" }));
    expect(markdown).toContain("# Engineering minutes (2026-03-03, weekly meeting 7)");
    expect(markdown).not.toMatch(/[\p{Script=Han}，：（、]/u);
  });

  it("writes entries and paragraphs of any chapter in their order", () => {
    const items = [
      item("paragraph", "summary", { text: "总体顺利。" }),
      item("entry", "summary", { member: "林岚", text: "甲" }),
      item("entry", "summary", { member: "周屹", text: "乙" }),
      item("entry", "summary", { member: "林岚", text: "丙" }),
      item("paragraph", "summary", { text: "完。" }),
    ];
    expect(toMarkdown(contentOf(items, { template: "discussion", title: "评审" }))).toBe(
      "# 评审\n\n## 摘要\n\n总体顺利。\n\n**林岚**:\n- 甲\n- 丙\n\n**周屹**:\n- 乙\n\n完。\n",
    );
  });

  it("keeps typed marks as text", () => {
    const markdown = toMarkdown(typed);
    expect(markdown).toContain("| ## x<br>a\\|b \\<script\\>alert(1)\\</script\\> | 待定 |");
    expect(markdown).toContain("\n\\## x<br>a|b \\<script\\>");
  });
});

it("rich text keeps typed marks as text, and needs no style sheet", () => {
  expect(toHtml(typed)).toContain(">## x<br>a|b &lt;script&gt;alert(1)&lt;/script&gt;</td>");
  expect(toHtml(typed)).not.toMatch(/<script|<style|class=/);
});

it("Word has real headings, lists and tables, and survives control characters", async () => {
  const text = await docxText(await toWord(weeklyMinutes));
  expect(text).toContain("#### 问题1: 大文件超时\n问题描述：超过 2 GB 即失败。\n解决方案：\n1. 分片上传\n2. 失败重试");
  expect(text).toContain("| 分片上传 | 林岚、周屹 | 5 GB 可传 | P0 | 2026-03-09 |");
  expect(await docxText(await toWord(contentOf([], { title: "a\u0008b" })))).toBe("# ab");
});

it("the task sheet keeps a formula as text, and a deadline as a date", async () => {
  const tasks = contentOf([
    item("task", "tasks", { title: "=1+1", owners: "@林岚", dueWords: "节前" }),
    item("task", "tasks", { title: "压测", goal: "007", priority: "P0", due: "2026-03-09" }),
  ]);
  const [{ data }] = await readExcelFile(Buffer.from(await toTaskSheet(tasks)));
  expect(data).toEqual([
    ["项目名称", "负责人", "下周会前目标", "优先级", "截止时间"],
    ["压测", null, "007", "P0", new Date("2026-03-09")],
    ["=1+1", "@林岚", null, null, "节前"],
  ]);
});

describe("JSON", () => {
  it("has every key even when empty", () => {
    expect(toJson(contentOf([]))).toEqual({
      meeting: { date: null, number: null, attendees: [], recorder: "" },
      ...{ p0: [], problems: [], tasks: [], members: [], feedback: [], decisions: [], topics: [] },
    });
  });

  it("joins and sorts as the page does", () => {
    const json = toJson(weeklyMinutes);
    expect(json.p0.map(({ title, status }) => `${title} ${status}`)).toEqual(["导出服务 done", "告警收敛 not_done"]);
    expect(json.problems[0]).toMatchObject({ owners: ["林岚", "周屹"], due: "2026-03-09" });
    expect(json.tasks.map(({ priority }) => priority)).toEqual(["P0", "P1", null]);
    expect(json.tasks[0].evidence).toEqual([{ source: "转写.txt", lines: [3, 3], quote: "分片上传你俩来" }]);
    expect(json.members[0]).toEqual({ name: "林岚", done: ["导出服务"], doing: ["迁移"] });
    expect(json.feedback).toEqual([{ member: "林岚", kind: "praise", text: "交付及时", evidence: [] }]);
    expect(json.topics).toEqual(["上传", "告警"]);
  });
});

it.each([
  [weeklyMinutes, "工程类会议纪要_2026-03-03_第7次周会.md"],
  [{ ...weeklyMinutes, language: "en" }, "Engineering-minutes_2026-03-03_weekly-meeting-7.md"],
  [contentOf([item("facts", "facts", { date: "2026-03-03" })], { template: "discussion" }), "会议纪要_2026-03-03.md"],
  [contentOf([], { title: '../a/b: "c"\r\n' }), "a-b-c.md"],
  [contentOf([], { title: "CON" }), "_CON.md"],
  [contentOf([], { title: "长".repeat(300) }), `${"长".repeat(48)}.md`],
])("names a file safely: %#", (content, name) => {
  expect(fileNameOf(content, "md")).toBe(name);
});
