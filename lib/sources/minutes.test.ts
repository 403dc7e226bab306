import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentOf, item, weeklyMinutes } from "@/e2e/support/content";
import { toMarkdown } from "@/lib/document/export/markdown";
import { toWord } from "@/lib/document/export/word";
import { textOf } from "./containers";
import { readMinutes } from "./minutes";

const FORMATS = {
  Markdown: async (content) => ({ name: "a.md", text: toMarkdown(content) }),
  Word: async (content) => ({ name: "a.docx", text: await textOf({ name: "a.docx", bytes: await toWord(content) }) }),
};

describe.each(Object.keys(FORMATS))("our own %s", (format) => {
  const MARKS = "## x,a|b,<script>,**,`,\\,\\|,_,~~,[a](b),&amp;,- ,1. ,#,---,<b>,：,任务安排,迁移,v2".split(",");
  const line = fc
    .array(fc.constantFrom(...MARKS, " ", format === "Markdown" ? "<br>" : "字"), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join("").trim())
    .filter(Boolean);
  const text = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n"));
  const people = ["林岚", "Leo Park", "Ott, Renée"];
  const owners = fc.subarray(people);
  const task = fc.record({
    title: text,
    goal: fc.oneof(text, fc.constant("")),
    owners,
    priority: fc.constantFrom("P0", "P1", "P2", null),
    due: fc.constantFrom("2026-03-09", null),
  });
  const problem = fc.record({ title: line, description: text, owners });
  const document = fc.record({
    language: fc.constantFrom("zh", "en"),
    template: fc.constantFrom("weekly", "discussion"),
    tasks: fc.array(task, { maxLength: 4 }),
    problems: fc.array(problem, { maxLength: 3 }),
    aside: text,
  });
  const fields = (one) => ({ ...one, owners: one.owners.join("\n"), priority: one.priority ?? "", due: one.due ?? "" });

  it("reads back with no loss", async () => {
    const readsBack = fc.asyncProperty(document, async ({ tasks, problems, aside, ...rest }) => {
      const items = [
        item("facts", "facts", { date: "2026-03-03", number: "7", attendees: people.join("\n"), recorder: "林岚" }),
        item("progress", "progress", { title: aside, owners: "林岚", priority: "P0" }),
        item("decision", "decisions", { text: aside }),
        ...tasks.map((one) => item("task", "tasks", fields(one))),
        ...problems.map((one) => item("problem", "problems", fields(one))),
      ];
      expect(readMinutes(await FORMATS[format](contentOf(items, { ...rest, members: people })))).toMatchObject({
        ...{ date: "2026-03-03", number: 7, attendees: people, recorder: "林岚", problems },
        tasks: tasks.toSorted((a, b) => (a.priority ?? "Q").localeCompare(b.priority ?? "Q")),
      });
    });
    await fc.assert(readsBack, { seed: 17, numRuns: format === "Word" ? 15 : 200 });
  });

  it("keeps a suggested priority and a deadline in words, and cites the lines", async () => {
    const file = await FORMATS[format](weeklyMinutes);
    const { tasks, problems } = readMinutes(file);
    expect(tasks.slice(1)).toMatchObject([{ priority: "P1" }, { title: "更新手册", due: null, dueWords: "节前" }]);
    const lines = file.text.split("\n");
    for (const piece of [...tasks, ...problems].flatMap(({ pieces }) => pieces)) {
      expect(lines[piece.line - 1]).toContain(piece.text);
    }
  });
});

