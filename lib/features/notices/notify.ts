import { GROUP_CHANNELS, type Message } from "@/lib/channels/message";
import { joined } from "@/lib/document/export/wording";
import { translator } from "@/lib/language/phrase";
import { groupCard, ownerMail } from "@/lib/pipeline/notices/messages";
import { isNews, newsOf, type Outcomes, type Told, toldToGroup, toldToOwner } from "@/lib/pipeline/notices/told";
import { fromColumn, type Transaction } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { routineOf } from "../channels/queries";
import { obstacleTo } from "../deliveries/obstacle";
import { columnsOf, queueDelivery, type Recipient } from "../deliveries/queue";
import { withdrawUnsent } from "../deliveries/state";
import { pathOf } from "../documents/path";
import type { Stored } from "../documents/store";
import { ownTasksLink } from "../owner/link";
import type { MeetingHead } from "../publishing/reconcile";
import { rosterOf } from "../roster/queries";
import { outcomesOf } from "./outcomes";

interface Publishing {
  tx: Transaction;
  teamId: string;
  documentId: string;
  version: number;
  meeting: Outcomes;
  preview: boolean;
}

/** Tells a recipient what they don't know yet. After a message that may not have arrived, that is everything again. */
async function tell(
  { tx, teamId, documentId, version, meeting, preview }: Publishing,
  to: Recipient,
  told: Told,
  write: (occasion: Parameters<typeof groupCard>[0]) => Message,
) {
  const addressed = { teamId, documentId, ...columnsOf(to) };
  const last = await tx.delivery.findFirst({ where: addressed, orderBy: { serial: "desc" } });
  const changes = newsOf(told, last?.tells ? fromColumn<Told>(last.tells) : undefined);
  const concerned = last || "group" in to || told.tasks.length + told.released.length > 0;
  if (!concerned || !isNews(changes)) return;
  const inDoubt = last && !["sent", "sending", "queued"].includes(last.state);
  const news = inDoubt ? { ...changes, added: told.tasks, changed: [], decided: told.decisions } : changes;
  await queueDelivery(tx, {
    ...{ teamId, documentId, to, tells: told },
    key: `minutes:${documentId}:${version}:${addressed.memberId ?? addressed.channel}`,
    message: write({ meeting, news, correction: last !== null }),
    draft: preview && !(await obstacleTo(tx, addressed)),
  });
}

async function tellOwners(publishing: Publishing) {
  const { tx, teamId, documentId, version, meeting } = publishing;
  const [t, roster] = [translator(meeting.language), await rosterOf(teamId, tx)];
  const sequence = Math.floor(Date.now() / 1000);
  for (const { id, name } of roster)
    await tell(publishing, { memberId: id }, toldToOwner(meeting, name), (occasion) => ({
      ...ownerMail(occasion, name, sequence),
      link: ownTasksLink(t),
    }));
  const owners = new Set(toldToGroup(meeting).tasks.flatMap((task) => task.owners));
  const strangers = [...owners].filter((owner) => !roster.some(({ name }) => name === owner));
  if (strangers.length === 0) return;
  const message = { language: meeting.language, title: joined(strangers, t), sections: [] };
  await queueDelivery(tx, {
    teamId,
    documentId,
    key: `minutes:${documentId}:${version}`,
    to: { memberId: null },
    message,
  });
}

async function tellGroups(publishing: Publishing) {
  const { tx, teamId, documentId, meeting } = publishing;
  const set = await tx.channel.findMany({ where: { teamId }, select: { kind: true } });
  const groups = GROUP_CHANNELS.filter((group) => set.some(({ kind }) => kind === group));
  const label = translator(meeting.language)("查看纪要", "Open the minutes");
  const link = { label, path: `/t/${teamId}${pathOf({ id: documentId, kind: "minutes" })}` };
  // With no group set up, one skipped card says so.
  for (const group of groups.length > 0 ? groups : (["feishu"] as const))
    await tell(publishing, { group }, toldToGroup(meeting), (occasion) => ({ ...groupCard(occasion), link }));
}

/** Writes the deliveries of minutes whose tasks have just gone into the ledger, in the same transaction. */
export async function notifyOfMinutes(
  tx: Transaction,
  head: MeetingHead,
  minutes: Stored,
  version: number,
  by: Viewer,
) {
  const { id: documentId, teamId, day } = head;
  await withdrawUnsent(tx, teamId, { documentId });
  // Minutes that a later meeting has overtaken never go out unseen.
  const later = { teamId, kind: "minutes", deletedAt: null, published: { not: null }, day: { gt: day } };
  const preview = !(await routineOf(teamId, tx)).sendOnPublish || (await tx.document.count({ where: later })) > 0;
  const publishing = { tx, teamId, documentId, version, preview, meeting: await outcomesOf(tx, head, minutes) };
  await tellOwners(publishing);
  await tellGroups(publishing);
  const sent = await tx.delivery.count({ where: { documentId, state: "queued", partsSent: 0 } });
  const did = [`发布时直接发送了 ${sent} 条消息`, `Sent messages on publishing: ${sent}`] as const;
  if (sent > 0) await audit(tx, by, did, pathOf({ id: documentId, kind: "minutes" }));
}
