import type { TasksPageProps } from "@/components/tasks/filtered-tasks";
import { WeekGrid } from "@/components/tasks/week-grid";
import { Pager, pageFrom } from "@/components/ui/pager";
import { Empty } from "@/components/ui/state";
import { gridOf } from "@/lib/features/tasks/list";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function GridPage({ params, searchParams }: TasksPageProps) {
  const { team } = await requireViewer((await params).team, "read");
  const [t, grid] = await Promise.all([getT(), gridOf(team.id, pageFrom((await searchParams).page))]);
  if (!grid)
    return (
      <Empty
        title={t("还没有 P0 任务", "No P0s yet")}
        hint={t("发布纪要后，这里会逐周显示每项 P0 的进展。", "Publish minutes, and each P0 shows here week by week.")}
      />
    );
  return (
    <>
      <WeekGrid teamId={team.id} grid={grid} />
      <Pager page={grid.page} pages={grid.pages} />
    </>
  );
}
