"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form, Input, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { createTaskAction } from "@/lib/features/tasks/actions";
import { BLANK, type TaskChange } from "@/lib/pipeline/ledger/fold";
import { TaskDue, TaskOwners, TaskPriority } from "./task-pickers";

function NewTaskDialog({ roster, onClose }: { roster: string[]; onClose: () => void }) {
  const [t, router] = [useT(), useRouter()];
  const [task, setTask] = useState(BLANK);
  const create = useAction(createTaskAction, {
    onSuccess: () => {
      toast(t("已创建，下次会议会带上它。", "Created. The next meeting will take it up."));
      router.refresh();
      onClose();
    },
  });
  const control = { task, editor: true, change: (change: TaskChange) => setTask({ ...task, ...change }) };
  return (
    <Dialog title={t("新建任务", "New task")} onClose={onClose}>
      <Form onSubmit={(value) => create.mutate({ ...task, title: value("title"), goal: value("goal") })}>
        <Input label={t("标题", "Title")} name="title" required maxLength={1000} />
        <Textarea label={t("目标", "Goal")} name="goal" rows={2} maxLength={10_000} />
        <div className="flex flex-wrap items-center gap-4">
          <TaskPriority {...control} />
          <TaskOwners {...control} roster={roster} />
          <TaskDue {...control} />
          <Button type="submit" look="primary" className="ml-auto" disabled={create.isPending}>
            {t("创建", "Create")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function NewTask({ roster }: { roster: string[] }) {
  const [t, [open, setOpen]] = [useT(), useState(false)];
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Plus />
        {t("新建任务", "New task")}
      </Button>
      {open && <NewTaskDialog roster={roster} onClose={() => setOpen(false)} />}
    </>
  );
}
