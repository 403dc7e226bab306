import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { fromColumn, type Transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import type { SourceSummary } from "./summary";

/** A name as written, and the member who held it when a source arrived, where its meeting reads it as someone else. */
export type Namesakes = Record<string, string>;

type Speakers = MinutesInput["speakers"];

/** To `select` with a source, for `authorsOf`. */
export const SIGNATURES = {
  summary: true,
  namesakes: true,
  document: { select: { meeting: { select: { speakers: true } } } },
} as const;

/** Who wrote a report. It is signed as it was written, perhaps with a name that has since changed hands. */
export function authorsOf({ summary, namesakes, document }: Prisma.SourceGetPayload<{ select: typeof SIGNATURES }>) {
  const speakers = fromColumn<Speakers>(document.meeting?.speakers ?? {});
  const told = new Map(Object.entries({ ...speakers, ...fromColumn<Namesakes>(namesakes) }));
  return fromColumn<SourceSummary>(summary).people.map((written) => ({
    written,
    name: told.has(written) ? (told.get(written) ?? null) : written,
  }));
}

/** For a source that arrives now: what its meeting was told about a name does not speak for whoever holds it today. */
export async function namesakesIn(tx: Transaction, documentId: string): Promise<Namesakes> {
  const meeting = await tx.meeting.findUnique({ where: { id: documentId }, select: { speakers: true } });
  const told = Object.entries(fromColumn<Speakers>(meeting?.speakers ?? {}));
  const taken = told.filter(([written, name]) => name !== written).map(([written]) => written);
  if (taken.length === 0) return {};
  const holders = await tx.member.findMany({
    where: { name: { in: taken }, team: { documents: { some: { id: documentId } } } },
  });
  return Object.fromEntries(holders.map(({ name }) => [name, name]));
}
