"use client";

import dynamic from "next/dynamic";
import Link from "next/link";
import { useState } from "react";
import { useEditorState } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { MenuItem } from "@/components/ui/menu";
import { useTeam } from "@/components/ui/team";
import { useLoad } from "@/components/ui/use-action";
import { itemsOf, priorityOf } from "@/lib/document/derive";
import type { Evidence, Item } from "@/lib/document/items";
import { listIdeasAction } from "@/lib/features/secretary/actions";
import type { NewIdea } from "@/lib/features/secretary/capture";

const CaptureForm = dynamic(async () => (await import("./capture-form")).CaptureForm, { ssr: false });

/** A discussion's three documents: its minutes, their task table, and a PRD draft to open or to start. */
function ThreeDocuments({ meetingId, onStart }: { meetingId: string; onStart: (text: string) => void }) {
  const [t, team] = [useT(), useTeam()];
  const shown = useEditorState(
    ({ content, snapshot }) => content.template === "discussion" && snapshot.run?.state !== "running",
  );
  const topic = useEditorState(({ content }) => itemsOf(content, "topic")[0]?.fields.title ?? "");
  const { data: ideas = [] } = useLoad("ideas", listIdeasAction, { meetingId });
  if (!shown) return null;
  return (
    <nav
      aria-label={t("这次讨论的三份文档", "This discussion's three documents")}
      className="flex flex-wrap items-center gap-x-4 gap-y-1 rounded-lg bg-wash px-3 py-1.5 text-sm print:hidden"
    >
      <span className="font-semibold">{t("会议纪要", "Minutes")}</span>
      <a href="#chapter-tasks" className="link">
        {t("任务分配表", "Task table")}
      </a>
      {ideas.map(({ id, prdId, title }) => (
        <Link key={id} href={`/t/${team.id}/${prdId ? `documents/${prdId}` : `ideas/${id}`}`} className="link">
          {t(`PRD：${title}`, `PRD: ${title}`)}
        </Link>
      ))}
      {ideas.length === 0 && (
        <Button small onClick={() => onStart(topic)}>
          {t("起草 PRD", "Draft a PRD")}
        </Button>
      )}
    </nav>
  );
}

/** The ways from a meeting to the secretary. `notice` must be rendered: it holds the dialog that the others open. */
export function useMeetingIdeas(meetingId: string) {
  const t = useT();
  const [idea, setIdea] = useState<Partial<NewIdea> | null>(null);
  const start = (text: string, evidence: Evidence[] = [], priority?: NewIdea["priority"], itemId?: string) =>
    setIdea({ text, priority, origin: { meetingId, evidence, itemId } });
  const label = t("交给秘书", "Hand to the secretary");
  const itemMenu = (item: Item) => {
    const { title, goal, description, text } = item.fields;
    const words = [title, goal, description, text].filter(Boolean).join("\n");
    if (!words || item.kind === "feedback") return null;
    const taskRow = item.kind === "task" || item.kind === "progress" ? item.id : undefined;
    return (
      <MenuItem onSelect={() => start(words, item.evidence, priorityOf(item) ?? undefined, taskRow)}>{label}</MenuItem>
    );
  };
  const passageActions = (passage: Evidence) => (
    <Button small onClick={() => start(passage.quote, [passage])}>
      {label}
    </Button>
  );
  const notice = (
    <>
      <ThreeDocuments meetingId={meetingId} onStart={start} />
      {idea && (
        <Dialog title={label} onClose={() => setIdea(null)}>
          <CaptureForm {...idea} />
        </Dialog>
      )}
    </>
  );
  return { itemMenu, passageActions, notice };
}
