import type { Message } from "@/lib/channels/message";
import type { Phrase } from "@/lib/language/phrase";
import { db, fromColumn } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import { recipientOf } from "./state";

export async function listDeliveries(teamId: string, where: { documentId: string } | { id: string }) {
  const rows = await db().delivery.findMany({
    where: { ...where, teamId },
    include: { member: true },
    orderBy: { serial: "asc" },
  });
  return rows.map((row) => {
    const message = fromColumn<Message>(row.message);
    return {
      id: row.id,
      state: row.state,
      recipient: recipientOf(row),
      address: row.member?.email ?? "",
      cause: fromColumn<Phrase | null>(row.cause),
      partlySent: row.partsSent > 0 && row.state !== "sent",
      sentAt: row.sentAt,
      message: { ...message, link: env().JIYAO_PUBLIC_URL ? message.link : undefined },
    };
  });
}

export type DeliveryView = Awaited<ReturnType<typeof listDeliveries>>[number];
