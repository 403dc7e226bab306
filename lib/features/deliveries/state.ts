import { CHANNEL_WORDS, type Message } from "@/lib/channels/message";
import type { Phrase } from "@/lib/language/phrase";
import { EMPTY_COLUMN, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import type { Delivery, DeliveryState, Prisma } from "@/lib/platform/generated/client";
import { enqueueInLane } from "@/lib/platform/queue";
import { pathOf } from "../documents/path";
import { raise } from "../inbox/mutations";

export const DELIVER_JOB = "deliver";

/** The states in which a delivery waits for a person. */
const WAITING: DeliveryState[] = ["draft", "failed", "unknown"];

const inboxKey = (id: string) => `delivery:${id}`;

/** A mail to no member is a note about people who are not on the roster, and its title names them. */
export function recipientOf({ channel, member, message }: Delivery & { member: { name: string } | null }): Phrase {
  const name = member?.name ?? fromColumn<Message>(message).title;
  return channel === "mail" ? [name, name] : CHANNEL_WORDS[channel];
}

async function showInInbox(tx: Transaction, { id, teamId, state }: Delivery) {
  await tx.inboxItem.deleteMany({ where: { teamId, key: inboxKey(id) } });
  if (!WAITING.includes(state)) return;
  const { document, ...delivery } = await tx.delivery.findUniqueOrThrow({
    where: { id },
    include: { member: true, document: { select: { id: true, kind: true } } },
  });
  const [[zh, en], { title }] = [recipientOf(delivery), fromColumn<Message>(delivery.message)];
  await raise(tx, {
    ...{ teamId, key: inboxKey(id), kind: "delivery", data: { id } },
    title: [`发给${zh}：${title}`, `To ${en}: ${title}`],
    ...(document && { documentId: document.id, link: pathOf(document) }),
  });
}

/** Does what a delivery's new state calls for. */
export async function followState(tx: Transaction, delivery: Delivery): Promise<void> {
  const { teamId, channel, state, dueAt } = delivery;
  if (state === "queued") await enqueueInLane(tx, DELIVER_JOB, { teamId, channel }, `${teamId}:${channel}`, dueAt);
  await showInInbox(tx, delivery);
}

type Bookkeeping = Pick<Delivery, "attempts" | "partsSent" | "dueAt" | "sentAt">;
export type Move = { state: DeliveryState; cause?: Phrase } & Partial<Bookkeeping>;

/** Every change of state goes through here. Of two callers with the same `where`, one gets the rows. */
export async function moveDeliveries(tx: Transaction, where: Prisma.DeliveryWhereInput, { cause, ...move }: Move) {
  const data = { ...move, cause: cause ? toColumn(cause) : EMPTY_COLUMN };
  const moved = await tx.delivery.updateManyAndReturn({ where, data });
  for (const delivery of moved) await followState(tx, delivery);
  return moved;
}

/** Takes back those of which surely nothing has arrived, as if they had never been written. */
export async function withdrawUnsent(tx: Transaction, teamId: string, where: Prisma.DeliveryWhereInput) {
  const unsent: DeliveryState[] = ["draft", "queued", "failed", "skipped"];
  const held = await tx.delivery.updateManyAndReturn({
    where: { ...where, teamId, state: { in: unsent }, partsSent: 0 },
    data: { state: "skipped" },
  });
  const ids = held.map(({ id }) => id);
  await tx.inboxItem.deleteMany({ where: { teamId, key: { in: ids.map(inboxKey) } } });
  await tx.delivery.deleteMany({ where: { id: { in: ids } } });
}
