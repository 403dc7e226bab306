import type { Evidence } from "@/lib/document/items";
import { keyOfQuote } from "@/lib/pipeline/evidence";
import { fromColumn } from "@/lib/platform/db";
import { dropQuotes } from "../documents/quotes";
import { contentOf, type Locked } from "../documents/store";
import type { Basis } from "./input";

/** A run still quotes a source that was removed while it read. The ledger's quotes are earlier meetings', and stay. */
export async function dropStrayQuotes(document: Locked): Promise<void> {
  const { tx, id } = document;
  const meeting = await tx.meeting.findUniqueOrThrow({ where: { id }, select: { basis: true } });
  const basis = fromColumn<Basis | null>(meeting.basis);
  if (!basis) return;
  const sources = await tx.source.findMany({ where: { documentId: id }, select: { name: true } });
  const carried = new Set(basis.openTasks.flatMap(({ evidence }) => evidence.map(keyOfQuote)));
  const isStray = (quote: Evidence) =>
    !sources.some(({ name }) => name === quote.source) && !carried.has(keyOfQuote(quote));
  const items = [...contentOf(document).items, ...(document.proposal?.items ?? [])];
  if (items.some(({ evidence }) => evidence.some(isStray))) await dropQuotes(document, isStray);
}
