"use client";

import Link from "next/link";
import { StateBadge } from "@/components/tasks/state-badge";
import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { PriorityBadge } from "@/components/ui/work";
import type { ListedIdea } from "@/lib/features/secretary/queries";
import { isOpen } from "@/lib/pipeline/ledger/states";

/** What an idea waits for says more than its task's state does. */
export function Standing({ state, stage }: Pick<ListedIdea, "state" | "stage">) {
  const t = useT();
  if (isOpen(state) && stage === 2) return <Badge tint="warn">{t("待分派", "To dispatch")}</Badge>;
  if (isOpen(state) && stage === 4) return <Badge tint="warn">{t("待验收", "To accept")}</Badge>;
  return <StateBadge state={state} />;
}

export function IdeaList({ ideas }: { ideas: ListedIdea[] }) {
  const [t, team] = [useT(), useTeam()];
  return (
    <ul className="card divide-y overflow-hidden">
      {ideas.map((idea) => (
        <li key={idea.id}>
          <Link href={`/t/${team.id}/ideas/${idea.id}`} className="flex items-center gap-3 px-4 py-2.5 hover:bg-wash">
            {idea.priority && <PriorityBadge priority={idea.priority} />}
            <span className="min-w-0 flex-1 text-sm leading-6">{idea.title}</span>
            {idea.parts > 0 && (
              <span className="text-xs whitespace-nowrap text-muted">
                {t(`子任务 ${idea.finished}/${idea.parts}`, `${idea.finished} of ${idea.parts} subtasks`)}
              </span>
            )}
            <span className="text-xs text-muted max-sm:hidden">{idea.openedOn}</span>
            <Standing state={idea.decisions > 0 ? "waiting" : idea.state} stage={idea.stage} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
