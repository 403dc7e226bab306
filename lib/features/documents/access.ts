import type { Reader } from "@/lib/document/view";
import { db } from "@/lib/platform/db";
import { can, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { authorsOf, SIGNATURES } from "../sources/authors";
import { sourceText } from "../sources/queries";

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
    select: { name: true, ...SIGNATURES },
  });
  const own = reports.filter((report) => {
    const [author, ...others] = authorsOf(report);
    return member !== null && others.length === 0 && author?.name === member;
  });
  const texts = own.map(async ({ name }) => ({ name, text: (await sourceText(document.id, name)) ?? "" }));
  return { member, ownSources: await Promise.all(texts) };
}
