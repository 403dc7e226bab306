import Link from "next/link";
import { ScheduleForm } from "@/components/status/schedule-form";
import { StartForm } from "@/components/status/start-form";
import { Page, Panel } from "@/components/ui/page";
import { Pager, pageFrom } from "@/components/ui/pager";
import { Time } from "@/components/ui/time";
import { routineOf } from "@/lib/features/channels/queries";
import { pathOf } from "@/lib/features/documents/path";
import { listStatusReports } from "@/lib/features/status/queries";
import { weekUpTo } from "@/lib/features/status/start";
import { dayIn } from "@/lib/language/days";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

interface Props {
  params: Promise<{ team: string }>;
  searchParams: Promise<{ page?: string }>;
}

export default async function StatusReportsPage({ params, searchParams }: Props) {
  const { team } = await requireViewer((await params).team, "edit");
  const page = pageFrom((await searchParams).page);
  const [t, routine, { reports, pages }] = await Promise.all([
    getT(),
    routineOf(team.id),
    listStatusReports(team.id, page),
  ]);
  return (
    <Page
      title={t("状态报告", "Status reports")}
      hint={t(
        "汇总一段时间的任务更新、周报、会议和邮件，找出该关闭、催办或介入的任务。催办邮件只是草稿，由你决定是否发送。",
        "Reads a period's updates, reports, meetings and mail, and finds what to close, chase or escalate. Reminders are drafts until you send them.",
      )}
    >
      <StartForm period={weekUpTo(dayIn(team.timeZone))} />
      <Panel
        title={t("定时生成", "Schedule")}
        hint={t(
          `按团队时区（${team.timeZone}）。不选日期即关闭。`,
          `On the team's clock (${team.timeZone}). Pick no day to turn it off.`,
        )}
      >
        <ScheduleForm weekdays={routine.statusWeekdays} hour={routine.statusHour} />
      </Panel>
      {reports.length > 0 && (
        <Panel title={t("已有报告", "Reports")}>
          <ul className="card divide-y text-sm">
            {reports.map((report) => (
              <li key={report.id}>
                <Link
                  href={`/t/${team.id}${pathOf(report)}`}
                  className="flex flex-wrap justify-between gap-x-4 px-4 py-3 hover:bg-hover"
                >
                  {report.title}
                  <span className="text-muted">
                    <Time at={report.createdAt} />
                  </span>
                </Link>
              </li>
            ))}
          </ul>
          <Pager page={page} pages={pages} />
        </Panel>
      )}
    </Page>
  );
}
