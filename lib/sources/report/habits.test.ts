import { expect, test } from "vitest";
import { looksLikeReport, readReports } from ".";

const brief =
  (list) =>
  ({ title, priority, status, dueWords }) =>
    [title, priority, list === "doing" && status, dueWords && `@${dueWords}`].filter(Boolean).join(" ");

function listsOf(report) {
  const lists = ["done", "doing", "problems", "next"].filter((list) => report[list].length);
  return Object.fromEntries(lists.map((list) => [list, report[list].map(brief(list))]));
}

test.each([
  {
    habit: "a template with the author under a heading and no priorities",
    name: "WeeklyReports/linlan/[WeeklyReport]2025.1.10~2025.2.16.md",
    text: "### 姓名\r\n林岚\r\n\r\n### 实习项目\r\n推理引擎算子开发\r\n\r\n### 本周工作\r\n\r\n1. **修复导出超时问题**\r\n\r\n\t* 定位到慢查询\r\n\t* [PR 12](https://x.com/12)\r\n\r\n2. **学习算子注册机制**\r\n\r\n```py\r\n# 下周\r\n```\r\n\r\n3. **问题疑惑与解答**\r\n\r\n\t* 暂无\r\n\r\n### 下周工作\r\n\r\n1. 补单测\r\n2. 写文档\r\n\r\n### 导师点评\r\n进度不错",
    expected: { 林岚: { done: ["修复导出超时问题", "学习算子注册机制"], next: ["补单测", "写文档"] } },
  },
  {
    habit: "labelled fields, one a line",
    name: "a.txt",
    text: `周屹的周报
本周完成工作：修复导出超时；升级依赖
本周工作总结：测试环境不稳
下周工作计划：1. 压测，周三前 2. 写文档
需协调与帮助：无
备注：`,
    expected: { 周屹: { done: ["修复导出超时", "升级依赖"], next: ["压测 @周三前", "写文档"] } },
  },
  {
    habit: "two tables stacked on a sheet, with merged names",
    name: "20260302-20260306本周工作总结与下周计划.xlsx",
    text: `# 周报

| 本周工作总结 周：20260302-20260306 |  |  |  |  |  |  |
| --- | --- | --- | --- | --- | --- | --- |
| 序号 | 姓名 | 周任务 | 任务类型 | 周交付物 | 完成情况 | 备注 |
| 1 | 林岚 | 导出超时 | 开发 | 补丁 | 已完成 |  |
| 2 |  | 对账 | 开发 | 脚本 | 0.6 |  |
| 3 | 周屹 | 回归 | 测试 | 报告 | 未完成 | 缺环境 |
| 下周工作总结 周：20260309-20260313 |  |  |  |  |  |  |
| 序号 | 姓名 | 周任务 | 任务类型 | 周交付物 | 完成情况 | 备注 |
| 1 | 林岚 | 压测 | 开发 | 报告 |  |  |

# 说明

| 字段 | 含义 |
| --- | --- |
| 周任务 | 本周做的事 |`,
    expected: {
      林岚: { done: ["导出超时"], doing: ["对账 in_progress"], next: ["压测"] },
      周屹: { doing: ["回归 not_done"] },
    },
  },
  {
    habit: "a CSV row for each person",
    name: "组周报.csv",
    text: `姓名,部门,本周工作,下周计划,问题
林岚,后端,"1. 导出超时已修复
2. 对账进行中",压测,无
周屹,测试,回归,自动化,缺机器
`,
    expected: {
      林岚: { done: ["导出超时"], doing: ["对账 in_progress"], next: ["压测"] },
      周屹: { done: ["回归"], problems: ["缺机器"], next: ["自动化"] },
    },
  },
  {
    habit: "a Word form",
    name: "周报.docx",
    text: `工作周报

| 姓名 | 林岚 | 岗位 | 后端 |
| --- | --- | --- | --- |
| 本周工作 | 1. 导出超时（P0）已完成<br>2. 对账 60% |  |  |
| 存在问题 | 无 |  |  |
| 下周计划 | 压测 |  |  |`,
    expected: { 林岚: { done: ["导出超时 P0"], doing: ["对账 in_progress"], next: ["压测"] } },
  },
  {
    habit: "English headings and a signature",
    name: "x.md",
    text: `# Weekly update – Ann Lee – May 18, 2026

## What I shipped
- Retry logic for webhooks (P1)
- Fixed the flaky login test

## In progress
- [P0] Billing migration: 3 of 5 tables moved, due Friday

## Blockers
- Waiting on legal for the DPA

## Next week
- Load test the queue by Wednesday

Thanks,
Ann`,
    expected: {
      "Ann Lee": {
        done: ["Retry logic for webhooks P1", "Fixed the flaky login test"],
        doing: ["Billing migration P0 in_progress @due Friday"],
        problems: ["Waiting on legal for the DPA"],
        next: ["Load test the queue @by Wednesday"],
      },
    },
  },
  {
    habit: "a heading for each person",
    name: "x.md",
    text: `# 平台组周报

## 林岚（后端）
**本周**
- 导出超时 ✅
**下周**
- 压测

## 周屹
**本周**
- 回归（进行中）
**下周**
- 自动化`,
    expected: { 林岚: { done: ["导出超时"], next: ["压测"] }, 周屹: { doing: ["回归 in_progress"], next: ["自动化"] } },
  },
  {
    habit: "people under each section, and a risk that is nobody's",
    name: "x.md",
    text: `# 本周进展
## 林岚
- 导出超时已上线
## 周屹
- 回归 80%
# 下周计划
## 林岚
- 压测
## 周屹
- 自动化
# 风险
- 机器不够`,
    expected: {
      林岚: { done: ["导出超时"], next: ["压测"] },
      周屹: { doing: ["回归 in_progress"], next: ["自动化"] },
      null: { problems: ["机器不够"] },
    },
  },
  {
    habit: "【】 labels",
    name: "x.txt",
    text: `【姓名】林岚
【本周完成】
①导出超时
②对账脚本
【进行中】支付重构，预计3月6日完成
【风险】暂无
【下周计划】
🔴 P0|压测
- [ ] P1|写文档`,
    expected: {
      林岚: { done: ["导出超时", "对账脚本"], doing: ["支付重构 in_progress @3月6日"], next: ["压测 P0", "写文档 P1"] },
    },
  },
  {
    habit: "sections under each project",
    name: "周报-林岚.md",
    text: `## 支付项目
- 本周：退款接口上线
- 下周：分账联调
- 风险：渠道文档缺失
## 风控项目
- 本周：规则梳理
- 下周：评审`,
    expected: {
      林岚: {
        done: ["支付项目：退款接口上线", "风控项目：规则梳理"],
        problems: ["支付项目：渠道文档缺失"],
        next: ["支付项目：分账联调", "风控项目：评审"],
      },
    },
  },
  {
    habit: "fields under each item",
    name: "周报-林岚.txt",
    text: `本周工作：
1. 导出服务
进展：80%
问题：大文件超时
2. 对账
状态：已完成
优先级：P0
下周计划：
1. 压测
截止：3/9
问题：缺机器`,
    expected: {
      林岚: {
        done: ["对账 P0"],
        doing: ["导出服务 in_progress"],
        problems: ["大文件超时", "缺机器"],
        next: ["压测 @3/9"],
      },
    },
  },
  {
    habit: "a sentence for each person",
    name: "周报.txt",
    text: `林岚：本周完成了导出优化，下周做压测。
周屹：本周回归还在做，下周写自动化。`,
    expected: {
      林岚: { done: ["导出优化"], next: ["做压测"] },
      周屹: { doing: ["回归 in_progress"], next: ["写自动化"] },
    },
  },
  {
    habit: "names before items",
    name: "周报.txt",
    text: `本周工作
林岚：导出优化已完成
周屹：回归进行中
下周计划
林岚：压测
周屹：自动化`,
    expected: { 林岚: { done: ["导出优化"], next: ["压测"] }, 周屹: { doing: ["回归 in_progress"], next: ["自动化"] } },
  },
  {
    habit: "an English letter",
    name: "ann.txt",
    text: `Hi team,

This week I finished the billing export. I'm still working on the retry logic. The main problem is that staging keeps timing out.

Next week I will load test the queue by Friday.

Thanks,
Ann`,
    expected: {
      Ann: {
        done: ["finished the billing export"],
        doing: ["the retry logic in_progress"],
        problems: ["staging keeps timing out"],
        next: ["load test the queue @by Friday"],
      },
    },
  },
  {
    habit: "Traditional Chinese",
    name: "週報_陳怡君.txt",
    text: `一、本週工作
（一）會員系統改版，已完成
（二）報表匯出，進行中
二、遇到的問題
無
三、下週計畫
（一）壓力測試，週五前`,
    expected: { 陳怡君: { done: ["會員系統改版"], doing: ["報表匯出 in_progress"], next: ["壓力測試 @週五前"] } },
  },
  {
    habit: "one table without headings",
    name: "周报.md",
    text: `姓名：林岚

| 优先级 | 任务 | 状态 | 负责人 | 预计完成 |
| :--- | :--- | :--- | :--- | :--- |
| P0 | 导出超时 | Doing | @林岚 | 03-06 |
| P1 | 文档 | ✅ | @林岚、周屹 | - |
| 高 | 对账 | 🔴 阻塞 | 我 | |`,
    expected: { 林岚: { done: ["文档 P1"], doing: ["导出超时 P0 in_progress @03-06", "对账 P1 blocked"] } },
  },
  {
    habit: "bare lines under casual headings",
    name: "x.txt",
    text: `林岚 3.2-3.6
这周干了啥
导出超时修好了
对账脚本写了一半

头疼的事：
测试环境老挂

下周打算
压测
写文档`,
    expected: {
      林岚: {
        done: ["导出超时修好了"],
        doing: ["对账脚本写了一半 in_progress"],
        problems: ["测试环境老挂"],
        next: ["压测", "写文档"],
      },
    },
  },
  {
    habit: "reports pasted one after another",
    name: "周报.txt",
    text: `姓名：林岚
本周工作：导出
下周计划：压测

姓名：周屹
本周工作：回归
下周计划：自动化`,
    expected: { 林岚: { done: ["导出"], next: ["压测"] }, 周屹: { done: ["回归"], next: ["自动化"] } },
  },
  {
    habit: "a name and a date at the end",
    name: "周报.txt",
    text: `本周工作
1.导出
下周计划
1.压测

汇报人：林岚
2026年3月6日`,
    expected: { 林岚: { done: ["导出"], next: ["压测"] } },
  },
  {
    habit: "a Monday report of last week and this",
    name: "周报 林岚.txt",
    text: `上周工作总结
1、导出
本周工作计划
1、压测`,
    expected: { 林岚: { done: ["导出"], next: ["压测"] } },
  },
  {
    habit: "sections as bullets",
    name: "周报 林岚.md",
    text: `- 本周完成
  - 导出
    - 细节
  - 对账
- 下周计划
  - 压测
- 问题
  - 无`,
    expected: { 林岚: { done: ["导出", "对账"], next: ["压测"] } },
  },
  {
    habit: "decimal numbering",
    name: "周报 林岚.md",
    text: `1. 本周工作
1.1 导出
1.2 对账
2. 下周计划
2.1 压测`,
    expected: { 林岚: { done: ["导出", "对账"], next: ["压测"] } },
  },
  {
    habit: "a column that names the section",
    name: "周报 林岚.tsv",
    text: "类别\t事项\t优先级\t状态\t截止\n本周\t导出\tP0\t完成\t\n本周\t对账\tP1\t50%\t3/9\n下周\t压测\tP0\t\t3/13\n问题\t缺机器\t\t\t",
    expected: {
      林岚: { done: ["导出 P0"], doing: ["对账 P1 in_progress @3/9"], problems: ["缺机器"], next: ["压测 P0 @3/13"] },
    },
  },
  {
    habit: "a row for each project",
    name: "周报 林岚.md",
    text: `| 项目 | 本周进展 | 下周计划 | 优先级 |
|---|---|---|---|
| 导出服务 | 已上线 | 压测 | P0 |
| 对账 | 开发中 | 联调 | P1 |`,
    expected: { 林岚: { done: ["导出服务 P0"], doing: ["对账 P1 in_progress"], next: ["导出服务 P0", "对账 P1"] } },
  },
  {
    habit: "a letter to the lead",
    name: "a.txt",
    text: `王总好，以下是我本周的工作汇报：
一、重点工作
1. 【P1】【进行中】积分商城改版，目前完成 60%，预计下周三提测。
二、需要协调的事项
1. 需要运维扩容。
三、下周重点
1. 周五前输出复盘文档

以上，请查阅。
赵敏`,
    expected: {
      赵敏: {
        doing: ["积分商城改版 P1 in_progress @下周三"],
        problems: ["需要运维扩容"],
        next: ["输出复盘文档 @周五前"],
      },
    },
  },
  {
    habit: "items as headings, one of which looks like a name",
    name: "周报.md",
    text: `# 张伟-2026W10
### 1. 本周进展
#### 1.1 搜索服务（P0）
- 索引重建完成
- 查询缓存还在开发
#### 1.2 马甲
写了接入手册
### 2. 下周计划
1) 压测`,
    expected: { 张伟: { done: ["马甲"], doing: ["搜索服务 P0 in_progress"], next: ["压测"] } },
  },
  {
    habit: "labels merged down the side of a sheet",
    name: "周报.xlsx",
    text: `| 汇报人 | 郑爽 | 日期 |
| --- | --- | --- |
| 本周工作 | 工作内容 | 完成情况 |
|  | 招聘 | 已完成 |
| 下周计划 | 工作内容 | 完成时间 |
|  | 团建 | 2026-03-13 |
| 问题与建议 | 预算不够 |  |`,
    expected: { 郑爽: { done: ["招聘"], problems: ["预算不够"], next: ["团建 @2026-03-13"] } },
  },
  {
    habit: "a rare surname among common ones",
    name: "汇总.txt",
    text: "【林岚】\n本周：导出\n下周：压测\n【周屹】\n本周：回归\n【阿依古丽】\n本周：设计",
    expected: { 林岚: { done: ["导出"], next: ["压测"] }, 周屹: { done: ["回归"] }, 阿依古丽: { done: ["设计"] } },
  },
  {
    habit: "last week and this week, in English",
    name: "team.md",
    text: "## Ann Lee\nLast week:\n- Shipped export\nThis week:\n- Load test\n## Bo Ek\nLast week:\n- Fixed login",
    expected: { "Ann Lee": { done: ["Shipped export"], next: ["Load test"] }, "Bo Ek": { done: ["Fixed login"] } },
  },
  {
    habit: "an export with details above it and dates as serial numbers",
    name: "周报.csv",
    text: "# Exported: 2026-03-06\n# Rows: 1\n# Sheet: 1\n\n姓名;任务;状态;截止日期\n林岚;对账;60%;46094",
    expected: { 林岚: { doing: ["对账 in_progress @2026-03-13"] } },
  },
])("reads $habit", ({ name, text, expected }) => {
  const reports = readReports({ name, text });
  expect(Object.fromEntries(reports.map((report) => [report.author, listsOf(report)]))).toEqual(expected);
  expect(looksLikeReport({ name, text })).toBe(true);
});
