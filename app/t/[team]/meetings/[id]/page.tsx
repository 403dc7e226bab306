import { notFound } from "next/navigation";
import { MeetingPage } from "@/components/meeting/meeting-page";
import { loadDocumentPage } from "@/lib/features/documents/page";
import { currentSettings } from "@/lib/features/engine/model";

export default async function Page({ params }: { params: Promise<{ team: string; id: string }> }) {
  const [{ initial, roster }, settings] = await Promise.all([loadDocumentPage(params), currentSettings()]);
  if (initial.kind !== "minutes") notFound();
  return <MeetingPage key={initial.id} initial={initial} roster={roster} model={settings?.model ?? null} />;
}
