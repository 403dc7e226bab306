import { useState } from "react";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { phraseOf } from "@/components/ui/use-action";
import { askAction } from "@/lib/features/search/actions";
import type { Found } from "@/lib/features/search/search";
import type { Phrase } from "@/lib/language/phrase";
import type { Answer } from "@/lib/pipeline/ask/answer";
import { unwrap } from "@/lib/platform/result";

interface Asking {
  question: string;
  answer?: Answer<Found>;
  failure?: Phrase;
  over?: boolean;
}

/** The last question, and its answer as it streams in. */
export function useAsk() {
  const [team, [asking, setAsking]] = [useTeam(), useState<Asking>({ question: "" })];
  async function start(question: string) {
    if (question === asking.question && !asking.failure) return;
    const update = (news: Partial<Asking>) =>
      setAsking((now) => (now.question === question ? { ...now, ...news } : now));
    setAsking({ question });
    try {
      for await (const reply of await unwrap(askAction(team.id, { query: question })))
        update(reply.ok ? { answer: reply.value } : { answer: undefined, failure: reply.error });
    } catch (error) {
      update({ answer: undefined, failure: phraseOf(error) });
    }
    update({ over: true });
  }
  return { ...asking, start };
}

export function AnswerView({ answer, failure, over }: Asking) {
  const t = useT();
  if (failure) return <Notice tint="bad">{t(...failure)}</Notice>;
  const wordless = answer?.passages.length
    ? t("还没有设置模型，以下是最相关的段落。", "No model is set up, so here are the closest passages.")
    : t("在会议记录里没有找到答案。", "The meetings don't hold an answer.");
  return (
    <section
      aria-label={t("回答", "Answer")}
      aria-live="polite"
      aria-busy={!over}
      className="rounded-lg bg-wash px-3 py-2"
    >
      {answer?.text ? (
        <p className="whitespace-pre-wrap">{answer.text}</p>
      ) : (
        <p className="flex items-center gap-2 text-sm leading-7 text-muted">
          {!over && <Spinner />}
          {over ? wordless : t("正在查阅…", "Looking…")}
        </p>
      )}
      {answer?.doubtful && (
        <p className="text-sm text-warn">
          {t(
            "回答里有数字在下面的依据中找不到，请核对。",
            "A number in it is not in the evidence below. Please check.",
          )}
        </p>
      )}
    </section>
  );
}
