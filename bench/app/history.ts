import { emptyDraft } from "@/lib/document/draft";
import { type Item, listField } from "@/lib/document/items";
import { changeDocument, createDocument, writeDraft } from "@/lib/features/documents/store";
import { publishMeeting } from "@/lib/features/publishing/publish";
import { mergeRoster } from "@/lib/features/roster/merge";
import { indexDocuments } from "@/lib/features/search/index-documents";
import { readFiles, storeSources } from "@/lib/features/sources/mutations";
import { ledgerFor } from "@/lib/features/tasks/ledger";
import { addDays, type Day, dayIn } from "@/lib/language/days";
import { peopleOf, writeMinutes } from "@/lib/pipeline/minutes";
import { inputOf, type OpenTask } from "@/lib/pipeline/minutes/input";
import { db } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { weekFiles } from "./inputs";

const MEETINGS = 260;
const NEW_TASKS = 13;
// Their lengths share no factor, so no title comes twice.
const VERBS = "梳理 迁移 压测 重写 评审 上线 下线 补齐 排查 监控 备份 拆分 验收".split(" ");
const SYSTEMS = "订单 库存 结算 发票 会员 物流 客服 报表 风控 营销 采购 门店 售后 支付 工单 合同 考勤".split(" ");
const PARTS = "接口 缓存 页面 告警 文档 脚本 权限 日志 队列 索引 配置 模板 看板 流程 网关 表单 字典 插件 证书".split(
  " ",
);

const nth = <T>(list: readonly T[], n: number) => list[n % list.length];

/** Two of three open tasks are done each week, and the others carried. */
function followUps({ id: taskId, title, owners, priority }: OpenTask, at: number): Item[] {
  const fields = {
    title,
    owners: listField(owners),
    priority: priority ?? "",
    outcome: at % 3 === 1 ? "carry" : "done",
  };
  const item = { taskId, fields, evidence: [], flags: [] };
  const progress: Item = { ...item, id: `progress-${taskId}`, kind: "progress", chapter: "progress" };
  return at % 3 === 1 ? [progress, { ...item, id: `task-${taskId}`, kind: "task", chapter: "tasks" }] : [progress];
}

/** Task number `n`, with the goal, owners, priority and quotes of a real row. */
export function taskFrom(rows: Item[], n: number, due: Day): Item {
  const { fields, evidence = [] } = nth(rows, n) ?? {};
  const title = `${nth(VERBS, n)}${nth(SYSTEMS, n)}${nth(PARTS, n)}`;
  return { id: `task-${n}`, kind: "task", chapter: "tasks", fields: { ...fields, title, due }, evidence, flags: [] };
}

/** Publishes five years of weekly meetings. Each has the sample week's sources and chapters, and tasks of its own. */
export async function publishHistory(viewer: Viewer): Promise<void> {
  const [teamId, today] = [viewer.team.id, dayIn(viewer.team.timeZone)];
  const { read } = await readFiles(await weekFiles());
  const sources = read.map(({ source }) => source);
  const input = inputOf(sources, today);
  await db().$transaction((tx) => mergeRoster(tx, teamId, peopleOf(input)));
  const draft = await writeMinutes(input, { model: null, signal: new AbortController().signal, show() {} });
  const rows = draft.items.filter(({ kind }) => kind === "task");
  const rest = draft.items.filter(({ kind }) => kind !== "task" && kind !== "progress");
  const blank = emptyDraft("weekly", "zh");
  let indexing = Promise.resolve();
  for (let week = 0; week < MEETINGS; week++) {
    const day = addDays(today, 7 * (week - MEETINGS));
    const { id } = await createDocument(db(), { teamId, kind: "minutes", day, draft: blank });
    await db().meeting.create({ data: { id } });
    const facts = { date: day, number: String(week + 1) };
    const items = [
      ...rest.map((item) => (item.kind === "facts" ? { ...item, fields: { ...item.fields, ...facts } } : item)),
      ...(await ledgerFor(teamId, id, day)).openTasks.flatMap(followUps),
      ...Array.from({ length: NEW_TASKS }, (_, at) => taskFrom(rows, week * NEW_TASKS + at, addDays(day, 7))),
    ];
    const revision = await changeDocument(id, async (document) => {
      await storeSources(document, read);
      await writeDraft(document, { ...draft, items });
      return document.revision;
    });
    await publishMeeting(viewer, id, revision);
    await indexing;
    indexing = indexDocuments(teamId);
  }
  await indexing;
  await indexDocuments(teamId);
}
