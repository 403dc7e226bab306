"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { leaveTeamAction } from "@/lib/features/accounts/actions";

export function LeaveTeam() {
  const [t, hydrated] = [useT(), useHydrated()];
  const [asking, setAsking] = useState(false);
  const leave = useAction(leaveTeamAction, { inline: true, onSuccess: () => location.assign("/") });
  const title = t("退出团队", "Leave team");
  const warning = t("退出后，需要新的邀请才能回来。", "You will need a new invitation to come back.");
  return (
    <Panel title={title} hint={warning}>
      <Button look="danger" className="justify-self-start" disabled={!hydrated} onClick={() => setAsking(true)}>
        {title}…
      </Button>
      {asking && (
        <Confirm
          danger
          title={title}
          verb={t("退出", "Leave")}
          problem={leave.problem}
          onConfirm={() => leave.mutate({})}
          onClose={() => setAsking(false)}
        >
          {warning}
        </Confirm>
      )}
    </Panel>
  );
}
