import { FilteredTasks, type TasksPageProps } from "@/components/tasks/filtered-tasks";
import { Empty } from "@/components/ui/state";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function MyTasksPage({ params, searchParams }: TasksPageProps) {
  const [{ team, member }, t] = [await requireViewer((await params).team, "read"), await getT()];
  if (member) return <FilteredTasks team={team} asked={await searchParams} owner={member.name} />;
  return (
    <Empty
      title={t("你的账号还没有对应名单里的人", "Your account is not linked to a name on the roster")}
      hint={t("团队所有者可以在设置里把两者对应起来。", "An owner of the team can link them in Settings.")}
    />
  );
}
