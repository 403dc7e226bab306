"use client";

import Link from "next/link";
import { ButtonLink } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Page, Panel } from "@/components/ui/page";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { PriorityBadge } from "@/components/ui/work";
import type { IdeaView } from "@/lib/features/secretary/queries";
import { isOpen } from "@/lib/pipeline/ledger/states";
import { ClarifyPanel } from "./clarification";
import { OpenDecisions, PastDecisions } from "./decisions";
import { DispatchForm } from "./dispatch-form";
import { Standing } from "./idea-list";
import { IdeaMenu } from "./idea-menu";
import { PartList } from "./part-list";
import { STAGES, Stages } from "./stages";
import { SummaryButton } from "./summary-button";
import { Refresh, Working } from "./working";

function Facts({ idea: { task, due, meeting, stage } }: { idea: IdeaView }) {
  const [t, team] = [useT(), useTeam()];
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <Link href={`/t/${team.id}/ideas`} className="link">
        {t("全部想法", "All ideas")}
      </Link>
      {task.priority && <PriorityBadge priority={task.priority} />}
      <Standing state={task.state} stage={stage} />
      {due && <span>{t(`期望 ${due} 前完成`, `Wanted by ${due}`)}</span>}
      {meeting && (
        <Link href={`/t/${team.id}/meetings/${meeting.id}`} className="hover:underline">
          {t(`来自${meeting.title}`, `From ${meeting.title}`)}
        </Link>
      )}
    </span>
  );
}

/** What an open idea needs now. */
function NextStep({ idea }: { idea: IdeaView }) {
  const t = useT();
  const { id, answers, writing, proposal, dispatched, parts, decisions } = idea;
  if (!answers) return <ClarifyPanel idea={idea} />;
  if (writing && !dispatched) return <Working>{t("正在写 PRD 草稿…", "Writing the PRD draft…")}</Working>;
  if (decisions.some(({ closedAt }) => !closedAt)) return <OpenDecisions idea={idea} />;
  if (dispatched && parts.every(({ task }) => !isOpen(task.state)))
    return <Working>{t("正在写验收报告…", "Writing the acceptance report…")}</Working>;
  const hint = t(
    "确认后，PRD 对全队可见，子任务进入任务列表；轮到谁，就给谁发邮件。",
    "The team then sees the PRD, the subtasks join the task list, and each owner is mailed when theirs can start.",
  );
  return (
    <>
      <Refresh everyMs={4000} />
      {proposal && (
        <Panel title={t("分派子任务", "Dispatch the subtasks")} hint={hint}>
          {"revision" in proposal ? (
            <DispatchForm id={id} proposal={proposal} />
          ) : (
            <Notice tint="warn">{t(...proposal.refusal)}</Notice>
          )}
        </Panel>
      )}
    </>
  );
}

export function IdeaPage({ idea }: { idea: IdeaView }) {
  const [t, team] = [useT(), useTeam()];
  const { id, task, text, answers, prdId, reportId, parts } = idea;
  const open = isOpen(task.state);
  const actions = (
    <>
      {answers && <ButtonLink href={`/t/${team.id}/documents/${prdId}`}>{t("打开 PRD", "Open the PRD")}</ButtonLink>}
      {reportId && (
        <ButtonLink href={`/t/${team.id}/documents/${reportId}`}>{t("验收报告", "Acceptance report")}</ButtonLink>
      )}
      <IdeaMenu id={id} open={open} />
    </>
  );
  const hint = t(
    "负责人在任务页更新进展。受阻、逾期或需要拍板时，秘书会来问你。",
    "Owners update their own tasks. The secretary asks you when one is blocked, late or needs a choice.",
  );
  return (
    <Page title={task.title} hint={<Facts idea={idea} />} actions={actions}>
      <Stages current={task.state === "done" ? STAGES.length : idea.stage} />
      {!answers && text.length > task.title.length + 1 && (
        <p className="text-sm leading-6 whitespace-pre-line">{text}</p>
      )}
      {open && <NextStep idea={idea} />}
      {parts.length > 0 && (
        <Panel title={t("子任务", "Subtasks")} hint={open && hint} actions={open && <SummaryButton id={id} />}>
          <PartList parts={parts} />
        </Panel>
      )}
      <PastDecisions idea={idea} />
    </Page>
  );
}
