import { useRouter } from "next/navigation";
import { useOptimistic, useTransition } from "react";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { updateTaskAction } from "@/lib/features/tasks/actions";
import type { Task } from "@/lib/features/tasks/rows";
import type { TaskChange } from "@/lib/pipeline/ledger/fold";

/** A task that is edited in place. A change shows at once, and goes back with a message if it is refused. */
export function useTask(stored: Task) {
  const [{ role, member }, router, update] = [useTeam(), useRouter(), useAction(updateTaskAction)];
  const [task, show] = useOptimistic(stored, (now, change: TaskChange) => ({ ...now, ...change }));
  const [, startTransition] = useTransition();
  const change = (wanted: TaskChange) =>
    startTransition(async () => {
      show(wanted);
      // The mutation has shown its own failure.
      await update.mutateAsync({ id: task.id, change: wanted }).catch(() => {});
      startTransition(router.refresh);
    });
  const editor = role !== "member";
  const mayReport = editor || (member !== null && task.owners.includes(member) && task.state !== "cancelled");
  return { task, change, editor, mayReport };
}

export type TaskControl = ReturnType<typeof useTask>;
