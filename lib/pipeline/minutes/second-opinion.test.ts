import { expect, test } from "vitest";
import { contextWith, fieldsOf } from "@/e2e/support/minutes";
import { reply } from "@/e2e/support/model-server";
import { chatter, finding, meeting, modelOf, request, requestsOf, task } from "@/e2e/support/scripted-meeting";
import { writeMinutes } from ".";

const assignments = [
  ["林岚，你把证书换掉，周五之前。", "林岚"],
  ["郁思桐，你把账单导出修一下，周四之前。", "郁思桐"],
  ["林岚，你写一份压测报告，下周一之前。", "林岚"],
  ["郁思桐，你把告警规则整理一下，明天之前。", "郁思桐"],
];
const lines = assignments.flatMap(([words, owner]) => [`周屹：${words}`, `${owner}：好的。`, ...chatter(8)]);
const written = async (scan, settings?) =>
  writeMinutes(await meeting(lines), contextWith(await modelOf({ scan }, settings)));
const tasksFor = (...titles) => finding(Object.fromEntries(titles.map((t) => [t, { k: "task", t }])));
const asideOf = ({ setAside }) => setAside.map(({ item }) => item.fields.title ?? item.fields.text);

test("a task that the model passes over is set aside, to be restored", async () => {
  const draft = await written(tasksFor("证书", "账单导出", "压测报告"));
  expect(draft).toMatchObject({
    engine: "scripted",
    setAside: [{ item: { fields: { owners: "郁思桐", due: "2026-03-11" } } }],
  });
  expect([draft.overruled, fieldsOf(draft, "task").length]).toEqual([undefined, 3]);
});

test("a model that finds nothing does not pass for a quiet meeting", async () => {
  const draft = await written(() => ({ topics: ["title"], found: [] }));
  expect(draft).toMatchObject({ engine: null, overruled: { model: "scripted" } });
  expect(fieldsOf(draft, "task").map(({ owners }) => owners)).toEqual(["郁思桐", "郁思桐", "林岚", "林岚"]);
  expect(requestsOf()).toEqual(requestsOf("scan"));
});

test("a model that makes things up gives way to the rules, and what it wrote is kept aside", async () => {
  const invented = ["改用月结付款", "取消年度旅行", "搬到新园区", "统一采购显示器", "暂停对外招聘"];
  const draft = await written((call) => ({
    found: [
      ...tasksFor("证书", "账单导出", "压测报告", "告警规则")(call).found,
      ...invented.map((d) => ({ k: "decision", s: [5], d })),
    ],
  }));
  expect(draft.overruled.cause[1]).toBe("5 of its 9 findings are repeats or do not match the source");
  expect(fieldsOf(draft, "decision")).toEqual([]);
  expect(asideOf(draft)).toEqual(expect.arrayContaining(invented));
});

test("a hopeless model is not kept reading to the end", async () => {
  const found = Array.from({ length: 12 }, (_, at) => ({ k: "decision", s: [1], d: `搬到${"新".repeat(at + 1)}园区` }));
  const model = await modelOf({ scan: () => ({ found }) }, { preset: "llamacpp", concurrency: 1 });
  const draft = await writeMinutes(await meeting([...chatter(400), ...lines]), contextWith(model));
  expect(requestsOf().length).toBeLessThanOrEqual(3);
  expect(draft).toMatchObject({ overruled: { model: "scripted" }, coverage: { read: 440, gaps: [] } });
  expect(fieldsOf(draft, "task")).toHaveLength(4);
});

test("a model that says one thing of every line is overruled", async () => {
  const draft = await written(() => ({
    found: [3, 4, 5, 6, 7, 8].map((line) => ({ k: "decision", s: [line], d: "面好吃" })),
  }));
  expect(draft.overruled.cause[1]).toContain("5 of its 6 findings");
});

test.each([
  ["joins", (ids) => ({ merge: [ids] })],
  ["cancels", (ids) => ({ drop: ids.map((id) => ({ id, why: "cancelled" })) })],
])("a patch that %s everything fails its chapter, and loses no plan", async (_, patch) => {
  const plans = [
    "账单归档",
    "门禁巡检",
    "日志清理",
    "镜像瘦身",
    "域名续费",
    "文档翻译",
    "机房搬迁",
    "短信通道",
    "权限梳理",
  ];
  const report = { "林岚周报.md": `## 本周完成\n- 导出\n## 下周计划\n${plans.map((plan) => `- ${plan}\n`).join("")}` };
  const model = await modelOf({ tasks: () => patch(plans.map((_, at) => at + 1)) });
  const draft = await writeMinutes(await meeting(chatter(4), {}, report), contextWith(model));
  expect([draft.chapters.tasks.state, fieldsOf(draft, "task").map(({ title }) => title)]).toEqual(["failed", plans]);
});

test("a model that leaves out tasks which were called off is not overruled", async () => {
  const model = await modelOf({ scan: finding({ 下马: { k: "undo", d: "项目下马，今天派的活全部取消" } }) });
  const draft = await writeMinutes(
    await meeting([...lines, "周屹：项目整体下马，今天派的活儿全部取消。"]),
    contextWith(model),
  );
  expect([draft.overruled, fieldsOf(draft, "task")]).toEqual([undefined, []]);
});

test("a meeting that really was quiet, or that could not be read, is not held against the model", async () => {
  const quiet = await writeMinutes(await meeting(chatter(40)), contextWith(await modelOf({})));
  const unread = await written(() => reply({ status: 401 }));
  expect([quiet.overruled, unread.overruled, unread.chapters.tasks.state]).toEqual([undefined, undefined, "failed"]);
});

test("a small model reads short passages after an example, and a copied placeholder is no priority", async () => {
  const model = await modelOf(
    { scan: finding({ 证书: { ...task, p: "P0|P1|P2" } }) },
    { preset: "llamacpp", concurrency: 1 },
  );
  const draft = await writeMinutes(await meeting([...chatter(120), ...request]), contextWith(model));
  expect(requestsOf("scan").length).toBeGreaterThan(2);
  for (const { body } of requestsOf())
    expect(body.messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
  const { s } = requestsOf("scan")[0].body.response_format.json_schema.schema.properties.found.items.properties;
  expect(s.maxItems).toBe(6);
  expect(fieldsOf(draft, "task")[0].priority).toBeUndefined();
});

test("any other model sees the example only when its answer needs repair", async () => {
  const answers = ["-"];
  await writeMinutes(await meeting(chatter(4)), contextWith(await modelOf({ scan: () => answers.shift() })));
  expect(requestsOf("scan").map(({ body }) => body.messages.length)).toEqual([2, 4]);
});
