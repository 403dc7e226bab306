import { CaptureForm } from "@/components/secretary/capture-form";
import { IdeaList } from "@/components/secretary/idea-list";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { listIdeas } from "@/lib/features/secretary/queries";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function IdeasPage({ params }: { params: Promise<{ team: string }> }) {
  const { team } = await requireViewer((await params).team, "edit");
  const [t, ideas] = await Promise.all([getT(), listIdeas(team.id)]);
  return (
    <Page
      title={t("秘书", "Secretary")}
      hint={t(
        "把还不能直接派活的想法交给秘书：问清楚，写成 PRD，分派，跟进，直到验收。",
        "For ideas too vague to assign: it asks, writes a PRD, dispatches the work and follows it to acceptance.",
      )}
      actions={<ButtonLink href={`/t/${team.id}/settings/secretary`}>{t("秘书设置", "Settings")}</ButtonLink>}
    >
      <CaptureForm />
      {ideas.length > 0 && <IdeaList ideas={ideas} />}
    </Page>
  );
}
