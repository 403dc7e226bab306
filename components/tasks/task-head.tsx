"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Editable } from "@/components/ui/editable";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { updateTaskAction } from "@/lib/features/tasks/actions";
import type { Task } from "@/lib/features/tasks/rows";
import type { Day } from "@/lib/language/days";
import { MergeButton } from "./merge-button";
import { Slippage, TaskDue, TaskOwners, TaskPriority, TaskStatePicker } from "./task-pickers";
import { type TaskControl, useTask } from "./use-task";

/** Saved when it loses the focus, so that the history gets one entry. The text stays until it is saved. */
function Words({ control, field, label }: { control: TaskControl; field: "title" | "goal"; label: string }) {
  const { task, editor } = control;
  const [router, [typed, setTyped]] = [useRouter(), useState<{ over: string; text: string } | null>(null)];
  const update = useAction(updateTaskAction, { onSuccess: () => router.refresh() });
  const text = typed?.over === task[field] ? typed.text : task[field];
  function save() {
    if (field === "title" && !text.trim()) setTyped(null);
    else if (text !== task[field]) update.mutate({ id: task.id, change: { [field]: text } });
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its text box lose the focus
    <div onBlur={save}>
      <Editable
        label={label}
        value={text}
        multiline={field === "goal"}
        onChange={editor ? (next) => setTyped({ over: task[field], text: next }) : undefined}
      />
    </div>
  );
}

function NoteForm({ id }: { id: string }) {
  const [t, router, update] = [useT(), useRouter(), useAction(updateTaskAction)];
  const label = t("写一条进展", "Add a note on progress");
  const add = (note: string, form: HTMLFormElement) =>
    update.mutate(
      { id, change: {}, note },
      {
        onSuccess: () => {
          form.reset();
          router.refresh();
        },
      },
    );
  return (
    <Form className="flex gap-2" onSubmit={(value, form) => add(value("note"), form)}>
      <input name="note" required maxLength={2000} aria-label={label} placeholder={label} className="control" />
      <Button type="submit" disabled={update.isPending}>
        {t("记录", "Add")}
      </Button>
    </Form>
  );
}

export function TaskHead({ stored, roster, today }: { stored: Task; roster: string[]; today: Day }) {
  const [t, control] = [useT(), useTask(stored)];
  const property = (label: string, value: ReactNode) => (
    <div className="flex gap-3">
      <dt className="w-20 shrink-0 leading-7 text-muted">{label}</dt>
      <dd className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 leading-7">{value}</dd>
    </div>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-start gap-3">
        <h1 className="min-w-0 flex-1 text-2xl leading-9 font-semibold">
          <Words control={control} field="title" label={t("标题", "Title")} />
        </h1>
        {control.editor && <MergeButton task={stored} />}
      </div>
      <dl className="grid grid-cols-1 gap-1 text-sm">
        {property(t("状态", "State"), <TaskStatePicker {...control} />)}
        {property(t("优先级", "Priority"), <TaskPriority {...control} />)}
        {property(t("负责人", "Owners"), <TaskOwners {...control} roster={roster} />)}
        {property(
          t("截止时间", "Deadline"),
          <>
            <TaskDue {...control} />
            <Slippage task={control.task} today={today} />
          </>,
        )}
        {property(
          t("目标", "Goal"),
          <div className="min-w-0 flex-1">
            <Words control={control} field="goal" label={t("目标", "Goal")} />
          </div>,
        )}
      </dl>
      {control.mayReport && <NoteForm id={stored.id} />}
    </div>
  );
}
