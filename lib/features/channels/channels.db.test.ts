import { expect, test } from "vitest";
import { notifiedTeam } from "@/e2e/support/notified-team";
import { ROBOT_SECRET, ROBOT_TOKEN } from "@/e2e/support/robot-server";
import { db } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import { saveRobot, saveServer } from "./mutations";
import { robotView, serverView } from "./queries";
import { readChannel } from "./store";
import { tryChannel } from "./try";

test("secrets are sealed, and no view or log entry holds them", async () => {
  const { teamId, smtp } = await notifiedTeam();
  const where = { teamId };
  const all = [
    db().channel.findMany({ where }),
    db().auditEntry.findMany({ where }),
    serverView(teamId, "mail"),
    robotView(teamId, "feishu"),
  ];
  const text = JSON.stringify(await Promise.all(all));
  for (const secret of [smtp.settings.password, ROBOT_SECRET, ROBOT_TOKEN]) expect(text).not.toContain(secret);
});

test("a saved secret is kept for the same server, and never for another", async () => {
  const { viewer, teamId, smtp, robots } = await notifiedTeam();
  await saveServer(viewer, "mail", { ...smtp.settings, password: "" });
  await saveRobot(viewer, "feishu", { url: "", secret: "", keyword: "播报", people: {} });
  await Promise.all([tryChannel(viewer, "mail"), tryChannel(viewer, "feishu")]);
  expect([smtp.mails.length, robots.posts.length]).toEqual([1, 1]);
  for (const other of [{ host: "smtp.example.com" }, { security: "tls" }, { user: "other" }])
    await expect(saveServer(viewer, "mail", { ...smtp.settings, password: "", ...other })).rejects.toThrow(
      "Enter the password",
    );
  await saveRobot(viewer, "feishu", { ...robots.settings("feishu"), url: `http://${robots.host}/other`, secret: "" });
  expect((await readChannel(teamId, "feishu")).settings.secret).toBe("");
});

test("a private mail host needs the operator's leave or the instance's owner, also once saved", async () => {
  const { viewer, smtp } = await notifiedTeam();
  env().JIYAO_MAIL_HOSTS.length = 0;
  await expect(tryChannel(viewer, "mail")).rejects.toThrow("JIYAO_MAIL_HOSTS");
  for (const kind of ["mail", "imap"])
    await expect(saveServer(viewer, kind, smtp.settings)).rejects.toThrow("JIYAO_MAIL_HOSTS");
  expect(smtp.seen.connections).toBe(0);
  await db().user.update({ where: { id: viewer.userId }, data: { ownsInstance: true } });
  await saveServer(viewer, "mail", smtp.settings);
  await db().user.update({ where: { id: viewer.userId }, data: { ownsInstance: false } });
  await tryChannel(viewer, "mail");
  expect(smtp.mails).toHaveLength(1);
});

test("a sample team sends no test either", async () => {
  const { viewer, robots } = await notifiedTeam({ sample: true });
  await expect(tryChannel(viewer, "feishu")).rejects.toThrow("sample");
  expect(robots.requests()).toBe(0);
});
