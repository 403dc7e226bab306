import { MessageCircleQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_LABELS } from "@/components/document/labels";
import { StateBadge } from "@/components/tasks/state-badge";
import type { Found } from "@/lib/features/search/search";
import type { Task } from "@/lib/features/tasks/rows";
import type { Phrase, Translate } from "@/lib/language/phrase";
import { excerptOf } from "@/lib/pipeline/ask/excerpt";

/** A row of the command menu. The one with no path asks the question. */
export interface Option {
  key: string;
  path?: string;
  look: ReactNode;
}

const LABELS: Record<Found["kind"], Phrase> = {
  ...KIND_LABELS,
  source: ["原文", "Source"],
  title: ["文档", "Document"],
};

const Marked = ({ text, words }: { text: string; words: string[] }) =>
  excerptOf(text, words).map(({ at, part, marked }) =>
    marked ? (
      <mark key={at} className="rounded-sm bg-warn-wash font-semibold text-ink">
        {part}
      </mark>
    ) : (
      part
    ),
  );

export const askOption = (question: string, t: Translate): Option => ({
  key: "ask",
  look: (
    <span className="flex items-center gap-2">
      <MessageCircleQuestion className="text-muted" />
      <span className="min-w-0 flex-1 truncate">{t(`提问：${question}`, `Ask: ${question}`)}</span>
      <kbd className="hidden font-sans text-xs text-muted sm:inline">Ctrl+Enter</kbd>
    </span>
  ),
});

export const taskOption = ({ id, title, owners, state }: Task, words: string[], t: Translate): Option => ({
  key: id,
  path: `/tasks/${id}`,
  look: (
    <span className="flex items-center gap-2">
      <StateBadge state={state} />
      <span className="min-w-0 flex-1 truncate">
        <Marked text={title} words={words} />
      </span>
      <span className="text-xs text-muted">{owners.join(t("、", ", "))}</span>
    </span>
  ),
});

/** With no `words` it is evidence for an answer, and shown whole. */
export const passageOption = (
  { kind, text, title, day, path }: Found,
  words: string[] | null,
  t: Translate,
): Option => ({
  key: path + text,
  path,
  look: (
    <>
      {words ? (
        <span className="line-clamp-2">
          <Marked text={text} words={words} />
        </span>
      ) : (
        <span className="whitespace-pre-line">{text}</span>
      )}
      <span className="block truncate text-xs leading-5 text-muted">
        {[t(...LABELS[kind]), ...(title.includes(day) ? [] : [day]), title].join(" · ")}
      </span>
    </>
  ),
});

const PLACES: [path: string, Phrase, forEditors?: true][] = [
  ["/meetings/new", ["新建会议", "New meeting"], true],
  ["/tasks/mine", ["我的任务", "My tasks"]],
  ["/tasks?state=overdue", ["逾期任务", "Overdue tasks"]],
  ["/tasks/grid", ["P0 周视图", "P0s by week"]],
  ["/bin", ["回收站", "Bin"], true],
];

export const placeOptions = (editor: boolean, t: Translate): Option[] =>
  PLACES.flatMap(([path, words, forEditors]) => (editor || !forEditors ? { key: path, path, look: t(...words) } : []));
