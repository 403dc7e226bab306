import type { Reader } from "@/lib/document/view";
import { db, fromColumn } from "@/lib/platform/db";
import { can, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { sourceText } from "../sources/queries";
import type { SourceSummary } from "../sources/summary";

/** Editors edit every document of their team, and a member their own. */
export const mayEdit = (viewer: Viewer, { authorId }: { authorId: string | null }): boolean =>
  can(viewer, "edit") || (authorId !== null && authorId === viewer.member?.id);

/** The query for what a viewer may open. A member sees their own documents, and the team's once published. */
export function visibleTo(viewer: Viewer) {
  const present = { teamId: viewer.team.id, deletedAt: null };
  if (can(viewer, "edit")) return present;
  const own = viewer.member ? [{ authorId: viewer.member.id }] : [];
  return { ...present, OR: [{ published: { not: null }, authorId: null }, ...own] };
}

export const findDocument = (viewer: Viewer, id: string) =>
  db().document.findFirst({ where: { id, ...visibleTo(viewer) }, omit: { draft: true, proposal: true } });

export type DocumentHead = NonNullable<Awaited<ReturnType<typeof findDocument>>>;

export async function requireEditable(viewer: Viewer, id: string): Promise<DocumentHead> {
  const document = await findDocument(viewer, id);
  return document && mayEdit(viewer, document) ? document : refuseAccess();
}

export async function readerOf(viewer: Viewer, document: { id: string; authorId: string | null }): Promise<Reader> {
  if (mayEdit(viewer, document)) return "editor";
  const member = viewer.member?.name ?? null;
  const reports = await db().source.findMany({
    where: { documentId: document.id, kind: "report" },
    select: { name: true, summary: true },
  });
  const meeting = await db().meeting.findUnique({ where: { id: document.id }, select: { speakers: true } });
  // A report is signed as it was written, perhaps with a name that has since become someone else's.
  const told = new Map(Object.entries(fromColumn<Record<string, string | null>>(meeting?.speakers ?? {})));
  const own = reports.filter(({ summary }) => {
    const [author = "", ...others] = fromColumn<SourceSummary>(summary).people;
    return member !== null && others.length === 0 && (told.has(author) ? told.get(author) : author) === member;
  });
  const texts = own.map(async ({ name }) => ({ name, text: (await sourceText(document.id, name)) ?? "" }));
  return { member, ownSources: await Promise.all(texts) };
}
