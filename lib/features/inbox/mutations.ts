import type { Phrase } from "@/lib/language/phrase";
import { type Transaction, toColumn } from "@/lib/platform/db";

export interface Raised {
  teamId: string;
  /** Names the thing within its team, such as `stale:<id>:<week>`. */
  key: string;
  /** Picks its row in components/inbox/rows.ts. Any other kind gets a title, a link and a dismiss button. */
  kind: string;
  title: Phrase;
  /** Its page, below the team's address. */
  link?: string;
  data?: object;
  /** It is hidden while this document is in the bin, and erased with it. */
  documentId?: string;
}

/** Puts a thing before the team's editors. False when its key was raised before, even if since resolved. */
export async function raise(tx: Transaction, { title, data = {}, ...item }: Raised): Promise<boolean> {
  const row = { ...item, title: toColumn(title), data: toColumn(data) };
  return (await tx.inboxItem.createMany({ data: [row], skipDuplicates: true })).count > 0;
}

/** True for the one caller that took it out of the inbox, so that what it asks for is done once. */
export async function resolve(tx: Transaction, teamId: string, key: string): Promise<boolean> {
  const where = { teamId, key, resolvedAt: null };
  return (await tx.inboxItem.updateMany({ where, data: { resolvedAt: new Date() } })).count > 0;
}
