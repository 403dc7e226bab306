import type { Phrase } from "@/lib/language/phrase";
import { db, fromColumn } from "@/lib/platform/db";

export interface InboxEntry<Data = unknown> {
  teamId: string;
  key: string;
  kind: string;
  title: Phrase;
  link: string | null;
  data: Data;
  createdAt: Date;
}

const waitingIn = (teamId: string) => ({
  teamId,
  resolvedAt: null,
  OR: [{ documentId: null }, { document: { deletedAt: null } }],
});

export const countWaiting = (teamId: string) => db().inboxItem.count({ where: waitingIn(teamId) });

export async function listWaiting(teamId: string): Promise<InboxEntry[]> {
  const rows = await db().inboxItem.findMany({
    where: waitingIn(teamId),
    orderBy: [{ createdAt: "desc" }, { key: "asc" }],
  });
  return rows.map((row) => ({ ...row, title: fromColumn<Phrase>(row.title) }));
}