describe("minutes that people edited", () => {
  const HEAD = "# 第十二次周会纪要\n**会议时间**：2026年9月3日 19：00\n**参会人员：** 林岚 周屹\n\n";
  const brief = ({ title, owners, priority, due }) => [title, owners.join("+"), priority, due];
  const tasksIn = (body) => readMinutes({ name: "a.md", text: HEAD + body }).tasks.map(brief);
  const EXPECTED = [
    ["导出服务", "林岚+周屹", "P0", "2026-09-10"],
    ["压测", "周屹", "P1", "2026-09-08"],
  ];

  it("give their facts", () => {
    expect(readMinutes({ name: "a.md", text: `${HEAD}## 下周工作安排\n- 压测` })).toMatchObject({
      date: "2026-09-03",
      number: 12,
      attendees: ["林岚", "周屹"],
    });
  });

  it.each([
    [
      "other columns, bold cells and a struck-out row",
      `**三、下周工作安排**
| 序号 | **截止日期** | 优先级 | 责任人 | 任务 |
|:-:|---|---|---|---|
| 1 | 9.10 | **P0** | **林岚**/周屹 | **导出服务** |
| 2 | 9月8日前 | p1 | @周屹 | 压测 |
| 3 | 9.9 | P0 | 林岚 | ~~不做了~~ |
| | | | | |`,
    ],
    [
      "priorities in the titles",
      "## 下周计划\n事项 | 负责人 | DDL\n---|---|---\n🔴 导出服务 | 林岚，周屹 | 2026/9/10\n【P1】压测 | 周屹 | 下周二",
    ],
    [
      "a check list",
      "## 下周工作安排\n- [ ] 🔴 P0|导出服务 @林岚 @周屹 9月10日\n- [x] 做完的事\n- [ ] P1 压测（周屹，9月8日）",
    ],
    [
      "a numbered list",
      "3. 下周工作安排\n1. 林岚、周屹：导出服务（P0），截止 9.10\n2. [P1] 压测，负责人：周屹，9月8日前",
    ],
    [
      "only the members' check lists",
      `### 4. 组内成员工作进展
#### 林岚
**上周完成**:
- 别的事
**下周任务**:
- [ ] 🔴 P0|导出服务（9月10日）
#### 周屹
**下周任务**:
- [ ] 🔴 P0|导出服务
- [ ] P1|压测（9月8日）`,
    ],
  ])("give their tasks from %s", (_, body) => {
    expect(tasksIn(body)).toEqual(EXPECTED);
  });

  it.each([
    "| 负责人 | 问题 | 描述 |\n|---|---|---|\n| 林岚 | 超时 | 大文件会失败 |",
    "### 超时\n大文件会失败\n- 责任人：林岚\n## 附记\n别的话",
    "**问题一：超时**\n- 描述：大文件会失败\n- 负责人：林岚",
  ])("give their problems from %j", (body) => {
    const text = `${HEAD}## 重点项目进展\n## 问题及解决方案\n${body}`;
    expect(readMinutes({ name: "a.md", text }).problems).toMatchObject([
      { title: "超时", description: "大文件会失败", owners: ["林岚"] },
    ]);
  });
});

describe("what is not past minutes", () => {
  it.each([
    ["评审会议纪要.md", "# 评审会议纪要\n参会人：林岚、周屹\n## 讨论\n先做导出。\n## 待办\n- [ ] 林岚：写方案"],
    ["周报.md", "# 林岚周报\n整理了会议纪要。\n## 下周工作安排\n| 任务 | 优先级 |\n|---|---|\n| 压测 | P0 |"],
    ["转写.txt", "林岚 00:01\n看一下上周的会议纪要。\n周屹 00:05\n下周工作安排"],
  ])("%s", (name, text) => {
    expect(readMinutes({ name, text })).toBeNull();
  });

  it("is every sample but last week's minutes", async () => {
    const names = readdirSync("samples", { recursive: true }).filter((name) => /^(inputs|weeks).*\.\w+$/.test(name));
    const found = [];
    for (const name of names) {
      const minutes = readMinutes({ name, text: await textOf({ name, bytes: readFileSync(`samples/${name}`) }) });
      if (minutes) found.push([minutes.number, minutes.tasks.length, minutes.problems.length]);
    }
    expect(found.sort()).toEqual([
      [11, 8, 2],
      [12, 13, 5],
    ]);
  });
});
