"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { withAside } from "@/lib/document/derive";
import { joined } from "@/lib/document/export/wording";
import { dispatchAction } from "@/lib/features/secretary/actions";
import type { Proposal } from "@/lib/features/secretary/queries";
import type { Assignment, Executor } from "@/lib/pipeline/prd/dispatch";
import { factsOf, reasonOf } from "@/lib/pipeline/prd/reasons";

function ExecutorOption({ executor: { name, agentId, available } }: { executor: Executor }) {
  const t = useT();
  const kind = available ? "AI" : t("AI，未配置模型，不可用", "AI, unavailable: no model");
  return (
    <option value={name} disabled={!available}>
      {withAside(name, agentId ? kind : "", t)}
    </option>
  );
}

function AssignmentRow({ assignment, proposal }: { assignment: Assignment; proposal: Proposal }) {
  const t = useT();
  const { subtask, chosen, runnersUp } = assignment;
  const earlier = proposal.assignments.map((one) => one.subtask).filter(({ id }) => subtask.after.includes(id));
  const waits = joined(
    earlier.map(({ title }) => title),
    t,
  );
  const needs = [
    joined(subtask.skills, t),
    subtask.days && t(`${subtask.days} 个工作日`, `working days: ${subtask.days}`),
    waits && t(`排在“${waits}”之后`, `after ${waits}`),
  ];
  return (
    <li className="grid gap-x-6 gap-y-2 px-4 py-3 text-sm leading-6 sm:grid-cols-2">
      <div>
        <p className="font-semibold">{subtask.title}</p>
        <p>{subtask.goal}</p>
        <p className="text-xs leading-5 text-muted">{needs.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="grid content-start gap-1 text-xs leading-5 text-muted">
        <select
          key={chosen?.name}
          name={subtask.id}
          aria-label={t(`“${subtask.title}”的执行者`, `Executor of "${subtask.title}"`)}
          defaultValue={chosen?.name ?? ""}
          className="control"
        >
          <option value="">{t("稍后再定", "Decide later")}</option>
          {proposal.executors.map((executor) => (
            <ExecutorOption key={executor.name} executor={executor} />
          ))}
        </select>
        <p className={chosen ? "" : "text-warn"}>
          {chosen && t(`推荐${chosen.name}。`, `${chosen.name} is proposed. `)}
          {reasonOf(assignment, proposal.strategy, t)}
        </p>
        {runnersUp.map((one) => (
          <p key={one.name}>{t(`备选${one.name}：`, `Runner-up ${one.name}: `) + factsOf(one, t)}</p>
        ))}
      </div>
    </li>
  );
}

export function DispatchForm({ id, proposal }: { id: string; proposal: Proposal }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const dispatch = useAction(dispatchAction, { onSuccess: router.refresh });
  const { revision, assignments, concerns, lateEnd } = proposal;
  const submit = (value: (name: string) => string) => {
    const executors = Object.fromEntries(assignments.map(({ subtask }) => [subtask.id, value(subtask.id)]));
    dispatch.mutate({ id, revision, executors }, { onError: () => router.refresh() });
  };
  return (
    <Form onSubmit={submit} className="grid gap-3">
      {concerns > 0 && (
        <Notice tint="warn">
          {t(`PRD 里还有 ${concerns} 处待确认。`, `Still to review in the PRD: ${concerns}.`)}
        </Notice>
      )}
      {lateEnd && (
        <Notice tint="warn">
          {t(
            `今天分派，最早 ${lateEnd} 完成，晚于期望的日期。`,
            `Dispatched today, it ends on ${lateEnd} at the earliest: later than wanted.`,
          )}
        </Notice>
      )}
      <ul className="card divide-y">
        {assignments.map((assignment) => (
          <AssignmentRow key={assignment.subtask.id} assignment={assignment} proposal={proposal} />
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Button type="submit" look="primary" disabled={dispatch.isPending || dispatch.isSuccess}>
          {t("确认分派", "Dispatch")}
        </Button>
        <Link href={`/t/${team.id}/settings/secretary`} className="link text-sm">
          {t("设置技能、智能体和分派策略", "Skills, agents and strategy")}
        </Link>
      </div>
    </Form>
  );
}
