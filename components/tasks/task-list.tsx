"use client";

import Link from "next/link";
import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import type { Task } from "@/lib/features/tasks/rows";
import type { Day } from "@/lib/language/days";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { Slippage, TaskDue, TaskOwners, TaskPriority, TaskStatePicker } from "./task-pickers";
import { useTask } from "./use-task";

type Listed = Task & { isIdea?: boolean };

interface Setting {
  roster: string[];
  today: Day;
}

function TaskRow({ stored, roster, today }: Setting & { stored: Listed }) {
  const [t, team, control] = [useT(), useTeam(), useTask(stored)];
  const { task } = control;
  return (
    <li className="flex flex-wrap items-start gap-x-3 border-b px-2 py-1.5 text-sm hover:bg-wash md:flex-nowrap">
      <div className="w-7 shrink-0 whitespace-nowrap">
        <TaskPriority {...control} />
      </div>
      <div className="min-w-14 shrink-0">
        <TaskStatePicker {...control} />
      </div>
      <div className="order-first flex min-w-0 basis-full flex-wrap items-center gap-x-2 md:order-none md:flex-1">
        <Link
          href={`/t/${team.id}/tasks/${task.id}`}
          prefetch={false}
          className={`py-0.5 leading-6 hover:underline ${isOpen(task.state) ? "" : "text-muted"}`}
        >
          {task.title}
        </Link>
        {stored.isIdea && <Badge>{t("想法 · 秘书跟进", "Idea, with the secretary")}</Badge>}
        <Slippage task={task} today={today} />
      </div>
      <div className="shrink-0 md:w-32">
        <TaskOwners {...control} roster={roster} />
      </div>
      <div className="ml-auto shrink-0 md:min-w-22">
        <TaskDue {...control} />
      </div>
    </li>
  );
}

export const TaskList = ({ tasks, ...setting }: Setting & { tasks: Listed[] }) => (
  <ul aria-label={useT()("任务列表", "Task list")} className="border-t">
    {tasks.map((task) => (
      <TaskRow key={task.id} stored={task} {...setting} />
    ))}
  </ul>
);
