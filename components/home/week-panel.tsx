import Link from "next/link";
import type { ReactNode } from "react";
import { Badge, type Tint } from "@/components/ui/state";
import type { Week } from "@/lib/features/home/week";
import { daysBetween } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import type { AgendaReason } from "@/lib/pipeline/ledger/agenda";
import { getT } from "@/lib/platform/language";

const REASONS: Record<AgendaReason, [Phrase, Tint]> = {
  overdue: [["逾期", "Overdue"], "bad"],
  unmentioned: [["上次未提及", "Unmentioned"], "warn"],
  blocked: [["受阻", "Blocked"], "bad"],
  open: [["P0", "P0"], "plain"],
};

/** `href` leads to all of them, of which a few are shown. */
const Part = ({
  title,
  count,
  href,
  children,
}: {
  title: string;
  count: number;
  href: string;
  children: ReactNode;
}) => (
  <section aria-label={title} className="px-4 py-3">
    <h3 className="mb-1 font-semibold">
      <Link href={href} prefetch={false} className="hover:underline">
        {title} <span className="font-normal text-muted">{count}</span>
      </Link>
    </h3>
    {children}
  </section>
);

const Line = ({ href, text, children }: { href: string; text: string; children?: ReactNode }) => (
  <Link
    href={href}
    prefetch={false}
    title={text}
    className="-mx-2 flex items-center gap-2 rounded-md px-2 py-0.5 hover:bg-hover"
  >
    <span className="min-w-0 flex-1 truncate">{text}</span>
    {children}
  </Link>
);

export async function WeekPanel({ home, week }: { home: string; week: Week }) {
  const t = await getT();
  const { today, unreported, overdue, agenda } = week;
  const none = <p className="text-muted">{t("没有", "None")}</p>;
  const names = (owners: string[]) => owners.join(t("、", ", "));
  return (
    <div className="card divide-y text-sm leading-6">
      <Part title={t("还没交周报", "No report yet")} count={unreported.length} href={`${home}/reports`}>
        {unreported.length > 0 ? names(unreported) : none}
      </Part>
      <Part title={t("逾期任务", "Overdue")} count={overdue.total} href={`${home}/tasks?state=overdue`}>
        {overdue.total === 0 && none}
        {overdue.tasks.map(({ id, title, owners, due }) => {
          const days = daysBetween(due ?? today, today);
          return (
            <Line key={id} href={`${home}/tasks/${id}`} text={title}>
              <span className="max-w-24 truncate text-xs text-muted">{names(owners)}</span>
              <span className="text-xs text-bad">{t(`${days} 天`, `${days} d`)}</span>
            </Line>
          );
        })}
      </Part>
      <Part title={t("下次议程", "Next agenda")} count={agenda.length} href={`${home}/tasks?priority=P0`}>
        {agenda.length === 0 && none}
        {agenda.map(({ path, words, reason }) => (
          <Line key={path} href={home + path} text={t(...words)}>
            {reason && <Badge tint={REASONS[reason][1]}>{t(...REASONS[reason][0])}</Badge>}
          </Line>
        ))}
      </Part>
    </div>
  );
}
