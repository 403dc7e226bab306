"use client";

import { Bot } from "lucide-react";
import Link from "next/link";
import { StateBadge } from "@/components/tasks/state-badge";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { joined, ownersText } from "@/lib/document/export/wording";
import type { IdeaView } from "@/lib/features/secretary/queries";
import { Working } from "./working";

type Parts = IdeaView["parts"];

function PartRow({ part: { task, after, byAgent, deliverableId }, parts }: { part: Parts[number]; parts: Parts }) {
  const [t, team] = [useT(), useTeam()];
  const awaited = parts.filter((other) => after.includes(other.id) && other.task.state !== "done");
  const waits = joined(
    awaited.map((other) => other.task.title),
    t,
  );
  const writing = byAgent && task.state === "in_progress";
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5 text-sm leading-6">
      <div className="min-w-0 flex-1 basis-full sm:basis-64">
        <Link href={`/t/${team.id}/tasks/${task.id}`} className="hover:underline">
          {task.title}
        </Link>
        {task.state === "pending" && waits && (
          <p className="text-xs text-muted">{t(`等“${waits}”完成`, `Waits for ${waits}`)}</p>
        )}
      </div>
      {writing && <Working>{t("正在写", "Writing")}</Working>}
      {deliverableId && (writing || task.state === "done") && (
        <Link href={`/t/${team.id}/documents/${deliverableId}`} className="link">
          {t("交付文档", "Deliverable")}
        </Link>
      )}
      {task.due && <span className="text-muted">{task.due}</span>}
      <span className="flex items-center gap-1 sm:w-28">
        {byAgent && <Bot aria-label="AI" className="text-muted" />}
        {ownersText(task.owners, t)}
      </span>
      <span className="ml-auto">
        <StateBadge state={task.state} />
      </span>
    </li>
  );
}

export const PartList = ({ parts }: { parts: Parts }) => (
  <ul className="card divide-y">
    {parts.map((part) => (
      <PartRow key={part.id} part={part} parts={parts} />
    ))}
  </ul>
);
