import { describe, expect, test } from "vitest";
import { readReports } from ".";

const read = (text) => readReports({ name: "周报.md", text })[0];
const titles = (text) => {
  const report = read(text);
  const lists = ["done", "doing", "problems", "next"].filter((list) => report[list].length);
  return Object.fromEntries(lists.map((list) => [list, report[list].map(({ title }) => title)]));
};

test.each([
  ["本周工作\n- 网关改造（P0）", "doing"],
  ["## 杂记\n- 网关改造（P0），配置写好了，还没联调", "doing"],
  ["本周完成\n- 网关改造（P0），争取月底完成", "doing"],
  ["本周完成\n- 网关改造（P0），周二切换", "done"],
  ["本周工作\n- 网关改造（P0），已上线", "done"],
  ["本周完成\n- 网关改造（P0）", "done"],
])("a P0 is done only by a sign or by its heading: %j", (text, list) =>
  expect(titles(text)).toEqual({ [list]: ["网关改造"] }),
);

describe("a report that is not wholly understood", () => {
  test.each([
    [
      "an unknown heading after a known one",
      "本周工作：\n1. 导出\n\n排队中的：\n1. 压测，P1，3月13日\n2. 写手册，周五前",
      { done: ["导出"], next: ["压测", "写手册"] },
    ],
    [
      "headings that say nothing",
      "🍎 **甲篇**\n- 导出已上线\n\n🍋 **乙篇**\n- 构建机经常宕机\n\n🍇 **丙篇**\n- 压测，争取月底",
      { done: ["导出"], problems: ["构建机经常宕机"], next: ["压测"] },
    ],
    [
      "a table with headers of its own",
      "| 代号 | 啥事 | 咋样了 | 难处与障碍 |\n|---|---|---|---|\n| A1 | 网关改造（P0） | 做了一半 | 证书没批 |\n| A2 | 日志清理 | 做完了 | - |",
      { done: ["日志清理"], doing: ["网关改造"], problems: ["网关改造"] },
    ],
    [
      "tags and indented lines",
      "[done] 导出提速 (P0)\n    加了索引, 3s 到 1s\n[risk] 磁盘快满",
      { done: ["导出提速"], problems: ["磁盘快满"] },
    ],
    ["a plan among the week's work", "本周工作\n- 导出\n- 打算重写对账", { done: ["导出"], next: ["重写对账"] }],
    ["text outside every section", "机房搬迁的事情请尽早考虑。\n本周工作\n- 导出", { done: ["导出"] }],
    ["work under a heading for asides", "本周工作\n- 导出\n\n备注\n- 网关改造（P0）卡住了", { done: ["导出"] }],
  ])("is not structured: %s", (_, text, expected) => {
    expect(titles(text)).toEqual(expected);
    expect(read(text).structured).toBe(false);
  });

  test.each([
    "本周工作：导出已完成\n拦路虎：审批慢",
    "## 本周\n- 导出已完成\n### 绊脚石\n- 审批慢",
    "Done\n- Export\nHeadwinds\n- Slow reviews",
    "本周工作\n导出上线了\n来周\n压测",
    "| 姓名 | 本周工作 | 绊脚石 |\n|---|---|---|\n| 林岚 | 导出 | 审批慢 |",
  ])("is not structured when an item may be a heading: %j", (text) => expect(read(text).structured).toBe(false));

  test("a title, a date and a table of figures leave no doubt", () => {
    const text = "# 周报\n日期：3月6日\n## 本周工作\n- 压测\n## 耗时\n| 并发 | 均值 |\n|---|---|\n| 50 | 2s |";
    expect(read(text).structured).toBe(true);
  });
});

test.each(["下周计划\n答：① 压测；② 写手册", "下周计划\n（甲）压测（乙）写手册", "下周计划：（一）压测 （二）写手册"])(
  "a list on one line is split: %j",
  (text) => expect(titles(text)).toEqual({ next: ["压测", "写手册"] }),
);

test.each([
  ["压测  P1  4.16", "", "4.16"],
  ["压测，P1，元月九日前", "", "元月九日前"],
  ["压测，先跑读接口（P1，4月16日）", "先跑读接口（4月16日）", "4月16日"],
])("marks leave nothing behind in %j", (item, detail, dueWords) =>
  expect(read(`下周计划\n- ${item}`).next).toMatchObject([{ title: "压测", priority: "P1", detail, dueWords }]),
);

test.each([
  "林岚 3.6下午\n导出做完了。",
  "林岚 / 存储\n导出做完了。",
  "发件人：林岚\n导出做完了。",
  "导出做完了。\n\n此致\n平台组 林岚",
])("the author of %j is found", (text) => expect(read(text).author).toBe("林岚"));

