import { expect, test } from "vitest";
import { notifiedTeam } from "@/e2e/support/notified-team";
import { db } from "@/lib/platform/db";
import { signLink } from "@/lib/platform/links";
import { rosterOf } from "../roster/queries";
import { createTask } from "../tasks/mutations";
import { findTask } from "../tasks/queries";
import { ownTasks, updateOwnTask } from "./tasks";

const taskOf = ({ teamId }, title, owner) =>
  db().$transaction((tx) =>
    createTask(tx, teamId, { title, owners: [owner] }, { cause: "person", actor: "组长", note: "盯紧点" }),
  );

test("a link covers only its member's tasks, for its purpose and until it expires", async () => {
  const [team, other] = [await notifiedTeam(), await notifiedTeam()];
  const own = await taskOf(team, "重建索引", "林岚");
  const foreign = [await taskOf(team, "申请机器", "周屹"), await taskOf(other, "同名的人", "林岚")];
  const [lan] = await rosterOf(team.teamId);
  const token = await signLink("own-tasks", lan.id, 1);

  await updateOwnTask({ token, id: own.id, state: "blocked", note: "等机器" });
  expect((await ownTasks(token)).tasks).toMatchObject([
    { title: "重建索引", state: "blocked", notes: [{ note: "等机器" }] },
  ]);
  for (const { id } of foreign)
    await expect(updateOwnTask({ token, id, state: "done", note: "" })).rejects.toThrow("Not found");

  for (const bad of [await signLink("own-tasks", lan.id, -1), await signLink("other", lan.id, 1), `${token}x`]) {
    expect(await ownTasks(bad)).toBeNull();
    await expect(updateOwnTask({ token: bad, id: own.id, state: "done", note: "" })).rejects.toThrow("expired");
  }
  expect((await findTask(team.teamId, own.id)).state).toBe("blocked");
});
