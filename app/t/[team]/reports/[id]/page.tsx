import { notFound } from "next/navigation";
import { ReportPage } from "@/components/reports/report-page";
import { loadDocumentPage } from "@/lib/features/documents/page";
import { aboutReport } from "@/lib/features/reports/queries";

export default async function Page({ params }: { params: Promise<{ team: string; id: string }> }) {
  const { viewer, initial, roster } = await loadDocumentPage(params);
  const about = (await aboutReport(viewer.team.id, initial.id)) ?? notFound();
  return <ReportPage key={initial.id} initial={initial} roster={roster} about={about} />;
}
