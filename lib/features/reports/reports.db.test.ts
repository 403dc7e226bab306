import { afterAll, expect, onTestFinished, test } from "vitest";
import { FEISHU_APP, startBitableServer } from "@/e2e/support/bitable-server";
import { addDays, dateOf, dayIn, mondayOf, weekdayOf } from "@/lib/language/days";
import { byField, linesOf } from "@/lib/pipeline/reports/fields";
import { columnsIn } from "@/lib/pipeline/reports/table-row";
import { db, pool } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import { signLink } from "@/lib/platform/links";
import { findDocument } from "../documents/access";
import { changeDocument, contentOf, readDocument } from "../documents/store";
import { JOBS } from "../jobs";
import { createMeeting, generateMinutes, setMeetingDay } from "../meetings/mutations";
import { cancelRun } from "../runs/mutations";
import { removeSource } from "../sources/mutations";
import { parsedSources } from "../sources/queries";
import { createTask, recordEvent } from "../tasks/mutations";
import { testAccount, testOwner } from "../teams/test-team";
import { bitableOf, retryRecord, saveBitable } from "./bitable";
import { writeQueued } from "./bitable-job";
import { addChats } from "./chats";
import { draftFridayBriefs, setFridayBrief } from "./friday";
import { openByLink, saveByLink } from "./link";
import { addNote, removeNote } from "./notes";
import { listReports, weekOf } from "./queries";
import { draftReminders } from "./reminders";
import { takeRequest } from "./request";
import { instructReport, markWrongWeek, resumeReport } from "./runs";
import { requireReport } from "./slots";
import { submit } from "./submit";
import { submittedReports, whoHasNotReported } from "./submitted";

afterAll(() => pool().end());

const today = dayIn("Asia/Shanghai");
const ago = (days) => addDays(today, -days);
const file = (name, text) => ({ name, bytes: Buffer.from(text) });
const transcript = (day) =>
  file(`周会转写_${day}.txt`, "林岚 00:00:05\n导出那个先说一下。\n\n周屹 00:00:20\n好的，我周五前写完文档。\n");

/** A team that meets today, in which only 林岚 has an account. */
async function newTeam() {
  const owner = await testOwner();
  const teamId = owner.team.id;
  owner.team = await db().team.update({ where: { id: teamId }, data: { meetingWeekday: weekdayOf(today) } });
  const data = ["林岚", "周屹", "闻溪"].map((name, position) => ({ teamId, name, position }));
  const members = await db().member.createManyAndReturn({ data });
  const tokens = await Promise.all(members.map(({ id }) => signLink("report", id, 1)));
  return { owner, team: owner.team, members, tokens, lan: await testAccount(teamId, "member", members[0].id) };
}

async function finish(documentId) {
  for (const { id } of await db().run.findMany({ where: { documentId, state: "running" } }))
    await JOBS[0].run({ runId: id });
  return contentOf(await readDocument(documentId));
}

async function start(viewer, kind, request = "", day = today) {
  const { started } = await takeRequest(viewer, { kind, request, day });
  return { id: started[0].id, content: await finish(started[0].id) };
}

async function submitByLink(token, work, day = today) {
  const { revision } = await openByLink(token, day);
  await saveByLink({
    token,
    day,
    revision,
    submit: true,
    lines: { ...byField(() => []), work: [work], plan: ["压测"] },
  });
}

const reportedIn = async (id) =>
  (await parsedSources(id)).flatMap(({ reports = [] }) =>
    reports.map(({ author, done }) => `${author}:${done[0].title}`),
  );

test("a report is filled in from the period's tasks and notes, and is hidden from other members", async () => {
  const { team, lan, members, owner } = await newTeam();
  await db().$transaction(async (tx) => {
    const given = (title, owners, days) =>
      createTask(tx, team.id, { title, owners, priority: "P0" }, { cause: "person", actor: "组长", day: ago(days) });
    const done = (task, days, note) =>
      recordEvent(tx, team.id, task.id, {
        cause: "link",
        actor: "林岚",
        day: ago(days),
        change: { state: "done" },
        note,
      });
    await done(await given("导出超时", ["林岚"], 7), 2, "已上线");
    await done(await given("早已结束", ["林岚"], 20), 9, "");
    await given("对账脚本", ["林岚"], 7);
    await given("别人的事", ["周屹"], 7);
  });
  await addNote(team, members[0].id, ago(1), "排查了告警");
  await addNote(team, members[0].id, ago(8), "上一期的事");
  const { id, content } = await start(lan, "personal");
  expect(linesOf(content)).toMatchObject({
    plan: ["[P0] 对账脚本"],
    work: ["[P0] 对账脚本（未完成）", "[P0] 导出超时（已完成），已上线", "排查了告警"],
  });

  await instructReport(lan, id, "下周计划加上：写文档");
  await finish(id);
  await addNote(team, members[0].id, today, "修了登录");
  const again = await start(lan, "personal");
  expect([again.id, linesOf(again.content).plan, linesOf(again.content).work.at(-1)]).toEqual([
    id,
    ["[P0] 对账脚本", "写文档"],
    "修了登录",
  ]);

  const slot = await requireReport(lan, id);
  await changeDocument(id, (document) => submit(document, slot, "林岚"));
  const [other, stranger] = [await testAccount(team.id, "member", members[1].id), await testOwner()];
  for (const viewer of [other, stranger]) {
    expect([await findDocument(viewer, id), (await listReports(viewer, 1)).reports]).toEqual([null, []]);
    await expect(markWrongWeek(viewer, id, today)).rejects.toThrow("no access");
  }
  await removeNote(members[1].id, (await weekOf(lan)).notes[0].id);
  expect([(await weekOf(lan)).notes[0].text, (await weekOf(other)).members]).toEqual(["修了登录", null]);
  expect((await weekOf(owner)).members.map(({ state }) => state)).toEqual(["submitted", "none", "none"]);
});