describe("a report written as a letter", () => {
  test.each([
    ["周总好，下面是我这周的进展。\n\n导出已上线。\n\n林岚\n3 月 6 日", { done: ["导出"] }],
    ["这周的精力都放在网关改造（P0）上，周三已经全量上线。", { done: ["网关改造"] }],
    ["导出已上线。\n\n有个小麻烦：构建机夜里总掉线。", { done: ["导出"], problems: ["构建机夜里总掉线"] }],
    ["往后我想先把压测做完。其次是写手册，P2。再有就是清理旧镜像。", { next: ["压测做完", "写手册", "清理旧镜像"] }],
    ["接下来，新人总问同样的事，我准备写一份入职指南。", { next: ["写一份入职指南"] }],
    ["下周计划\n- 压测\n无请假\nPS 周六搬家", { next: ["压测"] }],
  ])("%j", (text, expected) => expect(titles(text)).toEqual(expected));
});

test.each([
  ["拟办\n- 压测", { next: ["压测"] }],
  ["BUGS\n- 构建机掉线", { problems: ["构建机掉线"] }],
  ["**疑点**：缓存命中率偏低", { problems: ["缓存命中率偏低"] }],
  ["## 风险\n| 现象 | 影响 |\n|---|---|\n| 构建机掉线 | 发版推迟 |", { problems: ["构建机掉线"] }],
])("a terse heading is understood: %j", (text, expected) =>
  expect(titles(`本周完成\n- 导出\n\n${text}`)).toEqual({ done: ["导出"], ...expected }),
);

test.each([
  ["| 事项 | 日期 |\n|---|---|\n| 压测 | 3/13 |", "3/13"],
  ["| 日期 | 事项 |\n|---|---|\n| 3/13 | 压测 |", ""],
])("a date is a deadline in a column after the work: %j", (table, dueWords) =>
  expect(read(`## 下周计划\n${table}`).next).toMatchObject([{ title: "压测", dueWords }]),
);

test.each(["## W12", "往后一周"])("rows with a day and no state are plans, under %s", (heading) => {
  const table = (third, cell) => `| 级别 | 条目 | ${third} |\n|---|---|---|\n| P1 | ${cell} |`;
  const text = ["# 周报", table("状态", "网关改造 | 完成"), heading, table("哪天", "证书轮换 | 3/20")].join("\n\n");
  expect(titles(text)).toEqual({ done: ["网关改造"], next: ["证书轮换"] });
});

test("prose may call next week the next period", () =>
  expect(read("网关改造已经上线了。\n\n下期有两件事。一是完成证书轮换，P1；二是清理旧镜像，P2。").next).toHaveLength(
    2,
  ));

test.each([
  ["| 下周 | 优先级 | 日期 |\n|---|---|---|\n| 压测 | P1 | 3/13 |", { next: ["压测"] }],
  ["| 接下来 | 级别 | 做到什么程度 |\n|---|---|---|\n| 压测 | P1 | 出报告 |", { next: ["压测"] }],
  [
    "## 结果\n| 课题 | 等级 | 指标 | 结论 |\n|---|---|---|---|\n| 网关改造 | P0 | 不再停滞 | 已完成 |",
    { done: ["网关改造"] },
  ],
  ["# 周报\n\n**[P0] 网关改造：已完成**\n\n下周计划\n- 压测", { done: ["网关改造"], next: ["压测"] }],
  ["| 任务 | 上周状态 | 本周状态 |\n|---|---|---|\n| 导出 | 进行中 | 已完成 |", { done: ["导出"] }],
  ["下周：\n压测，P1。\n\n周四我在外地。", { next: ["压测"] }],
  ["王老师好：\n\n这周继续做网关（P0），还在进行中。\n\n下周打算压测。", { doing: ["继续做网关"], next: ["压测"] }],
  ["本周工作\n5 篇论文已读完", { done: ["5 篇论文已读完"] }],
  ["| 任务 | 上周 | 状态 |\n|---|---|---|\n| 导出 | 进行中 | 已完成 |", { done: ["导出"] }],
  ["网关改造做完了。\n\n下礼拜做压测。\n\n妥否，请批示。", { done: ["网关改造"], next: ["做压测"] }],
])("no work is lost from %j", (text, lists) => expect(titles(text)).toEqual(lists));

test.each([
  ["林岚周报.txt", "周姐：\n\n这周把导出做完了。下周打算压测。", "林岚"],
  ["backend/周报/阿岚岚的周报.txt", "本周工作\n- 导出", expect.not.stringMatching("backend")],
])("the author of %s is neither its addressee nor a folder far above", (name, text, author) =>
  expect(readReports({ name, text })[0].author ?? "").toEqual(author),
);
