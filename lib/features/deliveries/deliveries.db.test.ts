import { expect, test } from "vitest";
import { LAN, notifiedTeam, YI } from "@/e2e/support/notified-team";
import { db } from "@/lib/platform/db";
import { countWaiting } from "../inbox/queries";
import { rosterOf } from "../roster/queries";
import { dropDeliveries, sendDeliveries } from "./mutations";
import { listDeliveries } from "./queries";
import { queueDelivery } from "./queue";

const messageOf = (title, entries = []) => ({ language: "zh", title, sections: [{ heading: "任务", entries }] });

async function mail({ teamId }, name, title = "你的任务", rest = {}) {
  const to = { memberId: (await rosterOf(teamId)).find((member) => member.name === name).id };
  return db().$transaction((tx) =>
    queueDelivery(tx, { teamId, key: name + title, to, message: messageOf(title), ...rest }),
  );
}

const letTimePass = ({ teamId }) => db().delivery.updateMany({ where: { teamId }, data: { dueAt: new Date(0) } });

test("one key is one message, and two clicks on a draft send it once", async () => {
  const team = await notifiedTeam();
  const queued = await Promise.all([1, 2, 3].map(() => mail(team, "林岚", "提醒", { draft: true })));
  expect(queued.filter(Boolean)).toHaveLength(1);
  const seen = (await team.deliveries()).map(({ id, state }) => ({ id, state }));
  await Promise.all([sendDeliveries(team.viewer, seen), sendDeliveries(team.viewer, seen)]);
  await team.work();
  await sendDeliveries(team.viewer, seen);
  await team.work();
  expect(team.smtp.mails).toHaveLength(1);
});

test("another team can neither see nor send a delivery", async () => {
  const [team, other] = [await notifiedTeam(), await notifiedTeam()];
  await mail(team, "林岚", "提醒", { draft: true });
  const [{ id }] = await team.deliveries();
  await sendDeliveries(other.viewer, [{ id, state: "draft" }]);
  await sendDeliveries(team.viewer, []);
  expect(await listDeliveries(other.teamId, { id })).toEqual([]);
  expect(await team.states()).toEqual(["林岚 draft"]);
});

test("a passing failure backs off, holds back only that person's later mail, and in the end asks a person", async () => {
  const team = await notifiedTeam();
  team.smtp.mishaps.set(LAN, 451);
  for (const [name, title] of [
    ["林岚", "一"],
    ["林岚", "二"],
    ["周屹", "一"],
  ])
    await mail(team, name, title);
  await team.work();
  expect((await team.deliveries()).map(({ attempts }) => attempts)).toEqual([1, 0, 0]);
  expect(team.smtp.to(YI)).toHaveLength(1);
  for (let round = 0; round < 4; round++) await letTimePass(team).then(team.work);
  expect(await team.states()).toEqual(["林岚 failed", "林岚 queued", "周屹 sent"]);
  expect(await countWaiting(team.teamId)).toBe(1);
  team.smtp.mishaps.clear();
  await letTimePass(team);
  await team.send("failed");
  expect(team.smtp.to(LAN).map(({ subject }) => subject)).toEqual(["一", "二"]);
});

test("a mail in doubt is never resent without a person", async () => {
  const team = await notifiedTeam();
  team.smtp.mishaps.set(LAN, "cut");
  await mail(team, "林岚");
  await team.work();
  await letTimePass(team).then(team.work);
  const [{ id, state }] = await team.deliveries();
  expect([state, team.smtp.mails.length, await countWaiting(team.teamId)]).toEqual(["unknown", 1, 1]);
  await dropDeliveries(team.viewer, [{ id, state }]);
  expect([await team.states(), await countWaiting(team.teamId)]).toEqual([["林岚 sent"], 0]);
});

test("a long group message that fails midway goes on where it stopped, even if its mentions changed", async () => {
  const team = await notifiedTeam();
  const entries = Array.from({ length: 60 }, (_, i) => ({ text: `第${i}项${"长".repeat(150)}`, people: ["周屹"] }));
  const message = messageOf("周会", entries);
  team.robots.mishaps.push("none", { code: 19022 });
  await queueDelivery(db(), { teamId: team.teamId, key: "card", to: { group: "feishu" }, message });
  await team.work();
  expect(await team.states()).toEqual(["feishu failed"]);
  await db().member.updateMany({ where: { teamId: team.teamId }, data: { feishuId: `ou_${"a".repeat(40)}` } });
  await team.send("failed");
  expect(team.robots.posts.flatMap(({ markdown }) => markdown.match(/第\d+项/g))).toEqual(
    entries.map((_, i) => `第${i}项`),
  );
});
