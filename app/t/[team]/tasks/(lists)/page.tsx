import { FilteredTasks, type TasksPageProps } from "@/components/tasks/filtered-tasks";
import { requireViewer } from "@/lib/platform/viewer";

export default async function TasksPage({ params, searchParams }: TasksPageProps) {
  const { team } = await requireViewer((await params).team, "read");
  return <FilteredTasks team={team} asked={await searchParams} />;
}
