"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { StateBadge } from "@/components/tasks/state-badge";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useCall } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { PriorityBadge } from "@/components/ui/work";
import { updateOwnTaskAction } from "@/lib/features/owner/actions";
import type { OwnTask } from "@/lib/features/owner/tasks";
import { mayMove } from "@/lib/pipeline/ledger/states";

const MOVES = [
  ["done", "标记完成", "Mark as done"],
  ["blocked", "遇到阻碍", "I'm blocked"],
  ["in_progress", "还在进行", "Still in progress"],
] as const;

export function OwnTaskCard({ token, task }: { token: string; task: OwnTask }) {
  const [t, router, hydrated, [note, setNote]] = [useT(), useRouter(), useHydrated(), useState("")];
  const update = useCall(updateOwnTaskAction, {
    onSuccess: () => {
      setNote("");
      toast(t("已更新。", "Updated."));
      router.refresh();
    },
  });
  const { id, title, goal, state, priority, due, overdue, others, notes } = task;
  const names = others.join(t("、", ", "));
  return (
    <section aria-label={title} className="card grid grid-cols-1 gap-2 p-4 text-sm leading-6">
      <div className="flex items-start justify-between gap-3">
        <h2 className="text-base font-semibold">{title}</h2>
        <StateBadge state={state} />
      </div>
      {goal && goal !== title && <p className="whitespace-pre-line">{goal}</p>}
      <p className="flex flex-wrap items-center gap-x-3 text-muted empty:hidden">
        {priority && <PriorityBadge priority={priority} />}
        {due && <span className={overdue ? "text-bad" : ""}>{t(`截止 ${due}`, `Due ${due}`)}</span>}
        {names && <span>{t(`与${names}共同负责`, `With ${names}`)}</span>}
      </p>
      {notes.map((one) => (
        <p key={one.id} className="border-l-2 pl-3 whitespace-pre-line text-muted">{`${one.day}　${one.note}`}</p>
      ))}
      <fieldset disabled={!hydrated || update.isPending} className="flex min-w-0 flex-wrap gap-2">
        <textarea
          aria-label={t("备注", "Note")}
          placeholder={t("写一句进展或阻碍（可选）", "A word on how it stands (optional)")}
          rows={2}
          maxLength={2000}
          className="control w-full leading-6"
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        {MOVES.filter(([to]) => to !== state && mayMove(state, to)).map(([to, zh, en]) => (
          <Button
            key={to}
            look={to === "done" ? "primary" : "plain"}
            onClick={() => update.mutate({ token, id, state: to, note })}
          >
            {t(zh, en)}
          </Button>
        ))}
        {note.trim() && (
          <Button onClick={() => update.mutate({ token, id, note })}>{t("只加备注", "Only add the note")}</Button>
        )}
      </fieldset>
    </section>
  );
}
