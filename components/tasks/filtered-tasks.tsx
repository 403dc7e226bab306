import { Pager, pageFrom } from "@/components/ui/pager";
import { Empty } from "@/components/ui/state";
import { rosterOf } from "@/lib/features/roster/queries";
import { listTasks } from "@/lib/features/tasks/list";
import { dayIn } from "@/lib/language/days";
import { getT } from "@/lib/platform/language";
import type { Team } from "@/lib/platform/permissions";
import { TaskFilters } from "./task-filters";
import { TaskList } from "./task-list";

export interface TasksPageProps {
  params: Promise<{ team: string }>;
  searchParams: Promise<Record<string, string | string[]>>;
}

interface Props {
  team: Team;
  asked: Awaited<TasksPageProps["searchParams"]>;
  /** Only this person's, whatever the address asks for. */
  owner?: string;
}

export async function FilteredTasks({ team, asked, owner }: Props) {
  const given = ["state", "owner", "priority"].filter((name) => asked[name]);
  const query = Object.fromEntries(given.map((name) => [name, String(asked[name]).replaceAll("\0", "")]));
  const today = dayIn(team.timeZone);
  const [t, members, { tasks, total, page, pages }] = await Promise.all([
    getT(),
    rosterOf(team.id),
    listTasks(team.id, { ...query, ...(owner && { owner }) }, today, pageFrom(asked.page)),
  ]);
  const roster = members.map(({ name }) => name);
  const nothing =
    given.length > 0 ? (
      <Empty title={t("没有符合条件的任务", "No task matches")} />
    ) : (
      <Empty
        title={t("没有未结束的任务", "No open tasks")}
        hint={t("发布纪要后，其中的任务会出现在这里。", "Tasks appear here when their minutes are published.")}
      />
    );
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <TaskFilters query={query} roster={owner ? undefined : roster} />
        <span className="text-sm text-muted">{t(`${total} 项`, `Tasks: ${total}`)}</span>
      </div>
      {total > 0 ? <TaskList tasks={tasks} roster={roster} today={today} /> : nothing}
      <Pager page={page} pages={pages} query={query} />
    </>
  );
}
