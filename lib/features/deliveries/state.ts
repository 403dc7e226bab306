import { CHANNEL_WORDS, type Message } from "@/lib/channels/message";
import type { Phrase } from "@/lib/language/phrase";
import { EMPTY_COLUMN, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import type { Delivery, DeliveryState, Prisma } from "@/lib/platform/generated/client";
import { enqueueInLane } from "@/lib/platform/queue";
import { raise } from "../inbox/mutations";

export const DELIVER_JOB = "deliver";

/** The states in which a delivery waits for a person. */
const WAITING: DeliveryState[] = ["draft", "failed", "unknown"];

async function showInInbox(tx: Transaction, { id, teamId, state, channel, memberId, documentId, message }: Delivery) {
  const key = `delivery:${id}`;
  await tx.inboxItem.deleteMany({ where: { teamId, key } });
  if (!WAITING.includes(state)) return;
  const member = memberId ? await tx.member.findUnique({ where: { id: memberId } }) : null;
  const [zh, en] = member ? [member.name, member.name] : CHANNEL_WORDS[channel];
  const subject = fromColumn<Message>(message).title;
  const title: Phrase = [`发给${zh}：${subject}`, `To ${en}: ${subject}`];
  await raise(tx, { teamId, key, kind: "delivery", title, data: { id }, documentId: documentId ?? undefined });
}

/** Does what a delivery's new state calls for. */
export async function followState(tx: Transaction, delivery: Delivery): Promise<void> {
  const { teamId, channel, state, dueAt } = delivery;
  if (state === "queued") await enqueueInLane(tx, DELIVER_JOB, { teamId, channel }, `${teamId}:${channel}`, dueAt);
  await showInInbox(tx, delivery);
}

type Move = { state: DeliveryState; cause?: Phrase } & Partial<Pick<Delivery, "attempts" | "dueAt" | "sentAt">>;

/** Every change of state goes through here. Of two callers with the same `where`, one gets the rows. */
export async function moveDeliveries(tx: Transaction, where: Prisma.DeliveryWhereInput, { cause, ...move }: Move) {
  const data = { ...move, cause: cause ? toColumn(cause) : EMPTY_COLUMN };
  const moved = await tx.delivery.updateManyAndReturn({ where, data });
  for (const delivery of moved) await followState(tx, delivery);
  return moved;
}
