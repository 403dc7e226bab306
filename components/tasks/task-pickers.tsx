import type { ReactNode } from "react";
import { useT } from "@/components/ui/language";
import { ChoicePicker, DayPicker, OwnersPicker, PriorityPicker } from "@/components/ui/pickers";
import { Badge } from "@/components/ui/state";
import type { Task } from "@/lib/features/tasks/rows";
import type { Day } from "@/lib/language/days";
import { PRIORITIES } from "@/lib/language/work";
import { isOverdue } from "@/lib/pipeline/ledger/fold";
import { mayMove, OWNER_STATES, TASK_STATES, type TaskState } from "@/lib/pipeline/ledger/states";
import { StateBadge } from "./state-badge";
import type { TaskControl } from "./use-task";

/** Clarifying and waiting are the secretary's to set. */
export function TaskStatePicker({ task, change, editor, mayReport }: TaskControl) {
  const byHand = (state: TaskState) => OWNER_STATES.includes(state) || (editor && state === "cancelled");
  const choices = TASK_STATES.filter((state) => state === task.state || (byHand(state) && mayMove(task.state, state)));
  return (
    <ChoicePicker
      label={useT()("状态", "State")}
      value={task.state}
      choices={choices.map((state): [TaskState, ReactNode] => [state, <StateBadge key={state} state={state} />])}
      onChange={mayReport ? (state) => change({ state }) : undefined}
    />
  );
}

type Fields = Pick<TaskControl, "change" | "editor"> & { task: Pick<Task, "priority" | "owners" | "due"> };

export const TaskPriority = ({ task, change, editor }: Fields) => (
  <PriorityPicker
    label={useT()("优先级", "Priority")}
    value={task.priority ?? ""}
    onChange={editor ? (value) => change({ priority: PRIORITIES.find((one) => one === value) ?? null }) : undefined}
  />
);

export const TaskOwners = ({ task, change, editor, roster }: Fields & { roster: string[] }) => (
  <OwnersPicker
    label={useT()("负责人", "Owners")}
    value={task.owners}
    roster={roster}
    onChange={editor ? (owners) => change({ owners }) : undefined}
  />
);

export const TaskDue = ({ task, change, editor }: Fields) => (
  <DayPicker
    label={useT()("截止时间", "Deadline")}
    value={task.due ?? ""}
    onChange={editor ? (due) => change({ due: due || null }) : undefined}
  />
);

export function Slippage({ task, today }: { task: Task; today: Day }) {
  const t = useT();
  return (
    <>
      {isOverdue(task, today) && <Badge tint="bad">{t("逾期", "Overdue")}</Badge>}
      {task.postponed > 0 && (
        <Badge tint="warn">{t(`顺延 ${task.postponed} 次`, `Postponed ×${task.postponed}`)}</Badge>
      )}
    </>
  );
}
