import { ClaimName } from "@/components/reports/claim-name";
import { MemberStates } from "@/components/reports/member-states";
import { Notes } from "@/components/reports/notes";
import { ReportList } from "@/components/reports/report-list";
import { RequestBox } from "@/components/reports/request-box";
import { WeekPager } from "@/components/reports/week-pager";
import { WorkflowCards } from "@/components/reports/workflow-cards";
import { Page, Panel } from "@/components/ui/page";
import { Pager, pageFrom } from "@/components/ui/pager";
import { unclaimedNames } from "@/lib/features/reports/identity";
import { listReports, weekOf } from "@/lib/features/reports/queries";
import { askedDay } from "@/lib/features/reports/schema";
import { periodText } from "@/lib/pipeline/reports/weeks";
import { getT } from "@/lib/platform/language";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

interface Props {
  params: Promise<{ team: string }>;
  searchParams: Promise<{ day?: string; page?: string }>;
}

export default async function ReportsPage({ params, searchParams }: Props) {
  const [viewer, t, query] = [await requireViewer((await params).team, "read"), await getT(), await searchParams];
  const [home, page] = [`/t/${viewer.team.id}/reports`, pageFrom(query.page)];
  const [week, { reports, pages }] = await Promise.all([
    weekOf(viewer, askedDay(query.day)),
    listReports(viewer, page),
  ]);
  const { day, today, period } = week;
  return (
    <Page
      title={t("周报", "Reports")}
      hint={periodText(period, t)}
      actions={<WeekPager period={period} today={today} hrefOf={(other) => `${home}?day=${other}`} />}
    >
      {!viewer.member && (
        <ClaimName own={viewer.name} free={can(viewer, "edit") ? await unclaimedNames(viewer.team.id) : null} />
      )}
      <div className="grid grid-cols-1 gap-4">
        <RequestBox day={day} kinds={week.workflows.map(({ kind }) => kind)} />
        <WorkflowCards day={day} workflows={week.workflows} friday={week.friday} />
      </div>
      <div className="grid grid-cols-1 gap-8 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {viewer.member && <Notes key={day} day={day} today={today} notes={week.notes} />}
        {week.members && <MemberStates day={day} members={week.members} />}
      </div>
      {reports.length > 0 && (
        <Panel title={t("历次周报", "Earlier reports")}>
          <ReportList home={home} reports={reports} />
          <Pager page={page} pages={pages} query={{ day }} />
        </Panel>
      )}
    </Page>
  );
}
