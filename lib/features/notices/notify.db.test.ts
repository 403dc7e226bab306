import { expect, test } from "vitest";
import { item } from "@/e2e/support/content";
import { LAN, notifiedTeam, TONG, YI } from "@/e2e/support/notified-team";
import { db } from "@/lib/platform/db";
import { listAudit } from "../audit/queries";
import { removeChannel, saveRoutine } from "../channels/mutations";
import { countWaiting } from "../inbox/queries";
import { findTasks } from "../tasks/queries";

const DAY = "2026-03-10";
const task = (title, owners, fields = {}, rest = {}) => item("task", "tasks", { title, owners, ...fields }, rest);

const index = task("重建索引", "林岚\n周屹", { goal: "召回率到九成", priority: "P0", due: "2026-03-17" });
const machines = task("申请机器", "郁思桐", { dueWords: "月底前后" });
const decision = item("decision", "decisions", { text: "先灰度再全量" });
const ITEMS = [index, machines, decision];

test("nothing leaves before the click; then each owner gets their own tasks, and the group no feedback", async () => {
  const team = await notifiedTeam();
  await team.meet(DAY, [
    ...ITEMS,
    task("跟进告警", ""),
    item("feedback", "members", { member: "周屹", tone: "criticism", text: "总是迟交" }),
  ]);
  await team.work();
  expect([team.smtp.mails, team.robots.posts]).toEqual([[], []]);
  expect(await countWaiting(team.teamId)).toBe(4);

  await team.send();
  expect(team.smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual([LAN, TONG, YI]);
  const [mail] = team.smtp.to(LAN);
  for (const body of [mail.text, mail.html])
    expect(body).toMatch(/重建索引.*召回率到九成.*2026-03-17.*P0.*周屹.*先灰度再全量/s);
  expect(mail.text).not.toMatch(/申请机器|跟进告警|http/);
  expect(mail.attachments[0].content).toContain("DTSTART;VALUE=DATE:20260317");
  expect(team.smtp.to(TONG)[0].text).toContain("月底前后");
  expect(team.robots.posts).toHaveLength(1);
  expect(team.robots.posts[0].markdown).toMatch(
    /先灰度再全量.*重建索引.*<at id=ou_lan><\/at> 周屹.*跟进告警 · 负责人待定/s,
  );
  expect(JSON.stringify([team.smtp.mails, team.robots.posts])).not.toMatch(/迟交/);
  expect(await countWaiting(team.teamId)).toBe(0);
});

test("a correction tells only those affected, and only what changed", async () => {
  const team = await notifiedTeam();
  await saveRoutine(team.viewer, { sendOnPublish: true });
  const id = await team.meet(DAY, ITEMS);
  await team.work();
  await team.publish(id);
  expect(await team.deliveries()).toHaveLength(4);
  const log = (await listAudit(team.teamId, 1)).entries.map(({ action }) => action[0]);
  expect(log.slice(0, 3)).toEqual(["发布了纪要第 2 版", "发布时直接发送了 4 条消息", "发布了纪要第 1 版"]);

  await team.publish(id, [index, "due", "2026-03-19"], [index, "owners", "林岚"]);
  await team.work();
  expect([LAN, YI, TONG].map((address) => team.smtp.to(address).length)).toEqual([2, 2, 1]);
  const [lan, yi] = [team.smtp.to(LAN)[1], team.smtp.to(YI)[1]];
  expect(lan.subject).toContain("【更正】");
  expect(lan.text).toContain("截止时间：2026-03-17 → 2026-03-19");
  expect(lan.text).not.toMatch(/召回率|灰度/);
  expect(yi.text).toMatch(/不再由你负责.*重建索引.*改由林岚负责/s);
  expect(yi.attachments[0].content).toContain("STATUS:CANCELLED");
  expect(team.robots.posts[1].markdown).not.toMatch(/申请机器|灰度/);

  await team.publish(id, [machines, "deleted", "1"]);
  await team.work();
  expect(team.smtp.mails).toHaveLength(6);
  expect(team.smtp.to(TONG)[1].text).toMatch(/申请机器.*已取消/s);
});

test("a draft that was never sent is replaced, not corrected", async () => {
  const team = await notifiedTeam();
  await team.publish(await team.meet(DAY, ITEMS), [index, "due", "2026-03-19"]);
  expect(await countWaiting(team.teamId)).toBe(4);
  await team.send();
  expect(team.smtp.to(LAN)).toMatchObject([
    { subject: expect.stringMatching(/^你的任务/), text: expect.stringContaining("03-19") },
  ]);
});

test("the next meeting tells former owners what was handed over or cancelled", async () => {
  const team = await notifiedTeam();
  await saveRoutine(team.viewer, { sendOnPublish: true });
  await team.meet(DAY, ITEMS);
  const idOf = async (title) => ({ taskId: (await findTasks(team.teamId, { title }))[0].id });
  await team.meet("2026-03-17", [
    task("重建索引", "林岚", {}, await idOf("重建索引")),
    item("progress", "progress", { title: "申请机器", owners: "郁思桐", outcome: "drop" }, await idOf("申请机器")),
  ]);
  await team.work();
  expect(team.smtp.to(YI)[1].text).toMatch(/重建索引.*改由林岚负责/s);
  expect(team.smtp.to(TONG)[1].text).toMatch(/申请机器.*已取消/s);

  await team.meet("2026-03-03", [task("旧任务", "周屹")]);
  expect((await team.states()).slice(-2)).toEqual(["周屹 draft", "feishu draft"]);
});

test("after a mail in doubt, the correction stands alone and the old one can't be resent", async () => {
  const team = await notifiedTeam();
  const id = await team.meet(DAY, [index]);
  team.smtp.mishaps.set(LAN, "cut");
  await team.send();
  team.smtp.mishaps.clear();
  await team.publish(id, [index, "due", "2026-03-19"]);
  await team.send();
  expect(team.smtp.to(LAN)[1].text).toMatch(/召回率到九成.*2026-03-19/s);
  await expect(team.send("unknown")).rejects.toThrow("corrected");
});

test("a missing channel and an owner who is not on the roster are notes, not errors", async () => {
  const team = await notifiedTeam();
  await removeChannel(team.viewer, "feishu");
  await team.meet(DAY, [task("对接供应商", "外包老王")]);
  expect(await team.deliveries()).toMatchObject([
    {
      state: "skipped",
      message: { title: "外包老王" },
      cause: [expect.stringContaining("不在成员名单"), expect.anything()],
    },
    { state: "skipped", cause: ["还没有设置飞书群通知。", expect.anything()] },
  ]);
  expect(await countWaiting(team.teamId)).toBe(0);
});

test("a sample team, and minutes that are in the bin, send nothing", async () => {
  for (const sample of [true, false]) {
    const team = await notifiedTeam({ sample });
    await saveRoutine(team.viewer, { sendOnPublish: true });
    const id = await team.meet(DAY, ITEMS);
    if (!sample) await db().document.update({ where: { id }, data: { deletedAt: new Date() } });
    await team.work();
    expect((await team.deliveries()).map(({ state }) => state)).toEqual(Array(4).fill("skipped"));
    expect([team.smtp.seen.connections, team.robots.requests()]).toEqual([0, 0]);
  }
});
