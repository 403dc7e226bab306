import { NewMeeting } from "@/components/meeting/new-meeting";
import { SampleButton } from "@/components/meeting/sample-button";
import { EarlierDraft } from "@/components/publishing/earlier-draft";
import { Page } from "@/components/ui/page";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function NewMeetingPage({ params }: { params: Promise<{ team: string }> }) {
  await requireViewer((await params).team, "edit");
  const t = await getT();
  return (
    <Page
      title={t("新建会议", "New meeting")}
      hint={t(
        "周报、会议转写、群聊、上周纪要和名单可以一起放进来，不用整理，也不用说明格式。",
        "Bring reports, a transcript, a chat, last minutes and a roster together, just as they are.",
      )}
      actions={<SampleButton />}
    >
      <EarlierDraft />
      <NewMeeting />
    </Page>
  );
}
