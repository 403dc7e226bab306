import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { emptyDraft } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import { saveRobot, saveServer } from "@/lib/features/channels/mutations";
import { deliverJob } from "@/lib/features/deliveries/job";
import { sendDeliveries } from "@/lib/features/deliveries/mutations";
import { changeDocument, createDocument, writeEdits } from "@/lib/features/documents/store";
import { publishMeeting } from "@/lib/features/publishing/publish";
import { createTeam } from "@/lib/features/teams/mutations";
import { db } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import type { Viewer } from "@/lib/platform/permissions";
import { item } from "./content";
import { startRobotServer } from "./robot-server";
import { startSmtpServer } from "./smtp-server";

export const [LAN, YI, TONG] = ["lan@example.com", "yi@example.com", "tong@example.com"];

const ROSTER = [
  { name: "林岚", email: LAN, feishuId: "ou_lan" },
  { name: "周屹", email: YI },
  { name: "郁思桐", email: TONG },
  { name: "韩梅" },
];

/** For database tests: a team whose mail and Feishu group are servers on loopback. No worker runs. */
export async function notifiedTeam({ sample = false } = {}) {
  const [smtp, robots] = await Promise.all([startSmtpServer(), startRobotServer()]);
  onTestFinished(() => void [smtp.close(), robots.close()]);
  env().JIYAO_WEBHOOK_HOSTS.push(robots.host);
  env().JIYAO_MAIL_HOSTS.push(`127.0.0.1:${smtp.settings.port}`);
  const user = await db().user.create({
    data: { email: `${randomUUID()}@example.com`, name: "组长", passwordHash: "" },
  });
  const team = await createTeam(db(), user.id, { name: "检索组", timeZone: "Asia/Shanghai", language: "zh", sample });
  const teamId = team.id;
  await db().member.createMany({ data: ROSTER.map((member, position) => ({ ...member, position, teamId })) });
  const viewer: Viewer = { userId: user.id, name: user.name, role: "owner", team, member: null };
  await saveServer(viewer, "mail", smtp.settings);
  await saveRobot(viewer, "feishu", robots.settings("feishu"));

  const deliveries = () =>
    db().delivery.findMany({ where: { teamId }, include: { member: true }, orderBy: { serial: "asc" } });
  const work = () => Promise.all(["mail", "feishu"].map((channel) => deliverJob.run({ teamId, channel })));
  async function publish(id: string, ...changes: [Item, string, string][]) {
    const edits = changes.map(([{ id: itemId }, field, value]) => ({ itemId, field: field as "title", value }));
    const revision = await changeDocument(id, async (document) => {
      await writeEdits(document, edits, user.name);
      return document.revision;
    });
    await publishMeeting(viewer, id, revision);
    return id;
  }
  return {
    ...{ viewer, teamId, smtp, robots, deliveries, work, publish },
    async meet(day: string, items: Item[]) {
      const draft = { ...emptyDraft("weekly", "zh"), items: [item("facts", "facts", { date: day }), ...items] };
      return publish((await createDocument(db(), { teamId, kind: "minutes", day, draft })).id);
    },
    /** Clicks "send" on every delivery in that state, then does the workers' job. */
    async send(state: "draft" | "failed" | "unknown" = "draft") {
      const seen = (await deliveries()).filter((one) => one.state === state).map(({ id }) => ({ id, state }));
      await sendDeliveries(viewer, seen);
      await work();
    },
    states: async () => (await deliveries()).map(({ member, channel, state }) => `${member?.name ?? channel} ${state}`),
  };
}
