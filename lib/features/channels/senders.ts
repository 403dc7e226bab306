import { mailSender } from "@/lib/channels/mail/smtp";
import type { GroupChannel } from "@/lib/channels/message";
import { robotSender } from "@/lib/channels/robots";
import type { Sender } from "@/lib/channels/sender";
import { env } from "@/lib/platform/env";
import type { Team } from "@/lib/platform/permissions";
import { rosterOf } from "../roster/queries";
import { mayBePrivate, readChannel, requireChannel } from "./store";

export async function groupSender(teamId: string, kind: GroupChannel): Promise<Sender> {
  const [{ settings }, roster] = await Promise.all([requireChannel(teamId, kind), rosterOf(teamId)]);
  const ids = roster.map(({ id, name, feishuId }): [string, string] => [
    name,
    kind === "feishu" ? feishuId : (settings.people[id] ?? ""),
  ]);
  return robotSender(kind, settings, env().JIYAO_WEBHOOK_HOSTS, new Map(ids));
}

/** Replies go to the mailbox that status reports read, when there is one. */
export async function personSender(team: Team, id: string, to: { name: string; email: string }): Promise<Sender> {
  const [mail, imap] = await Promise.all([requireChannel(team.id, "mail"), readChannel(team.id, "imap")]);
  return mailSender(mail.settings, mayBePrivate(mail), {
    id,
    from: { name: team.name, address: mail.settings.from },
    to: { name: to.name, address: to.email },
    replyTo: imap?.settings.user.includes("@") ? imap.settings.user : undefined,
  });
}
