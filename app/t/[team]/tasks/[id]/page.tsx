import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { notFound } from "next/navigation";
import { IdeaLinks } from "@/components/secretary/idea-links";
import { TaskHead } from "@/components/tasks/task-head";
import { TaskHistory } from "@/components/tasks/task-history";
import { TaskList } from "@/components/tasks/task-list";
import { Panel } from "@/components/ui/page";
import { rosterOf } from "@/lib/features/roster/queries";
import { taskDetail } from "@/lib/features/tasks/detail";
import { dayIn } from "@/lib/language/days";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function TaskPage({ params }: { params: Promise<{ team: string; id: string }> }) {
  const { team, id } = await params;
  const viewer = await requireViewer(team, "read");
  const [t, members, detail] = await Promise.all([getT(), rosterOf(team), taskDetail(viewer, id)]);
  const { task, parent, subtasks, steps } = detail ?? notFound();
  const [home, roster, today] = [`/t/${team}`, members.map(({ name }) => name), dayIn(viewer.team.timeZone)];
  return (
    <main className="mx-auto grid max-w-3xl grid-cols-1 gap-8 px-4 pt-8 pb-24 sm:px-6">
      <nav aria-label={t("位置", "Breadcrumb")} className="-mb-6 flex items-center gap-1 text-sm text-muted">
        <Link href={`${home}/tasks`} className="shrink-0 hover:underline">
          {t("全部任务", "All tasks")}
        </Link>
        <ChevronRight />
        {parent && (
          <Link href={`${home}/tasks/${parent.id}`} className="truncate hover:underline">
            {parent.title}
          </Link>
        )}
      </nav>
      <TaskHead key={task.id} stored={task} roster={roster} today={today} />
      <IdeaLinks viewer={viewer} taskId={task.id} />
      {subtasks.length > 0 && (
        <Panel title={t("子任务", "Subtasks")}>
          <TaskList tasks={subtasks} roster={roster} today={today} />
        </Panel>
      )}
      <Panel title={t("历史", "History")}>
        <TaskHistory home={home} steps={steps} />
      </Panel>
    </main>
  );
}
