import type { SettingsOf } from "@/lib/channels/settings";
import { Refusal } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import { unseal } from "@/lib/platform/secrets";

export type ChannelKind = keyof SettingsOf;

/** Null when it is not set up, or was sealed with a secret that the instance no longer has. */
export async function readChannel<K extends ChannelKind>(teamId: string, kind: K) {
  const row = await db().channel.findUnique({ where: { teamId_kind: { teamId, kind } } });
  const text = row && (await unseal(row.settings).catch(() => null));
  return row && text ? { settings: JSON.parse(text) as SettingsOf[K], trusted: row.trusted } : null;
}

export async function requireChannel<K extends ChannelKind>(teamId: string, kind: K) {
  const channel = await readChannel(teamId, kind);
  if (!channel)
    throw new Refusal("请先在设置里填写并保存这个渠道。", "Fill in and save this channel in Settings first.");
  return channel;
}

/** A team's owner is not the operator, so the server's own network is closed to them without leave. */
export const mayBePrivate = ({ settings, trusted }: { settings: { host: string; port: number }; trusted: boolean }) =>
  trusted || [settings.host, `${settings.host}:${settings.port}`].some((host) => env().JIYAO_MAIL_HOSTS.includes(host));
