import { expect, test } from "vitest";
import { readSource } from "@/lib/sources/read";
import { byField } from "./fields";
import { fileOf } from "./submission";

async function read(author, language, lines) {
  const source = await readSource(
    fileOf({ author, day: "2026-03-09", language, lines: { ...byField(() => []), ...lines } }),
  );
  expect(source).toMatchObject({ kind: "report", date: "2026-03-09", reports: [{ author, structured: true }] });
  return source.reports[0];
}

const titles = (entries) => entries.map(({ title }) => title);

test("each field is read back as what it is, with its marks", async () => {
  const report = await read("林岚", "zh", {
    work: ["[P0] 导出超时（已完成）", "[P1] 对账脚本（进行中）：还差退款", "短信网关（未完成）"],
    plan: ["[P0] 压测，周五前"],
    reading: ["读了 Raft 论文，已完成笔记"],
    problems: ["显存不足"],
    support: ["一台测试机"],
  });
  expect(report.done).toMatchObject([{ title: "导出超时", priority: "P0", status: "done" }]);
  expect(report.doing).toMatchObject([
    { title: "对账脚本", priority: "P1", status: "in_progress" },
    { title: "短信网关", status: "not_done" },
  ]);
  expect(report.next).toMatchObject([{ title: "压测", priority: "P0", dueWords: "周五前" }]);
  expect(titles(report.problems)).toEqual(["显存不足", "一台测试机"]);
});

test("entries that look like names, headings or markup stay the author's entries", async () => {
  const work = [
    "张伟：对接接口",
    "李娜：联调",
    "下周：发版的准备做完了",
    "汇报人：李四的材料",
    "完成任务",
    "## x",
    "a|b\n<script>",
  ];
  const report = await read("阿依古丽·买买提", "zh", { work, plan: ["本周遗留：对账", "风险排查"] });
  expect([...report.done, ...report.doing]).toHaveLength(work.length);
  expect(report.next).toHaveLength(2);
  expect(report.problems).toEqual([]);
});

test("an English report reads the same", async () => {
  const report = await read("k8s Sam", "en", {
    work: ["Export timeout (Done)"],
    plan: ["Load test"],
    reading: ["The Raft paper"],
    support: ["A test machine"],
  });
  expect([report.done, report.doing, report.next, report.problems].map(titles)).toEqual([
    ["Export timeout"],
    [],
    ["Load test"],
    ["A test machine"],
  ]);
});
