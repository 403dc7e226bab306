import { expect, test } from "vitest";
import { dayIn } from "@/lib/language/days";
import { byField } from "@/lib/pipeline/reports/fields";
import { db } from "@/lib/platform/db";
import { signLink } from "@/lib/platform/links";
import { readerOf } from "../documents/access";
import { settleProposal } from "../documents/proposal";
import { changeDocument, contentOf, readDocument } from "../documents/store";
import { JOBS } from "../jobs";
import { openByLink, saveByLink } from "../reports/link";
import { whoHasNotReported } from "../reports/submitted";
import { addMember } from "../roster/mutations";
import { renameMember } from "../roster/rename";
import { startRun } from "../runs/mutations";
import { addSources, correctSource } from "../sources/mutations";
import { listSources } from "../sources/queries";
import { testOwner } from "../teams/test-team";
import { createMeeting, generateMinutes } from "./mutations";

const TODAY = dayIn("Asia/Shanghai");
const file = (name, text) => ({ name, bytes: Buffer.from(text) });
const TALK = file(`${TODAY} 周会.txt`, "方远：唐宁，你这周的评审迟到了两次。\n唐宁：好的。\n方远：散会。\n");
const report = (name, work) => file(name, `# 唐宁 周报\n## 本周完成\n- ${work}\n`);
const [EARLIER, LATER] = [report("早.md", "整理了压测脚本"), report("晚.md", "画完了登录页")];
const APART = ["唐宁 画完了登录页", "唐安宁 整理了压测脚本"];

const lineOf = ({ team }, name) => db().member.findFirstOrThrow({ where: { teamId: team.id, name } });
const rename = async (owner, from, to) => renameMember(owner, (await lineOf(owner, from)).id, to);

async function readBy(owner, id, name) {
  const viewer = { ...owner, role: "member", member: await lineOf(owner, name) };
  return (await readerOf(viewer, { id, authorId: null })).ownSources.map((source) => source.name);
}

async function finish(id) {
  for (const run of await db().run.findMany({ where: { documentId: id, state: "running" } }))
    await JOBS[0].run({ runId: run.id });
  await settleProposal(id, true, "方远");
  const work = contentOf(await readDocument(id)).items.filter(({ kind }) => kind === "work");
  return work.map(({ fields }) => `${fields.member} ${fields.text}`).sort();
}

async function written(owner, id, afresh = false) {
  await generateMinutes(owner.team, id, "方远", afresh);
  return finish(id);
}

async function submit(owner, name, work) {
  const token = await signLink("report", (await lineOf(owner, name)).id, 1);
  const { revision } = await openByLink(token, TODAY);
  const lines = { ...byField(() => []), work: [work], plan: ["压测"] };
  await saveByLink({ token, day: TODAY, revision, submit: true, lines });
}

/** A written meeting, after which its 唐宁 became 唐安宁 and another 唐宁 joined. */
async function olderMeeting(files, before = async (_owner) => {}) {
  const owner = await testOwner();
  for (const name of ["方远", "唐宁"]) await addMember(owner, name);
  await before(owner);
  const { id } = await createMeeting(owner.team, [TALK, ...files]);
  await written(owner, id);
  await rename(owner, "唐宁", "唐安宁");
  await addMember(owner, "唐宁");
  return { owner, id };
}

test("a namesake's report that is added to an older meeting is theirs, and the earlier one is not", async () => {
  const { owner, id } = await olderMeeting([EARLIER]);
  expect(await whoHasNotReported(owner.team.id, TODAY)).toEqual(["方远", "唐宁"]);
  await addSources(id, [LATER]);
  expect(await readBy(owner, id, "唐安宁")).toEqual(["早.md"]);
  expect(await readBy(owner, id, "唐宁")).toEqual(["晚.md"]);
  expect(await whoHasNotReported(owner.team.id, TODAY)).toEqual(["方远"]);
  expect(await written(owner, id)).toEqual(APART);
  expect(await written(owner, id, true)).toEqual(APART);
  const input = { scope: { chapters: ["members"], member: "唐宁" }, instruction: "" };
  await changeDocument(id, (one) => startRun(one, { workflow: "minutes-rewrite", input, editor: "", propose: true }));
  expect(await finish(id)).toEqual(APART);
  expect(await db().run.count({ where: { documentId: id, state: "failed" } })).toBe(0);
  const { draft } = await readDocument(id);
  expect(draft.members).toEqual(["方远", "唐安宁", "唐宁"]);
  expect(JSON.stringify(draft)).not.toContain("（新）");

  await rename(owner, "唐宁", "唐一宁");
  expect(await readBy(owner, id, "唐一宁")).toEqual(["晚.md"]);
  expect(await written(owner, id)).toEqual(["唐一宁 画完了登录页", "唐安宁 整理了压测脚本"]);
});

test("a namesake's submitted report joins the renamed member's, and replaces nothing", async () => {
  const { owner, id } = await olderMeeting([], (owner) => submit(owner, "唐宁", "整理了压测脚本"));
  await submit(owner, "唐宁", "画完了登录页");
  expect(await readBy(owner, id, "唐安宁")).toEqual(["已提交 Submitted/唐安宁.md"]);
  expect(await readBy(owner, id, "唐宁")).toEqual(["已提交 Submitted/唐宁.md"]);
  expect(await written(owner, id)).toEqual(APART);
});

test("a report is listed under whose it is, and a chosen author is today's holder of the name", async () => {
  const { owner, id } = await olderMeeting([EARLIER]);
  const listed = async () => (await listSources(id)).find(({ kind }) => kind === "report").people;
  await correctSource(id, "早.md", { kind: "report" });
  expect(await listed()).toEqual(["唐安宁"]);
  await correctSource(id, "早.md", { author: "唐宁" });
  expect(await listed()).toEqual(["唐宁"]);
  expect([await readBy(owner, id, "唐安宁"), await readBy(owner, id, "唐宁")]).toEqual([[], ["早.md"]]);
});
