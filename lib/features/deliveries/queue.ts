import type { GroupChannel, Message } from "@/lib/channels/message";
import { type Transaction, toColumn } from "@/lib/platform/db";
import { obstacleTo } from "./obstacle";
import { followState } from "./state";

/** A group, or a member, whose address the roster gives when the mail is sent. A null member only leaves a note. */
export type Recipient = { memberId: string | null } | { group: GroupChannel };

export interface NewDelivery {
  teamId: string;
  /** Names the message within its team, such as `report-reminder:<member>:<week>`. */
  key: string;
  to: Recipient;
  message: Message;
  /** It waits in the inbox until a person sends it. */
  draft?: boolean;
  /** It is erased with this document. */
  documentId?: string;
  tells?: object;
}

export const columnsOf = (to: Recipient) =>
  "group" in to ? { channel: to.group, memberId: null } : { channel: "mail" as const, memberId: to.memberId };

/** Sends a message once the transaction commits. False when its key was used before. */
export async function queueDelivery(tx: Transaction, { to, message, draft, tells, ...rest }: NewDelivery) {
  const row = { ...rest, ...columnsOf(to), message: toColumn(message), tells: tells && toColumn(tells) };
  const obstacle = draft ? undefined : await obstacleTo(tx, row);
  const state = draft ? "draft" : obstacle ? "skipped" : "queued";
  const [delivery] = await tx.delivery.createManyAndReturn({
    data: [{ ...row, state, cause: obstacle && toColumn(obstacle) }],
    skipDuplicates: true,
  });
  if (delivery) await followState(tx, delivery);
  return delivery !== undefined;
}
