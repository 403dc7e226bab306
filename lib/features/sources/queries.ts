import { db, fromColumn } from "@/lib/platform/db";
import type { Correction, Source, SourceKind } from "@/lib/sources/types";
import { authorsOf, SIGNATURES } from "./authors";
import type { SourceSummary } from "./summary";

export async function listSources(documentId: string) {
  const rows = await db().source.findMany({
    where: { documentId },
    select: { name: true, kind: true, correction: true, ...SIGNATURES },
    orderBy: { name: "asc" },
  });
  return rows.map((row) => ({
    name: row.name,
    kind: row.kind as SourceKind,
    correction: fromColumn<Correction>(row.correction),
    ...fromColumn<SourceSummary>(row.summary),
    ...(row.kind === "report" && { people: authorsOf(row).map(({ written, name }) => name ?? written) }),
  }));
}

export type ListedSource = Awaited<ReturnType<typeof listSources>>[number];

export async function parsedSources(documentId: string): Promise<Source[]> {
  const rows = await db().source.findMany({
    where: { documentId },
    select: { parsed: true },
    orderBy: { name: "asc" },
  });
  return rows.map(({ parsed }) => fromColumn<Source>(parsed));
}

export async function sourceText(documentId: string, name: string): Promise<string | null> {
  const [row] = await db().$queryRaw<{ text: string }[]>`
    SELECT parsed->>'text' AS text FROM "Source" WHERE "documentId" = ${documentId} AND name = ${name}`;
  return row?.text ?? null;
}
