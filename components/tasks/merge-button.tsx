import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useAction, useLoad } from "@/components/ui/use-action";
import { useTyped } from "@/components/ui/use-typed";
import { findTasksAction, mergeTasksAction } from "@/lib/features/tasks/actions";
import type { Task } from "@/lib/features/tasks/rows";
import { StateBadge } from "./state-badge";

function MergeDialog({ task, onClose }: { task: Task; onClose: () => void }) {
  const [t, team, router, { settled, box }] = [useT(), useTeam(), useRouter(), useTyped()];
  const [chosen, setChosen] = useState("");
  const found = useLoad("tasks", findTasksAction, { words: settled }).data?.filter(({ id }) => id !== task.id);
  const merge = useAction(mergeTasksAction, { onSuccess: (id) => router.replace(`/t/${team.id}/tasks/${id}`) });
  const ready = found?.some(({ id }) => id === chosen) && !merge.isPending;
  const footer = (
    <Button look="primary" disabled={!ready} onClick={() => merge.mutate({ id: task.id, into: chosen })}>
      {t("并入所选任务", "Merge into it")}
    </Button>
  );
  return (
    <Dialog title={t("并入另一项任务", "Merge into another task")} onClose={onClose} footer={footer}>
      <Input
        label={t("查找任务", "Find a task")}
        hint={t(
          "所选任务保持不变，并接收这一项的历史和子任务。合并后不能拆开。",
          "The chosen task stays as it is, and takes over this one's history and subtasks. This can't be undone.",
        )}
        maxLength={200}
        {...box}
      />
      <div className="text-sm leading-6">
        {found?.map(({ id, title, owners, state }) => (
          <label key={id} className="flex items-center gap-2 rounded-lg px-2 py-1.5 hover:bg-hover">
            <input type="radio" name="into" checked={id === chosen} onChange={() => setChosen(id)} />
            <span className="min-w-0 flex-1">
              {title} <span className="text-xs text-muted">{owners.join(t("、", ", "))}</span>
            </span>
            <StateBadge state={state} />
          </label>
        ))}
        {found?.length === 0 && <p className="text-muted">{t("没有找到其他任务。", "No other task was found.")}</p>}
      </div>
    </Dialog>
  );
}

export function MergeButton({ task }: { task: Task }) {
  const [t, [open, setOpen]] = [useT(), useState(false)];
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("合并", "Merge")}</Button>
      {open && <MergeDialog task={task} onClose={() => setOpen(false)} />}
    </>
  );
}
