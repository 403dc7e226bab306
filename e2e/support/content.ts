import type { Content } from "../../lib/document/draft";
import type { Fields, Item, ItemKind } from "../../lib/document/items";

let made = 0;

export const item = (kind: ItemKind, chapter: string, fields: Fields, rest: Partial<Item> = {}): Item => ({
  id: `item-${++made}`,
  kind,
  chapter,
  fields,
  evidence: [],
  flags: [],
  ...rest,
});

export const contentOf = (items: Item[], rest: Partial<Content> = {}): Content => ({
  template: "weekly",
  language: "zh",
  title: "",
  members: [],
  items,
  ...rest,
});

/** Small weekly minutes with an item of every kind that they hold. */
export const weeklyMinutes = contentOf(
  [
    item("facts", "facts", { date: "2026-03-03", number: "7", attendees: "林岚\n周屹", recorder: "周屹" }),
    item("progress", "progress", {
      title: "导出服务",
      owners: "林岚",
      priority: "P0",
      due: "2026-03-02",
      status: "done",
      progress: "已带上 trace_id",
      said: "还差联调",
    }),
    item("progress", "progress", { title: "告警收敛", priority: "P0", status: "not_done", progress: "周报未提及" }),
    item("progress", "progress", { title: "整理文档", priority: "P2", status: "done" }, { taskId: "old" }),
    item("problem", "problems", {
      title: "大文件超时",
      description: "超过 2 GB 即失败。",
      solutions: "分片上传\n失败重试",
      owners: "周屹",
      solvedBy: "upload",
    }),
    item("pastProblem", "problems", { title: "登录慢", status: "done" }),
    item("pastProblem", "problems", { title: "缓存穿透", status: "not_done" }),
    item("task", "tasks", { title: "更新手册", dueWords: "节前" }),
    item(
      "task",
      "tasks",
      { title: "压测", owners: "周屹", priority: "P1" },
      { flags: [{ code: "suggested", field: "priority", reason: ["按语气判断", "Judged from the tone"] }] },
    ),
    item(
      "task",
      "tasks",
      { title: "分片上传", goal: "5 GB 可传", owners: "林岚\n周屹", priority: "P0", due: "2026-03-09" },
      { id: "upload", evidence: [{ source: "本周/转写.txt", lines: [3, 3], quote: "分片上传你俩来" }] },
    ),
    item("work", "members", { member: "林岚", status: "done", text: "导出服务" }),
    item("work", "members", { member: "林岚", status: "blocked", text: "迁移" }),
    item("feedback", "members", { member: "林岚", tone: "praise", text: "交付及时" }),
    item("topic", "topics", { title: "上传" }),
    item("topic", "topics", { title: "告警" }),
    item("decision", "decisions", { text: "不换存储" }),
    item("heading", "own", { title: "附记" }, { id: "own" }),
    item("paragraph", "own", { text: "下周改到周三。" }),
  ],
  { members: ["林岚", "周屹", "许安"] },
);
