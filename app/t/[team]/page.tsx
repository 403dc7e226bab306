import { Plus } from "lucide-react";
import { MeetingList } from "@/components/home/meeting-list";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { Pager, pageFrom } from "@/components/ui/pager";
import { Empty } from "@/components/ui/state";
import { listMeetings } from "@/lib/features/home/meetings";
import { getT } from "@/lib/platform/language";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

interface Props {
  params: Promise<{ team: string }>;
  searchParams: Promise<{ page?: string }>;
}

export default async function TeamHome({ params, searchParams }: Props) {
  const [viewer, t] = [await requireViewer((await params).team, "read"), await getT()];
  const [home, editor] = [`/t/${viewer.team.id}`, can(viewer, "edit")];
  const { meetings, page, pages } = await listMeetings(viewer, pageFrom((await searchParams).page));
  const create = editor && (
    <ButtonLink look="primary" href={`${home}/meetings/new`}>
      <Plus />
      {t("新建会议", "New meeting")}
    </ButtonLink>
  );
  if (meetings.length === 0) {
    const hint = editor
      ? t(
          "放入会议转写、群聊记录或成员周报，几秒钟就能得到纪要。",
          "Drop in a transcript, a group chat or weekly reports, and get minutes in seconds.",
        )
      : t("纪要发布后会出现在这里。", "Minutes appear here once they are published.");
    return (
      <Page title={t("会议", "Meetings")}>
        <Empty title={t("还没有会议", "No meetings yet")} hint={hint}>
          {create}
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={t("会议", "Meetings")} actions={create}>
      <MeetingList home={home} meetings={meetings} />
      <Pager page={page} pages={pages} />
    </Page>
  );
}
