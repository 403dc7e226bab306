"use client";

import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useAction } from "@/components/ui/use-action";
import { addNoteAction, removeNoteAction } from "@/lib/features/reports/actions";
import type { Week } from "@/lib/features/reports/queries";
import { WordsBox } from "./words-box";

export function Notes({ day: shown, today, notes }: Pick<Week, "day" | "today" | "notes">) {
  const [t, router] = [useT(), useRouter()];
  const [day, setDay] = useState(shown);
  const add = useAction(addNoteAction, { onSuccess: router.refresh });
  const remove = useAction(removeNoteAction, { onSuccess: router.refresh });
  return (
    <Panel
      title={t("随手记", "Notes")}
      hint={t(
        "记在事情发生的那天。个人周报和简报从这里取材。",
        "Note things under the day they happened. Your report and brief draw on them.",
      )}
    >
      <WordsBox
        label={t("记一条", "A note")}
        placeholder={t("做了什么、发现了什么、卡在哪里", "What you did, found, or are stuck on")}
        button={t("记下", "Add")}
        busy={add.isPending}
        onSend={(text, clear) => add.mutate({ day, text }, { onSuccess: clear })}
      >
        <input
          type="date"
          aria-label={t("发生在哪天", "The day it happened")}
          required
          max={today}
          className="rounded-lg px-1.5 text-sm text-muted"
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
      </WordsBox>
      <ul className="text-sm leading-6">
        {notes.map(({ id, day, text }) => (
          <li key={id} className="group flex items-start gap-3 border-b px-2 py-2">
            <time dateTime={day} className="shrink-0 text-muted">
              {day.slice(5)}
            </time>
            <p className="min-w-0 flex-1 whitespace-pre-wrap">{text}</p>
            <IconButton
              label={t("删除这条记录", "Delete this note")}
              className="on-hover -my-0.5"
              onClick={() => remove.mutate({ id })}
            >
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
