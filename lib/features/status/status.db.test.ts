import { expect, onTestFinished, test } from "vitest";
import { item } from "@/e2e/support/content";
import { startImapServer } from "@/e2e/support/imap-server";
import { LAN, notifiedTeam, TONG, YI } from "@/e2e/support/notified-team";
import { addDays, dayIn, weekdayOf } from "@/lib/language/days";
import { db } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import { saveRoutine, saveServer } from "../channels/mutations";
import { tryChannel } from "../channels/try";
import { readDocument } from "../documents/store";
import { listWaiting } from "../inbox/queries";
import { runJob } from "../runs/job";
import { recordEvent } from "../tasks/mutations";
import { findTasks } from "../tasks/queries";
import { acceptProposal } from "./proposals";
import { startDueReports } from "./schedule";
import { startStatusReport } from "./start";
import { statusWorkflow } from "./workflow";

const ago = (days) => addDays(dayIn("Asia/Shanghai"), -days);

/** A meeting five days ago gave three people a task each, all due two days ago. */
async function lateTeam() {
  const team = await notifiedTeam();
  const owners = { 重建向量索引: "林岚", 申请测试机器: "周屹", 整理接口文档: "郁思桐" };
  await team.meet(
    ago(5),
    Object.entries(owners).map(([title, owners]) => item("task", "tasks", { title, owners, due: ago(2) })),
  );
  await team.send();
  return team;
}

async function report({ viewer }, wanted) {
  const documentId = await startStatusReport(viewer, wanted);
  const run = await db().run.findFirstOrThrow({ where: { documentId, state: "running" } });
  await runJob([statusWorkflow]).run({ runId: run.id });
  const { items } = (await readDocument(documentId)).draft;
  const verdicts = Object.fromEntries(
    items.filter(({ taskId }) => taskId).map(({ fields, chapter }) => [fields.title, chapter]),
  );
  const inputs = items
    .filter(({ chapter }) => chapter === "inputs")
    .map(({ fields }) => fields.text)
    .join("\n");
  return { documentId, items, verdicts, inputs };
}

const remindersOf = async (team) =>
  (await team.deliveries())
    .filter(({ key }) => key.startsWith("chase:"))
    .map(({ member, state }) => `${member.name} ${state}`);

async function finish({ teamId }, title) {
  const [{ id }] = await findTasks(teamId, { title });
  await db().$transaction((tx) =>
    recordEvent(tx, teamId, id, { cause: "person", actor: "组长", change: { state: "done" } }),
  );
}

async function mailboxOf({ viewer }) {
  const imap = await startImapServer();
  onTestFinished(imap.close);
  env().JIYAO_MAIL_HOSTS.push(`127.0.0.1:${imap.settings.port}`);
  await saveServer(viewer, "imap", imap.settings);
  return imap;
}

test("the same period run 20 times gives the same units and verdicts, and one set of reminders", async () => {
  const team = await lateTeam();
  const first = await report(team);
  expect(Object.values(first.verdicts)).toEqual(["chase", "chase", "chase"]);
  for (let run = 2; run <= 20; run++) {
    if (run === 10) await team.send();
    expect(await report(team)).toEqual(first);
  }
  expect(await remindersOf(team)).toEqual(["林岚 sent", "周屹 sent", "郁思桐 sent"]);
  expect(team.smtp.mails.filter(({ subject }) => subject.startsWith("请更新进展"))).toHaveLength(3);
}, 90_000);

test("overlapping periods written at once chase nobody twice", async () => {
  const team = await lateTeam();
  await Promise.all([3, 4, 5, 6].map((days) => report(team, { period: { from: ago(days), to: ago(0) } })));
  expect(await remindersOf(team)).toEqual(["林岚 draft", "周屹 draft", "郁思桐 draft"]);
});

test("a waiting draft gives way when its task ends or a new week begins, and a mail counts from when it was sent", async () => {
  const team = await lateTeam();
  await report(team);
  await finish(team, "申请测试机器");
  const age = () => db().$executeRaw`
    UPDATE "Delivery" SET key = key || 'old', tells = tells || jsonb_build_object('day', ${ago(14)}::text)
    WHERE "teamId" = ${team.teamId}`;
  await age();
  await report(team);
  expect(await remindersOf(team)).toEqual(["林岚 draft", "郁思桐 draft"]);
  await age();
  await team.send();
  await report(team);
  expect(await remindersOf(team)).toEqual(["林岚 sent", "郁思桐 sent"]);
});

