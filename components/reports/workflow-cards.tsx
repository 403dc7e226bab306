"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Badge, Notice, Spinner } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { fridayBriefAction } from "@/lib/features/reports/actions";
import type { Week } from "@/lib/features/reports/queries";
import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { KIND_WORDS, type ReportKind } from "@/lib/pipeline/reports/fields";
import { periodText } from "@/lib/pipeline/reports/weeks";
import { StateBadge } from "./state-badge";
import { useRefreshing } from "./use-refreshing";
import { useRequest } from "./use-request";

const WORDS: Record<ReportKind, { hint: Phrase; button: Phrase }> = {
  personal: {
    hint: [
      "按你的任务和随手记预填，提交后自动进入这一期的会议。",
      "Filled in from your tasks and notes. Once submitted, it feeds the meeting.",
    ],
    button: ["写个人周报", "Write my report"],
  },
  group: {
    hint: [
      "汇总已提交的周报和群聊，并列出还没找到谁的。",
      "From submitted reports and the chat, with whose were not found.",
    ],
    button: ["汇总小组周报", "Write the group report"],
  },
  brief: {
    hint: ["80 到 120 字的本周进展，可以直接复制。", "This week's progress in a few sentences, ready to copy."],
    button: ["写百字简报", "Write the brief"],
  },
};

type Workflow = Week["workflows"][number];

function Card({ kind, period, report, day, children }: Workflow & { day: Day; children?: ReactNode }) {
  const [t, team, ready, { mutate, data, problem, isPending }] = [useT(), useTeam(), useHydrated(), useRequest()];
  const [started] = data?.started ?? [];
  const refusal = problem ?? (started && "refusal" in started && t(...started.refusal));
  return (
    <section aria-label={t(...KIND_WORDS[kind])} className="card flex flex-col gap-1 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto font-semibold">{t(...KIND_WORDS[kind])}</h2>
        {report?.submitted ? (
          <Badge tint="good">{t("已提交", "Submitted")}</Badge>
        ) : (
          report && <StateBadge state={report.state} fault={report.fault} />
        )}
      </div>
      <p className="text-xs text-muted">{periodText(period, t)}</p>
      <p className="mb-2 flex-1 text-sm leading-6 text-muted">{t(...(report?.says[0] ?? WORDS[kind].hint))}</p>
      {refusal && <Notice tint="bad">{refusal}</Notice>}
      <div className="flex flex-wrap items-center gap-2">
        {!report?.submitted && (
          <Button
            small
            disabled={!ready || isPending || (kind !== "group" && !team.member)}
            onClick={() => mutate({ request: "", kind, day })}
          >
            {isPending && <Spinner />}
            {t(...WORDS[kind].button)}
          </Button>
        )}
        {report && (
          <ButtonLink
            small
            look={report.submitted ? "plain" : "quiet"}
            prefetch={false}
            href={`/t/${team.id}/reports/${report.id}`}
          >
            {t("打开", "Open")}
          </ButtonLink>
        )}
        {children}
      </div>
    </section>
  );
}

function FridaySwitch({ on }: { on: boolean }) {
  const [t, router, ready] = [useT(), useRouter(), useHydrated()];
  const { mutate, isError } = useAction(fridayBriefAction, { onSuccess: router.refresh });
  return (
    <Checkbox
      key={String(isError)}
      label={<span className="text-xs text-muted">{t("每周五下午起草", "Draft on Fridays")}</span>}
      disabled={!ready}
      defaultChecked={on}
      onChange={({ target }) => mutate(target.checked)}
    />
  );
}

export function WorkflowCards({ day, workflows, friday }: Pick<Week, "day" | "workflows" | "friday">) {
  const team = useTeam();
  useRefreshing(workflows.some(({ report }) => report?.state === "writing"));
  return (
    <div className="grid grid-cols-1 gap-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
      {workflows.map((workflow) => (
        <Card key={workflow.kind} {...workflow} day={day}>
          {workflow.kind === "brief" && team.member && <FridaySwitch on={friday} />}
        </Card>
      ))}
    </div>
  );
}
