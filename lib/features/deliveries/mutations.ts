import { type Phrase, Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import type { Delivery, DeliveryState } from "@/lib/platform/generated/client";
import type { Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { pathOf } from "../documents/path";
import { obstacleTo } from "./obstacle";
import { type Move, moveDeliveries, recipientOf } from "./state";

/** Each names the state that the person saw, so that a click on a stale page never resends what is now in doubt. */
export type Seen = { id: string; state: Exclude<DeliveryState, "sending" | "sent"> }[];

type Decide = (tx: Transaction, delivery: Delivery) => Promise<[Move, Phrase]>;

const decideEach = (viewer: Viewer, seen: Seen, decide: Decide) =>
  db().$transaction(async (tx) => {
    const deliveries = await tx.delivery.findMany({
      where: { teamId: viewer.team.id, OR: seen },
      include: { member: true, document: { select: { id: true, kind: true } } },
      orderBy: { serial: "asc" },
    });
    for (const delivery of deliveries) {
      const { id, state, document } = delivery;
      const [[move, did], [zh, en]] = [await decide(tx, delivery), recipientOf(delivery)];
      if ((await moveDeliveries(tx, { id, state }, move)).length > 0)
        await audit(tx, viewer, [`${did[0]}：${zh}`, `${did[1]}: ${en}`], document ? pathOf(document) : undefined);
    }
  });

/** Each message about minutes takes the place of those before it. */
async function isCorrected(tx: Transaction, { documentId, channel, memberId, serial }: Delivery) {
  const later = { documentId, document: { kind: "minutes" }, channel, memberId, serial: { gt: serial } };
  return (await tx.delivery.count({ where: later })) > 0;
}

export const sendDeliveries = (viewer: Viewer, seen: Seen) =>
  decideEach(viewer, seen, async (tx, delivery) => {
    if (delivery.state !== "queued" && (await isCorrected(tx, delivery)))
      throw new Refusal(
        "这条消息之后已有更正，请发送更正后的那条。",
        "This message has since been corrected. Send that one.",
      );
    const cause = await obstacleTo(tx, delivery);
    if (cause) return [{ state: "skipped", cause }, ["消息无法发送，已跳过", "Skipped a message that can't be sent"]];
    const did: Phrase =
      delivery.state === "draft" ? ["发送了消息", "Sent a message"] : ["重发了消息", "Retried a message"];
    return [{ state: "queued", attempts: 0, dueAt: new Date() }, did];
  });

/** For one in doubt, this is a person's word that it needs no resending. */
export const dropDeliveries = (viewer: Viewer, seen: Seen) =>
  decideEach(viewer, seen, async (_, { state }) =>
    state === "unknown"
      ? [
          { state: "sent", cause: [`${viewer.name}确认已收到。`, `${viewer.name} confirmed that it arrived.`] },
          ["确认消息已收到", "Confirmed that a message arrived"],
        ]
      : [
          { state: "skipped", cause: [`${viewer.name}决定不发送。`, `${viewer.name} chose not to send it.`] },
          ["决定不发送消息", "Chose not to send a message"],
        ],
  );