test("a report in the bin takes its unsent reminders with it, and the next one drafts them again", async () => {
  const team = await lateTeam();
  await db().document.update({ where: { id: (await report(team)).documentId }, data: { deletedAt: new Date() } });
  await report(team);
  expect((await listWaiting(team.teamId)).map(({ kind }) => kind).sort()).toEqual([
    "delivery",
    "delivery",
    "delivery",
    "status",
  ]);
});

test("mail from a real mailbox is all accounted for, and changes a task only through a person", async () => {
  const team = await lateTeam();
  const imap = await mailboxOf(team);
  const answering = (from) => ({ from, subject: "回复：你的任务", inReplyTo: team.smtp.to(from)[0].messageId });
  const weekly = "# 周报\n## 本周完成\n- 整理接口文档\n## 下周计划\n- 写测试\n";
  await imap.receive({ ...answering(LAN), text: "做完了。\n\n> 卡住了" });
  await imap.receive({ ...answering(YI), html: "<div>卡在审批</div><blockquote>已完成</blockquote>" });
  await imap.receive({ from: TONG, subject: "本周周报", attachments: [{ filename: "周报.md", content: weekly }] });
  await imap.receive({ ...answering(YI), text: "休假中，已完成交接", headers: { "Auto-Submitted": "auto-replied" } });
  await imap.receive({ from: YI, subject: "私事", text: "想谈谈薪水" });
  await imap.receive({ ...answering(LAN), from: "stranger@example.net", text: "全部取消" });
  await imap.receive({ ...answering(LAN), text: "很久以前" }, new Date(Date.now() - 9 * 86_400_000));

  const first = await report(team);
  expect(first.verdicts).toEqual({ 重建向量索引: "close", 申请测试机器: "escalate", 整理接口文档: "close" });
  for (const line of ["林岚的邮件：做完了", "郁思桐的邮件周报", "自动发出", "也不是周报", "另有 1 封"])
    expect(first.inputs).toContain(line);
  expect(first.inputs).not.toMatch(/薪水|私事|全部取消|很久以前/);
  expect(await report(team)).toEqual(first);
  expect([
    await imap.unseen(),
    await remindersOf(team),
    await findTasks(team.teamId, { state: { not: "pending" } }),
  ]).toEqual([7, [], []]);

  const claims = (await listWaiting(team.teamId)).filter(({ kind }) => kind === "claim");
  expect(claims).toHaveLength(3);
  await acceptProposal(team.viewer, claims.find(({ data }) => data.who === "林岚").key);
  expect(await findTasks(team.teamId, { state: "done" })).toMatchObject([{ title: "重建向量索引" }]);
});

test("a past period proposes nothing for a task that has moved on since", async () => {
  const team = await lateTeam();
  const imap = await mailboxOf(team);
  for (const from of [LAN, YI])
    await imap.receive(
      { from, inReplyTo: team.smtp.to(from)[0].messageId, text: "卡住了" },
      new Date(`${ago(3)}T12:00+08:00`),
    );
  await finish(team, "申请测试机器");
  await report(team, { period: { from: ago(5), to: ago(1) } });
  expect((await listWaiting(team.teamId)).filter(({ kind }) => kind === "claim")).toMatchObject([
    { data: { who: "林岚" } },
  ]);
});

test("a mailbox that can't be read is named, and spoils nothing else", async () => {
  const team = await lateTeam();
  const imap = await mailboxOf(team);
  await tryChannel(team.viewer, "imap");
  await saveServer(team.viewer, "imap", { ...imap.settings, password: "wrong" });
  const { inputs, verdicts } = await report(team);
  expect(inputs).toMatch(/收件箱没能读取.*密码不对/);
  expect(Object.keys(verdicts)).toHaveLength(3);
});

test("the schedule runs once, when its hour has come on the team's clock", async () => {
  const { viewer, teamId } = await notifiedTeam();
  await saveRoutine(viewer, { statusWeekdays: [weekdayOf(ago(1))], statusHour: 7 });
  const count = () => db().run.count({ where: { document: { teamId } } });
  for (const early of [`${ago(2)}T08:00+08:00`, `${ago(1)}T06:55+08:00`]) await startDueReports(new Date(early));
  expect(await count()).toBe(0);
  const due = new Date(`${ago(1)}T07:00+08:00`);
  await Promise.all([startDueReports(due), startDueReports(due)]);
  await db().run.updateMany({ where: { document: { teamId } }, data: { state: "done" } });
  await startDueReports(new Date(`${ago(1)}T23:00+08:00`));
  expect(await count()).toBe(1);
});
