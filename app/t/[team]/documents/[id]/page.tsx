import { redirect } from "next/navigation";
import { DocumentPage } from "@/components/document/document-page";
import { IdeaDocument } from "@/components/secretary/idea-document";
import { StatusPage } from "@/components/status/status-page";
import { loadDocumentPage } from "@/lib/features/documents/page";
import { pathOf } from "@/lib/features/documents/path";
import { ideaOfDocument } from "@/lib/features/secretary/queries";

export default async function Page({ params }: { params: Promise<{ team: string; id: string }> }) {
  const { viewer, initial, roster } = await loadDocumentPage(params);
  if (!pathOf(initial).startsWith("/documents/")) redirect(`/t/${viewer.team.id}${pathOf(initial)}`);
  if (initial.kind === "status") return <StatusPage key={initial.id} initial={initial} roster={roster} />;
  const idea = initial.editable && (await ideaOfDocument(viewer.team.id, initial.id));
  if (idea) return <IdeaDocument key={initial.id} initial={initial} roster={roster} idea={idea} />;
  return <DocumentPage key={initial.id} initial={initial} roster={roster} />;
}
