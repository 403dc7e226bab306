import { expect, onTestFinished, test } from "vitest";
import { draftOn, edit, item, newTeam, publishOn, task } from "@/e2e/support/ledger";
import { reply, startModelServer } from "@/e2e/support/model-server";
import { connect } from "@/lib/model/connect";
import { ask } from "./ask";
import { search } from "./search";

const CRITICISM = "联调总是迟到";
const TALK = `林岚：周屹你${CRITICISM}，别再这样\n周屹：知道了\n林岚：缓存就用本地磁盘`;

async function published() {
  const team = await newTeam();
  const items = [
    task("a", "接口联调", "闻溪", { goal: "成功率到 99%，改 user_id 字段" }),
    item("decision", "d", { text: "缓存改用本地磁盘，上限 800 GB" }),
    item("feedback", "f", { member: "周屹", tone: "criticism", text: CRITICISM }),
  ];
  return { ...team, id: await publishOn(team.lead, "2026-03-03", items, { "会议.txt": TALK }) };
}

const kindsFound = async (viewer, query) => (await search(viewer, query)).passages.map(({ kind }) => kind);

async function repliesTo(viewer, question, answer) {
  const server = answer && (await startModelServer(answer));
  onTestFinished(() => server?.close());
  const replies = [];
  for await (const one of ask(viewer, question, server ? connect(server.settings) : null)) replies.push(one);
  return { replies, last: replies.at(-1).value, prompt: server?.requests[0]?.prompt };
}

test("short Chinese words, any case or width, and wildcards as plain text", async () => {
  const { lead } = await published();
  expect(await kindsFound(lead, "磁盘")).toEqual(["decision", "source"]);
  expect(await kindsFound(lead, "盘　ｇｂ")).toEqual(["decision"]);
  for (const query of ["%", "99%", "USER_ID"]) expect(await kindsFound(lead, query)).toEqual(["task"]);
  expect((await search(lead, "99%")).tasks).toHaveLength(1);
  for (const query of ["接%调", "接_联", "\\", "' OR 1=1 --"])
    expect(await search(lead, query)).toMatchObject({ tasks: [], passages: [] });
  expect(await kindsFound((await newTeam()).lead, "磁盘")).toEqual([]);
});

test("editors find drafts and edits at once, and members only what was published", async () => {
  const { lead, wen, id } = await published();
  await search(lead, "缓存");
  await edit(id, { itemId: "d", field: "text", value: "改用对象存储" });
  await draftOn(lead, "2026-03-10", [item("decision", "d", { text: "存储预算翻倍" })]);
  expect((await search(lead, "存储")).passages.map(({ text }) => text)).toEqual(["存储预算翻倍", "改用对象存储"]);
  expect([await kindsFound(lead, "800"), await kindsFound(wen, "存储"), await kindsFound(wen, "800")]).toEqual([
    [],
    [],
    ["decision"],
  ]);
});

test("feedback is found by editors and its subject, and reaches no one else's search, answer or prompt", async () => {
  const { lead, zhou, wen } = await published();
  expect(await kindsFound(lead, "迟到")).toEqual(["feedback", "source"]);
  expect(await kindsFound(zhou, "迟到")).toEqual(["feedback"]);
  for (const viewer of [wen, { ...wen, member: null }]) {
    expect(await kindsFound(viewer, "迟到")).toEqual([]);
    const [plain, modelled] = [
      await repliesTo(viewer, "联调怎么样"),
      await repliesTo(viewer, "联调怎么样", () => ({ cites: [1, 2, 3], answer: "在做" })),
    ];
    expect(modelled.prompt).toContain("接口联调");
    expect(JSON.stringify([plain, modelled])).not.toContain("迟到");
  }
  expect(JSON.stringify(await repliesTo(zhou, "联调怎么样"))).toContain(CRITICISM);
});

test("an answer streams, with the passages it cites", async () => {
  const { wen, id } = await published();
  const answer = "缓存改用本地磁盘，上限是 800 GB，这是 3 月 3 日的会议上定下来的，之后没有再改过。";
  const { replies, last } = await repliesTo(wen, "缓存用什么？", () =>
    reply({ answer: { cites: [1], answer }, pieceMs: 20 }),
  );
  expect(last).toMatchObject({ text: answer, doubtful: false, passages: [{ path: `/meetings/${id}?item=d` }] });
  expect(replies.some(({ value }) => value.text && value.text !== answer)).toBe(true);
});

test("an answer with no real citation is not found, a made-up number is flagged, and a failure is told", async () => {
  const { wen } = await published();
  const answered = (answer) => repliesTo(wen, "缓存上限是多少", () => answer);
  expect((await answered({ cites: [9], answer: "用内存" })).last).toMatchObject({ text: "", passages: [] });
  expect((await answered({ cites: [1], answer: "上限 900 GB" })).last.doubtful).toBe(true);
  expect((await answered(reply({ status: 401, answer: "bad key" }))).replies).toMatchObject([{ ok: false }]);
  expect(await repliesTo(wen, "年会在哪里办", () => "")).toMatchObject({ last: { passages: [] }, prompt: undefined });
});

test("with no model, the best passages are the answer", async () => {
  const { wen } = await published();
  expect((await repliesTo(wen, "缓存的上限是多少？")).last).toMatchObject({
    text: "",
    passages: [{ kind: "decision" }],
  });
  expect((await repliesTo(wen, "什么？")).last.passages).toEqual([]);
});
