"use client";

import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Notice } from "@/components/ui/state";
import type { IdeaView } from "@/lib/features/secretary/queries";
import { type Clarification, TOPIC_WORDS } from "@/lib/pipeline/prd/questions";
import { QuestionsForm } from "./questions-form";
import { Working } from "./working";

function Settled({ settled }: Pick<Clarification, "settled">) {
  const t = useT();
  if (settled.length === 0) return null;
  return (
    <div className="grid gap-1 rounded-lg bg-wash px-4 py-3 text-sm leading-6">
      <p className="text-xs text-muted">{t("已经说清楚的，不再问", "Already clear, so not asked")}</p>
      {settled.map(({ topic, text, evidence }) => (
        <details key={topic + text}>
          <summary>
            <span className="mr-2 font-semibold">{t(...TOPIC_WORDS[topic])}</span>
            {text}
          </summary>
          {evidence.map(({ source, lines, quote }) => (
            <blockquote key={source + lines + quote} className="my-1 ml-4 border-l-2 pl-3 text-muted">
              {quote}
            </blockquote>
          ))}
        </details>
      ))}
    </div>
  );
}

export function ClarifyPanel({ idea: { id, prdId, clarification } }: { idea: IdeaView }) {
  const t = useT();
  if (!clarification) return <Working>{t("正在看还有哪些没说清楚…", "Finding out what is still unclear…")}</Working>;
  const { settled, questions, fault } = clarification;
  const hint = t("答不上来的可以跳过，之后还能在 PRD 里改。", "Skip what you don't know. The PRD can be edited later.");
  return (
    <Panel title={t("澄清需求", "Clarify")} hint={questions.length > 0 && hint}>
      {fault && (
        <Notice tint="warn">
          {t("模型没能出题，改用标准问题：", "The model failed, so these are the standard questions: ") + t(...fault)}
        </Notice>
      )}
      <Settled settled={settled} />
      <QuestionsForm id={id} prdId={prdId} questions={questions} />
    </Panel>
  );
}
