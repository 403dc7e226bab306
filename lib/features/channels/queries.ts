import type { GroupChannel } from "@/lib/channels/message";
import { db, type Transaction } from "@/lib/platform/db";
import { readChannel } from "./store";

/** What the browser may know of a mail server: everything but its password. */
export async function serverView(teamId: string, kind: "mail" | "imap") {
  const settings = (await readChannel(teamId, kind))?.settings;
  if (!settings) return null;
  const { host, port, security, user } = settings;
  return { host, port, security, user, from: "from" in settings ? String(settings.from) : "" };
}

/** A robot's address is a secret too, so only its host is shown. */
export async function robotView(teamId: string, kind: GroupChannel) {
  const settings = (await readChannel(teamId, kind))?.settings;
  if (!settings) return null;
  const { url, secret, keyword, people } = settings;
  return { host: new URL(url).host, signed: secret !== "", keyword, people };
}

export type ServerView = Awaited<ReturnType<typeof serverView>>;
export type RobotView = Awaited<ReturnType<typeof robotView>>;

export async function routineOf(teamId: string, tx: Transaction = db()) {
  const row = await tx.routine.findUnique({ where: { teamId } });
  const { sendOnPublish = false, statusWeekdays = [], statusHour = 9 } = row ?? {};
  return { sendOnPublish, statusWeekdays, statusHour };
}
