import Link from "next/link";
import { Badge, type Tint } from "@/components/ui/state";
import type { Evidence, Outcome } from "@/lib/document/items";
import { passageQuery } from "@/lib/features/documents/path";
import type { TaskDetail } from "@/lib/features/tasks/detail";
import type { Phrase } from "@/lib/language/phrase";
import { keyOfQuote } from "@/lib/pipeline/evidence";
import type { Cause } from "@/lib/pipeline/ledger/fold";
import { factsOfStep } from "@/lib/pipeline/ledger/history";
import { OUTCOME_WORDS } from "@/lib/pipeline/ledger/states";
import { getT } from "@/lib/platform/language";

const CHANNELS: Partial<Record<Cause, Phrase>> = {
  link: ["通过邮件链接", "by a mail's link"],
  mail: ["通过邮件", "by mail"],
  secretary: ["通过秘书", "through the secretary"],
};

const OUTCOME_TINTS: Record<Outcome, Tint> = { done: "good", carry: "info", drop: "plain" };

/** `page` is that of the meeting whose sources they are from. */
async function Quotes({ evidence, page }: { evidence: Evidence[]; page?: string }) {
  const t = await getT();
  return (
    <details>
      <summary className="w-fit text-xs leading-6 text-muted">
        {t(`${evidence.length} 处原文`, `Quotes: ${evidence.length}`)}
      </summary>
      {evidence.map((one) => {
        const place = `${one.source.split("/").at(-1)} · ${t(`第 ${one.lines[0]} 行`, `line ${one.lines[0]}`)}`;
        return (
          <blockquote key={keyOfQuote(one)} className="my-1.5 border-l-2 pl-3">
            {one.quote}
            <footer className="text-xs leading-6 text-muted">
              {page ? (
                <Link href={page + passageQuery(one.source, one.lines[0])} prefetch={false} className="hover:underline">
                  {place}
                </Link>
              ) : (
                place
              )}
            </footer>
          </blockquote>
        );
      })}
    </details>
  );
}

export async function TaskHistory({ home, steps }: { home: string; steps: TaskDetail["steps"] }) {
  const t = await getT();
  return (
    <ol className="ml-1 grid grid-cols-1 gap-5 border-l pl-5 text-sm leading-6">
      {steps.map((step) => {
        const { id, day, actor, cause, review, evidence } = step.event;
        const [page, channel] = [step.document && home + step.document.path, CHANNELS[cause]];
        const outcome = review && (step.before || review.outcome !== "carry") ? review.outcome : null;
        return (
          <li key={id} className="relative">
            <span className="absolute top-2 -left-[24.5px] size-2 rounded-full bg-muted" />
            <p className="flex flex-wrap items-center gap-x-2">
              <time className="font-semibold">{day}</time>
              {outcome && <Badge tint={OUTCOME_TINTS[outcome]}>{t(...OUTCOME_WORDS[outcome])}</Badge>}
              {!review && <span className="text-muted">{channel ? `${actor} · ${t(...channel)}` : actor}</span>}
              {page && (
                <Link href={page} prefetch={false} className="text-muted hover:underline">
                  {step.document?.title}
                </Link>
              )}
            </p>
            <dl>
              {factsOfStep(step, t).map(([label, text]) => (
                <div key={label} className="flex gap-3">
                  <dt className="w-20 shrink-0 text-muted">{label}</dt>
                  <dd className="min-w-0 whitespace-pre-wrap">{text}</dd>
                </div>
              ))}
            </dl>
            {evidence.length > 0 && <Quotes evidence={evidence} page={page} />}
          </li>
        );
      })}
    </ol>
  );
}
