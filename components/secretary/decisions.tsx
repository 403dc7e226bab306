"use client";

import { ButtonLink } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useTeam } from "@/components/ui/team";
import { Time } from "@/components/ui/time";
import { withAside } from "@/lib/document/derive";
import type { IdeaView } from "@/lib/features/secretary/queries";
import { DecisionForm } from "./decision-form";

/** The same decisions as in the inbox: answering in one place answers in both. */
export function OpenDecisions({ idea }: { idea: IdeaView }) {
  const [t, team] = [useT(), useTeam()];
  const open = idea.decisions.filter(({ closedAt }) => !closedAt);
  if (open.length === 0) return null;
  return (
    <Panel title={t("等你决定", "Waiting for you")}>
      {open.map((decision) => (
        <div key={decision.id} className="card grid gap-2 px-4 py-3">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-sm leading-6 font-semibold">{t(...decision.dilemma.question)}</p>
            {decision.dilemma.reason === "acceptance" && (
              <ButtonLink small href={`/t/${team.id}/documents/${idea.reportId}`}>
                {t("阅读验收报告", "Read the report")}
              </ButtonLink>
            )}
          </div>
          <DecisionForm {...decision} />
        </div>
      ))}
    </Panel>
  );
}

export function PastDecisions({ idea }: { idea: IdeaView }) {
  const t = useT();
  const answered = idea.decisions.flatMap(({ closedAt, chosen, ...decision }) => {
    const option = decision.dilemma.options[chosen ?? -1];
    return closedAt && option ? { ...decision, closedAt, option } : [];
  });
  if (answered.length === 0) return null;
  return (
    <Panel title={t("决策记录", "Decisions")}>
      <ul className="grid gap-3 text-sm leading-6">
        {answered.map(({ id, dilemma, option, comment, answeredBy, closedAt }) => (
          <li key={id} className="border-l-2 pl-3">
            <p className="text-muted">{t(...dilemma.question)}</p>
            <p>
              {withAside(t(...option.label), comment, t)}
              <span className="ml-2 text-xs whitespace-nowrap text-muted">
                {answeredBy} · <Time at={closedAt} />
              </span>
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