test("a meeting made from a transcript alone takes in its period's reports, and later ones replace them", async () => {
  const { team, tokens } = await newTeam();
  await submitByLink(tokens[0], "修了导出");
  await submitByLink(tokens[2], "上一期的工作", ago(7));
  const { id } = await createMeeting(team, [transcript(today)]);
  expect(await reportedIn(id)).toEqual(["林岚:修了导出"]);
  await generateMinutes(team, id, "组长");
  expect((await finish(id)).items).toContainEqual(
    expect.objectContaining({ kind: "work", fields: expect.objectContaining({ member: "林岚", text: "修了导出" }) }),
  );

  await submitByLink(tokens[0], "修了导入");
  await submitByLink(tokens[1], "迁移了日志");
  expect((await reportedIn(id)).sort()).toEqual(["周屹:迁移了日志", "林岚:修了导入"]);
  expect((await db().document.findUnique({ where: { id } })).outdated).toContain("members");
  expect(await whoHasNotReported(team.id, today)).toEqual(["闻溪"]);

  await removeSource(id, "已提交 Submitted/周屹.md");
  await submitByLink(tokens[0], "修了打印");
  await generateMinutes(team, id, "组长");
  await finish(id);
  expect(await reportedIn(id)).toEqual(["林岚:修了打印"]);

  await setMeetingDay(id, ago(7));
  expect(await reportedIn(id)).toEqual(["闻溪:上一期的工作"]);
  await db().document.update({ where: { id }, data: { published: 1 } });
  await submitByLink(tokens[2], "发布之后改的", ago(7));
  expect(await reportedIn(id)).toEqual(["闻溪:上一期的工作"]);
});

test("a discussion between two weekly meetings takes no reports, and an uploaded report counts as in", async () => {
  const { team, tokens } = await newTeam();
  await submitByLink(tokens[0], "修了导出");
  await createMeeting(team, [transcript(today), file("周屹周报.md", "## 本周工作\n- 迁移了日志\n## 下周计划\n- 灰度")]);
  const { id } = await createMeeting(team, [transcript(addDays(today, 2))]);
  await submitByLink(tokens[0], "修了导入");
  expect([await reportedIn(id), await whoHasNotReported(team.id, today)]).toEqual([[], ["闻溪"]]);
});

test("a link writes nothing when opened, needs both required fields, and overwrites no one", async () => {
  const { team, tokens, members } = await newTeam();
  const form = {
    token: tokens[1],
    day: today,
    revision: 0,
    submit: true,
    lines: { ...byField(() => [""]), work: ["迁移了日志"] },
  };
  expect(await openByLink(await signLink("tasks", members[1].id, 1))).toBeNull();
  await openByLink(tokens[1]);
  await expect(saveByLink(form)).rejects.toThrow("next week");
  expect(await db().document.count({ where: { teamId: team.id } })).toBe(0);
  await saveByLink({ ...form, submit: false });
  await expect(saveByLink({ ...form, submit: false })).rejects.toThrow("changed elsewhere");
  expect([(await openByLink(tokens[1])).lines.work, await submittedReports(team.id, today)]).toEqual([
    ["迁移了日志"],
    [],
  ]);
});

test("the wrong week is kept as a record, withdrawn, never resumed, and gathered again", async () => {
  const { team, lan, members, tokens } = await newTeam();
  await addNote(team, members[0].id, ago(7), "整理了规范");
  await submitByLink(tokens[0], "写错周的");
  const meeting = await createMeeting(team, [transcript(today)]);
  const { id } = await start(lan, "personal");
  await instructReport(lan, id, "下周计划清空");
  await cancelRun(id);
  const next = await markWrongWeek(lan, id, ago(7));
  expect(linesOf(await finish(next)).work).toEqual(["整理了规范"]);
  expect([linesOf(await finish(id)).work, await reportedIn(meeting.id)]).toEqual([["写错周的"], []]);
  await expect(resumeReport(id)).rejects.toThrow("can't be resumed");
  expect((await start(lan, "personal")).id).not.toBe(id);
});

