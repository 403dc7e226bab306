import { useEditor } from "@/components/document/editor-context";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { regatherAction } from "@/lib/features/reports/actions";
import { briefLength, briefText, sureSentences } from "@/lib/pipeline/reports/brief/text";
import type { ReportState } from "@/lib/pipeline/reports/state";
import { CopyButton } from "./copy-button";
import { WordsBox } from "./words-box";

/** The text to copy, and a place to tell more. While a run is unfinished, the earlier text is not offered. */
export function BriefParts({ state }: { state: ReportState }) {
  const [t, { snapshot, content }, { mutate, isPending }] = [useT(), useEditor(), useAction(regatherAction)];
  const [text, length, sure] = [briefText(content), briefLength(content), sureSentences(content).length];
  if (state === "writing" || state === "waiting") return null;
  return (
    <>
      {sure > 0 && (
        <section aria-label={t("可复制的简报", "The brief, to copy")} className="card grid gap-2 bg-wash p-4">
          <p className="whitespace-pre-wrap">{text}</p>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <span className="text-xs text-muted">
              {t(`${length} 字`, `${length} characters`)}
              {state === "needsReview" && t("，不含待确认的句子", ", without the sentences to review")}
            </span>
            <CopyButton text={text} label={t("复制简报", "Copy the brief")} />
          </div>
        </section>
      )}
      {state !== "ready" && (
        <WordsBox
          label={t("补充记录", "More to tell")}
          placeholder={t("补充这一周做了什么、发现了什么", "What else you did or found in this week")}
          button={t("记下并重写", "Note it and write again")}
          busy={isPending}
          onSend={(note, clear) => mutate({ id: snapshot.id, note }, { onSuccess: clear })}
        />
      )}
    </>
  );
}
