import { Plus, Trash2 } from "lucide-react";
import { MeetingList } from "@/components/home/meeting-list";
import { WeekPanel } from "@/components/home/week-panel";
import { SampleButton } from "@/components/meeting/sample-button";
import { ButtonLink } from "@/components/ui/button";
import { Page, Panel } from "@/components/ui/page";
import { Pager, pageFrom } from "@/components/ui/pager";
import { Empty } from "@/components/ui/state";
import { listMeetings } from "@/lib/features/home/meetings";
import { thisWeek } from "@/lib/features/home/week";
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
  const asked = pageFrom((await searchParams).page);
  const [{ meetings, page, pages }, week] = await Promise.all([listMeetings(viewer, asked), thisWeek(viewer.team)]);
  const bin = editor && (
    <ButtonLink look="quiet" href={`${home}/bin`}>
      <Trash2 />
      {t("回收站", "Bin")}
    </ButtonLink>
  );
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
      <Page title={t("会议", "Meetings")} actions={bin}>
        <Empty title={t("还没有会议", "No meetings yet")} hint={hint}>
          {create}
          {editor && <SampleButton />}
        </Empty>
      </Page>
    );
  }
  return (
    <Page
      title={t("会议", "Meetings")}
      actions={
        editor && (
          <>
            {bin}
            {create}
          </>
        )
      }
    >
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Panel title={t("全部会议", "All meetings")}>
          <MeetingList home={home} meetings={meetings} />
          <Pager page={page} pages={pages} />
        </Panel>
        <Panel title={t("本周", "This week")}>
          <WeekPanel home={home} week={week} />
        </Panel>
      </div>
    </Page>
  );
}
