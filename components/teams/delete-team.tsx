"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { deleteTeamAction } from "@/lib/features/teams/actions";

export function DeleteTeam() {
  const [t, { name }, hydrated] = [useT(), useTeam(), useHydrated()];
  const [typed, setTyped] = useState<string | null>(null);
  const remove = useAction(deleteTeamAction, { inline: true, onSuccess: () => location.assign("/") });
  const title = t("删除团队", "Delete team");
  const warning = t(
    "所有会议、材料、任务和周报会被永久删除，无法恢复。",
    "Every meeting, source, task and report is erased for good.",
  );
  return (
    <Panel title={title} hint={warning}>
      <Button look="danger" className="justify-self-start" disabled={!hydrated} onClick={() => setTyped("")}>
        {title}…
      </Button>
      {typed !== null && (
        <Confirm
          danger
          title={title}
          verb={t("永久删除", "Delete for good")}
          disabled={typed.trim() !== name || remove.isPending}
          problem={remove.problem}
          onConfirm={() => remove.mutate({ name: typed })}
          onClose={() => setTyped(null)}
        >
          <p>{warning}</p>
          <Input
            label={t(`输入“${name}”以确认`, `Type “${name}” to confirm`)}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Confirm>
      )}
    </Panel>
  );
}
