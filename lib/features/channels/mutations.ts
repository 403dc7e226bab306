import { resolveHost } from "@/lib/channels/mail/host";
import { CHANNEL_WORDS, type GroupChannel } from "@/lib/channels/message";
import { VENDORS } from "@/lib/channels/robots";
import { checkWebhook } from "@/lib/channels/robots/webhook";
import type { RobotSettings, ServerSettings } from "@/lib/channels/settings";
import { Refusal } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import type { Routine } from "@/lib/platform/generated/client";
import type { Viewer } from "@/lib/platform/permissions";
import { seal } from "@/lib/platform/secrets";
import { audit } from "../audit/record";
import { type ChannelKind, mayBePrivate, readChannel } from "./store";

const PAGE = "/settings/notifications";

async function store(viewer: Viewer, kind: ChannelKind, settings: object, trusted = false) {
  const [teamId, [zh, en]] = [viewer.team.id, CHANNEL_WORDS[kind]];
  const row = { settings: await seal(JSON.stringify(settings)), trusted };
  await db().$transaction(async (tx) => {
    await tx.channel.upsert({
      where: { teamId_kind: { teamId, kind } },
      create: { teamId, kind, ...row },
      update: row,
    });
    await audit(tx, viewer, [`修改了${zh}的设置`, `Changed the channel: ${en}`], PAGE);
  });
}

const LOGIN = ["host", "port", "security", "user"] as const;

/** An empty password keeps the saved one, but only for the same login: it must never reach another server. */
export async function saveServer(viewer: Viewer, kind: "mail" | "imap", given: ServerSettings): Promise<void> {
  const saved = (await readChannel(viewer.team.id, kind))?.settings;
  const kept = saved && LOGIN.every((field) => saved[field] === given[field]) ? saved.password : "";
  const settings = { ...given, password: given.password || kept };
  if ((settings.user || kind === "imap") && !settings.password)
    throw new Refusal(
      "请填写密码。更换服务器或账号后，原来的密码不再沿用。",
      "Enter the password. A saved one is not kept when the server or the user changes.",
    );
  const trusted = (await db().user.count({ where: { id: viewer.userId, ownsInstance: true } })) > 0;
  await resolveHost(settings.host, mayBePrivate({ settings, trusted })).catch((error) => {
    // A name that can't be looked up now is checked again before every connection.
    if (error.fault !== "temporary") throw error;
  });
  await store(viewer, kind, settings, trusted);
}

/** An empty address keeps the saved robot and its secret. A new address starts with only the secret given. */
export async function saveRobot(viewer: Viewer, kind: GroupChannel, given: RobotSettings): Promise<void> {
  const saved = given.url ? undefined : (await readChannel(viewer.team.id, kind))?.settings;
  const settings = { ...given, url: saved?.url ?? given.url, secret: given.secret || (saved?.secret ?? "") };
  checkWebhook(VENDORS[kind], settings.url, env().JIYAO_WEBHOOK_HOSTS);
  await store(viewer, kind, settings);
}

export const removeChannel = (viewer: Viewer, kind: ChannelKind) =>
  db().$transaction(async (tx) => {
    const [zh, en] = CHANNEL_WORDS[kind];
    await tx.channel.deleteMany({ where: { teamId: viewer.team.id, kind } });
    await audit(tx, viewer, [`移除了${zh}`, `Removed the channel: ${en}`], PAGE);
  });

export const saveRoutine = (viewer: Viewer, routine: Partial<Omit<Routine, "teamId">>) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    await tx.routine.upsert({ where: { teamId }, create: { teamId, statusWeekdays: [], ...routine }, update: routine });
    await audit(tx, viewer, ["修改了自动发送或定时设置", "Changed what happens automatically"], PAGE);
  });