test("a request that names a field is followed even when there is no report yet", async () => {
  const { content } = await start((await newTeam()).lan, "personal", "个人周报下周计划加上压测");
  expect(linesOf(content).plan).toEqual(["压测"]);
});

test("a brief whose material is gone asks, and neither its old text nor a pasted copy stands in", async () => {
  const { team, lan, members } = await newTeam();
  await addNote(team, members[0].id, today, "修了登录超时");
  expect((await start(lan, "brief")).content.items).toHaveLength(1);
  await db().workNote.deleteMany({ where: { memberId: members[0].id } });
  await addNote(team, members[0].id, today, "本周进展：\n1. 修了登录超时。");
  expect((await start(lan, "brief")).content).toMatchObject({ items: [], question: expect.anything() });
});

test("briefs are drafted once on Friday afternoon, by the team's clock", async () => {
  const { team, members } = await newTeam();
  await setFridayBrief(members[0].id, true);
  const briefsAt = async (time) => {
    await draftFridayBriefs(new Date(`${addDays(mondayOf(today), -3)}T${time}+08:00`));
    return db().run.count({ where: { document: { teamId: team.id, kind: "brief" } } });
  };
  expect([await briefsAt("14:07"), await briefsAt("15:07"), await briefsAt("16:07")]).toEqual([0, 1, 1]);
});

test("a group report drafts reminders only for those found nowhere, and a submission withdraws one", async () => {
  const { owner, team, tokens, lan } = await newTeam();
  await submitByLink(tokens[0], "修了导出");
  expect(
    (await takeRequest(lan, { request: "写小组周报和简报", day: today })).started.map((one) => "id" in one),
  ).toEqual([false, true]);
  const { id } = await start(owner, "group");
  const chat = file("群.txt", "周屹:\n本周工作：迁移了日志\n\n闻溪:\n我交了\n");
  const refused = await addChats(team, id, [chat, file("a.png", "x")], { group: "检索组", day: null });
  expect(refused).toMatchObject([{ cause: [expect.stringContaining("粘贴"), expect.any(String)] }]);
  expect((await start(owner, "group")).content.missing).toEqual(["周屹", "闻溪"]);
  await addChats(team, id, [chat], { group: "", day: today });
  expect((await start(owner, "group")).content.missing).toEqual(["闻溪"]);

  const { period } = await weekOf(owner);
  expect([await draftReminders(team, period), await draftReminders(team, period)]).toEqual([1, 0]);
  const deliveries = () =>
    db().delivery.findMany({ where: { teamId: team.id }, select: { state: true, channel: true } });
  expect(await deliveries()).toEqual([{ state: "draft", channel: "mail" }]);
  await submitByLink(tokens[2], "写了文档");
  expect(await deliveries()).toEqual([{ state: "skipped", channel: "mail" }]);
  expect((await db().document.findUnique({ where: { id } })).outdated).toContain("members");
});

test("the table keeps one record for each person and week, and an unknown write waits for a person", async () => {
  const { owner, team, tokens, members } = await newTeam();
  const server = await startBitableServer(columnsIn("zh"));
  onTestFinished(server.close);
  env().JIYAO_WEBHOOK_HOSTS.push(server.host);
  await expect(saveBitable(owner, { ...FEISHU_APP, url: server.url, appSecret: "wrong" })).rejects.toThrow("10014");
  await saveBitable(owner, { ...FEISHU_APP, url: server.url });
  const written = async () => {
    await writeQueued(team.id);
    return [...server.records.values()].map((fields) => `${fields.姓名}:${fields.本周工作}`);
  };
  await submitByLink(tokens[0], "修了导出");
  await written();
  await submitByLink(tokens[0], "修了导入");
  expect(await written()).toEqual(["林岚:修了导入"]);

  // As a process leaves it that is killed just as its write goes out.
  await submitByLink(tokens[1], "迁移了日志");
  const where = { memberId_week: { memberId: members[1].id, week: dateOf(today) } };
  const { id } = await db().bitableRecord.update({ where, data: { attempt: { creates: true, cells: {} } } });
  await written();
  await retryRecord(owner, id, false);
  expect(await written()).toHaveLength(1);
  expect((await bitableOf(team.id)).records.map(({ state }) => state).sort()).toEqual(["unknown", "written"]);
  expect(await db().inboxItem.count({ where: { teamId: team.id, kind: "bitable" } })).toBe(1);
  await retryRecord(owner, id, true);
  expect(await written()).toEqual(["林岚:修了导入", "周屹:迁移了日志"]);
  expect(JSON.stringify([await bitableOf(team.id), await db().bitable.findMany()])).not.toContain(FEISHU_APP.appSecret);
});
