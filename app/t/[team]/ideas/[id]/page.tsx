import { notFound } from "next/navigation";
import { IdeaPage } from "@/components/secretary/idea-page";
import { readIdea } from "@/lib/features/secretary/queries";
import { requireViewer } from "@/lib/platform/viewer";

export default async function Page({ params }: { params: Promise<{ team: string; id: string }> }) {
  const { team, id } = await params;
  await requireViewer(team, "edit");
  return <IdeaPage idea={(await readIdea(team, id)) ?? notFound()} />;
}
