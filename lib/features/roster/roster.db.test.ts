import { expect, it } from "vitest";
import { addition } from "@/lib/document/edits";
import { writeMinutes } from "@/lib/pipeline/minutes";
import { db } from "@/lib/platform/db";
import { findDocument, readerOf } from "../documents/access";
import { readSnapshot } from "../documents/snapshot";
import { changeDocument, contentOf, readDocument, writeDraft, writeEdits } from "../documents/store";
import { restoreVersion } from "../documents/versions";
import { runInput } from "../meetings/input";
import { createMeeting } from "../meetings/mutations";
import { publishMeeting } from "../publishing/publish";
import { findTasks, tasksAsOf } from "../tasks/queries";
import { testAccount, testOwner } from "../teams/test-team";
import { addMember, importRoster, moveMember, removeMember, restoreMember } from "./mutations";
import { formerMembersOf, rosterOf } from "./queries";
import { renameMember } from "./rename";

const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const REPORT = file("周报-唐宁.md", "# 唐宁 周报\n## 本周完成\n- 整理了压测脚本\n## 下周计划\n- P0 迁移订单库\n");
const TALK = file("2026-03-10 周会.txt", "方远：唐宁，你这周的评审迟到了两次。\n唐宁：好的。\n方远：散会。\n");

const namesOf = async ({ team }) => (await rosterOf(team.id)).map(({ name }) => name);
const idOf = async ({ team }, name) => (await rosterOf(team.id)).find((member) => member.name === name).id;
const accountOf = async (owner, name) => testAccount(owner.team.id, "member", await idOf(owner, name));
const ownersOf = (tasks) => tasks.map(({ owners }) => owners);

async function publish(owner, id) {
  await publishMeeting(owner, id, (await findDocument(owner, id)).revision);
}

async function write(owner, id) {
  const draft = await writeMinutes(await runInput(owner.team, id), {
    model: null,
    signal: new AbortController().signal,
    show() {},
  });
  await changeDocument(id, (document) => writeDraft(document, draft));
}

/** Published minutes in which 唐宁 has a report, a task and a piece of criticism. */
async function publishedWeek() {
  const owner = await testOwner();
  for (const name of ["方远", "唐宁"]) await addMember(owner, name);
  const { id } = await createMeeting(owner.team, [REPORT, TALK]);
  await write(owner, id);
  const fields = { member: "唐宁", tone: "criticism", text: "别再迟到" };
  const criticism = addition({ kind: "feedback", chapter: "members", fields, evidence: [] });
  await changeDocument(id, (document) => writeEdits(document, [criticism], "方远"));
  await publish(owner, id);
  return { owner, id };
}

async function privateTo(viewer, id) {
  const criticised = JSON.stringify(await readSnapshot(viewer, id)).includes("别再迟到");
  return { criticised, sources: (await readerOf(viewer, { id, authorId: null })).ownSources.map(({ name }) => name) };
}

it("keeps a renamed member's tasks, feedback and report from whoever takes the old name", async () => {
  const { owner, id } = await publishedWeek();
  await renameMember(owner, await idOf(owner, "唐宁"), "唐安宁");
  await addMember(owner, "唐宁");
  const [renamed, newcomer] = [await accountOf(owner, "唐安宁"), await accountOf(owner, "唐宁")];
  async function expectUnmoved() {
    expect(await privateTo(renamed, id)).toEqual({ criticised: true, sources: [REPORT.name] });
    expect(await privateTo(newcomer, id)).toEqual({ criticised: false, sources: [] });
    expect(ownersOf(await findTasks(owner.team.id))).toEqual([["唐安宁"]]);
    expect(ownersOf(await tasksAsOf(owner.team.id, "2026-03-10"))).toEqual([["唐安宁"]]);
    const { items } = contentOf(await readDocument(id));
    expect(items.filter(({ fields }) => fields.member === "唐宁")).toEqual([]);
  }
  await expectUnmoved();
  await write(owner, id);
  await publish(owner, id);
  await expectUnmoved();
  await restoreVersion(id, 1, "方远");
  await publish(owner, id);
  await expectUnmoved();
});

it("refuses a name that is taken, and a rename while a document is being written", async () => {
  const { owner, id } = await publishedWeek();
  const member = await idOf(owner, "唐宁");
  await expect(renameMember(owner, member, "方远")).rejects.toThrow("There already is");
  await db().run.create({ data: { documentId: id, workflow: "minutes", input: {}, mode: "live", editor: "" } });
  await expect(renameMember(owner, member, "唐安宁")).rejects.toThrow("being written");
  expect(await namesOf(owner)).toEqual(["方远", "唐宁"]);
});

it("holds a removed member's name until they are restored", async () => {
  const { owner } = await publishedWeek();
  const member = await idOf(owner, "唐宁");
  await removeMember(db(), owner, member);
  await expect(addMember(owner, "唐宁")).rejects.toThrow("was removed");
  await expect(renameMember(owner, await idOf(owner, "方远"), "唐宁")).rejects.toThrow("was removed");
  expect(await importRoster(owner, file("a.csv", "姓名,角色\n唐宁,后端\n"))).toEqual({ added: 0, skipped: ["唐宁"] });
  await restoreMember(owner, member);
  expect(await idOf(owner, "唐宁")).toBe(member);
  expect(await formerMembersOf(owner.team.id)).toEqual([]);
});

it("imports without overwriting or bringing back an old name, and keeps an order", async () => {
  const owner = await testOwner();
  await importRoster(owner, file("team.json", '{"members":[{"name":"方远","role":"组长"},{"name":"唐宁"}]}'));
  await renameMember(owner, await idOf(owner, "唐宁"), "唐安宁");
  const csv = file("a.csv", "姓名,角色,邮箱\n方远,实习生,fang@example.com\n唐宁,,\n许澄,测试,\n");
  expect(await importRoster(owner, csv)).toEqual({ added: 1, skipped: ["唐宁"] });
  expect((await rosterOf(owner.team.id))[0]).toMatchObject({ role: "组长", email: "fang@example.com" });
  await moveMember(owner.team.id, await idOf(owner, "许澄"), -1);
  await moveMember(owner.team.id, await idOf(owner, "方远"), -1);
  expect(await namesOf(owner)).toEqual(["方远", "许澄", "唐安宁"]);
  await expect(importRoster(owner, TALK)).rejects.toThrow("No roster was found");
});
