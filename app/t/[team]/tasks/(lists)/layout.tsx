import type { ReactNode } from "react";
import { NewTask } from "@/components/tasks/new-task";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { PageTabs } from "@/components/ui/tabs";
import { rosterOf } from "@/lib/features/roster/queries";
import { getT } from "@/lib/platform/language";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

interface Props {
  children: ReactNode;
  params: Promise<{ team: string }>;
}

export default async function TasksLayout({ children, params }: Props) {
  const viewer = await requireViewer((await params).team, "read");
  const [t, roster] = await Promise.all([getT(), rosterOf(viewer.team.id)]);
  const base = `/t/${viewer.team.id}/tasks`;
  const create = can(viewer, "edit") && (
    <>
      <ButtonLink href={`${base}/status`}>{t("状态报告", "Status reports")}</ButtonLink>
      <ButtonLink href={`/t/${viewer.team.id}/ideas`}>{t("秘书", "Secretary")}</ButtonLink>
      <NewTask roster={roster.map(({ name }) => name)} />
    </>
  );
  return (
    <Page title={t("任务", "Tasks")} actions={create}>
      <div className="-mt-4 grid grid-cols-1 gap-4">
        <PageTabs
          label={t("任务视图", "Views of tasks")}
          tabs={[
            [base, t("全部任务", "All tasks")],
            [`${base}/mine`, t("我的任务", "My tasks")],
            [`${base}/grid`, t("P0 周视图", "P0s by week")],
          ]}
        />
        {children}
      </div>
    </Page>
  );
}
