import { expect, onTestFinished, test } from "vitest";
import { contextWith } from "@/e2e/support/scripted";
import { itemsIn } from "@/lib/document/derive";
import { readSource } from "@/lib/sources/read";
import { byField } from "../fields";
import { standingOf } from "../state";
import { fileOf } from "../submission";
import { readScreenshot } from "./screenshots";
import { writeGroup } from "./write";

const period = { from: "2026-03-04", to: "2026-03-10" };
const roster = ["周屹", "林岚", "郁思桐", "郁青", "高远", "唐宁"].map((name) => ({
  name,
  role: "",
  aliases: [],
  owesReport: name !== "唐宁",
}));
const chatOf = (text) => readSource({ name: "群聊.txt", bytes: Buffer.from(text) }, { kind: "chat" });
const submitted = (author, lines) =>
  readSource(fileOf({ author, day: "2026-03-09", language: "zh", lines: { ...byField(() => []), ...lines } }));

async function using(answer?) {
  const scripted = await contextWith(answer);
  onTestFinished(scripted.close);
  return scripted;
}

async function group(sources, answer?) {
  const { context, requests } = await using(answer);
  const draft = await writeGroup(
    { language: "zh", period, request: "", roster, sources: await Promise.all(sources) },
    context,
  );
  const texts = (chapter) =>
    itemsIn(draft, chapter).map(({ fields }) => [fields.member, fields.text].filter(Boolean).join(" "));
  return { draft, texts, requests, ...standingOf(draft, null, false) };
}

const CHAT = `高远 2026-03-03 18:00:00
本周工作：写了上一期的东西

唐宁 2026-03-09 09:00:00
本周的周报大家记得交

周屹 2026-03-09 10:00:00
本周工作：
1. 迁移了日志
下周计划：灰度
问题：测试环境的显卡不够

郁青 2026-03-09 10:05:00
我交了

小郁 2026-03-09 10:06:00
本周整理了标注规范

高远 2026-03-09 10:07:00
不对，是三点开会

林岚 2026-03-10 08:00:00
更正：不是 900 QPS，是 700 QPS
`;
const LAN = { work: ["压测网关，峰值 900 QPS", "修了 a|b 的导出"], plan: ["扩容"], problems: ["测试环境显卡不够用"] };

test("members come in roster order, then shared problems, then who was found and who was not", async () => {
  const { texts, state, draft } = await group([submitted("林岚", LAN), chatOf(CHAT)]);
  expect(texts("members")).toEqual([
    "周屹 进展：迁移了日志",
    "周屹 计划：灰度",
    "周屹 问题：测试环境的显卡不够",
    "林岚 进展：压测网关，峰值 700 QPS",
    "林岚 进展：修了 a|b 的导出",
    "林岚 计划：扩容",
    "林岚 问题：测试环境显卡不够用",
  ]);
  expect(texts("problems")).toEqual(["测试环境的显卡不够（周屹、林岚）"]);
  expect(texts("coverage")).toEqual([
    "已找到：周屹（群聊）、林岚（已提交）",
    "自称已交或将交，未见内容：郁青（“我交了”）",
    "未找到：郁思桐、高远。只是在下列范围内没有找到，不代表没有提交。",
    "身份待确认：小郁（可能是郁思桐或郁青）",
    "范围：本期为 2026-03-04 至 2026-03-10；群聊读到 2026-03-09 至 2026-03-10 的消息；内置规则只认写明“本周”“下周”等字样的消息；1 条不属于本期，未计入。",
  ]);
  expect([state, draft.missing]).toEqual(["needsReview", ["郁思桐", "郁青", "高远"]]);
});

test.each(["我交了", "周报已发", "已经提交了哈", "在出差，晚点补", "我的私聊发你了", "I've sent mine"])(
  "“%s” is a claim, and no model can make it a report",
  async (words) => {
    const { texts, requests } = await group([chatOf(`高远 2026-03-09 10:00:00\n${words}\n`)], () => ({
      entries: [{ field: "work", text: "交了周报", from: [1] }],
    }));
    expect(texts("coverage")[0]).toContain("自称已交或将交，未见内容：高远");
    expect(requests).toEqual([]);
  },
);

test("messages with no date are asked about, and a group report pasted into the chat is no evidence", async () => {
  const undated = await group([chatOf("周屹:\n本周工作：迁移了日志\n\n高远:\n本周工作：修了告警\n")]);
  expect([undated.state, undated.says[0][0]]).toEqual(["needsInput", expect.stringContaining("2 条消息没有日期")]);
  const pasted = await group([
    chatOf("周屹 2026-03-05 10:00:00\n小组周报（2026-02-25 至 2026-03-03）\n进展：迁移了日志\n"),
  ]);
  expect(pasted.texts("members")).toEqual([]);
});

test("the model reads each member's own words, and one person's problem is not shared", async () => {
  const chat = chatOf("高远 2026-03-09 10:00:00\n告警那个我弄好了，不过磁盘快满了\n");
  const { texts, state, requests } = await group([submitted("林岚", LAN), chat], ({ system }) =>
    system.includes('"shared"')
      ? {
          shared: [
            { text: "资源紧张", from: [1, 2] },
            { text: "磁盘快满", from: [2] },
          ],
        }
      : {
          entries: [
            { field: "work", text: "修复了告警", from: [1] },
            { field: "problems", text: "磁盘快满了", from: [1] },
          ],
        },
  );
  expect(texts("members").slice(-2)).toEqual(["高远 进展：修复了告警", "高远 问题：磁盘快满了"]);
  expect(texts("problems")).toEqual(["资源紧张（林岚、高远）"]);
  expect([state, requests.length]).toEqual(["partial", 2]);
});

const PNG = { name: "截图 Screenshots/a.txt", bytes: Buffer.from("\x89PNG\r\n", "latin1") };
const read = async (page, picture = PNG) =>
  readScreenshot(picture, { group: "检索组", takenOn: "2026-03-10" }, (await using(() => page)).context.model);

test("a screenshot's message counts only with a date above it and a sender, and overlaps count once", async () => {
  const rows = [
    { sender: "郁青", text: "本周工作：写了爬虫" },
    { time: "昨天 21:03" },
    { sender: "周屹", text: "本周工作：迁移了日志" },
    { sender: "", text: "本周工作：看不出是谁" },
    { time: "2月27日 09:00" },
    { sender: "林岚", text: "本周工作：很早的事" },
    { time: "09:12" },
    { sender: "高远", text: "本周工作：修了告警" },
  ];
  const { texts } = await group([
    read({ title: "检索组 (6)", rows }),
    read({ title: "检索组（6）", rows: rows.slice(-2) }),
  ]);
  expect(texts("members")).toEqual(["周屹 进展：迁移了日志", "高远 进展：修了告警"]);
  expect(texts("coverage").at(-1)).toMatch(
    /2026-03-09 至 2026-03-10 的消息；其中 2 张截图.*；1 条没有日期，未计入；1 条看不出发送人/,
  );
});

test("another chat's screenshot, one with no title and a file that is no picture are refused", async () => {
  const rows = [{ time: "09:12" }, { sender: "高远", text: "私事" }];
  await expect(read({ title: "检索组家属群(9)", rows })).rejects.toThrow("nothing was kept");
  await expect(read({ rows })).rejects.toThrow("No title shows");
  await expect(read({}, { ...PNG, bytes: Buffer.from("GIF89a") })).rejects.toThrow("PNG, JPEG or WebP");
});
