"use client";

import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { toast } from "@/components/ui/toast";
import { useChange } from "@/components/ui/use-change";
import { updateTeamAction } from "@/lib/features/teams/actions";
import type { TeamSettings } from "@/lib/features/teams/schema";
import { can } from "@/lib/platform/permissions";
import { readTeamFields, TeamFields } from "./team-fields";

export function TeamForm({ team }: { team: TeamSettings }) {
  const [t, manages] = [useT(), can(useTeam(), "manage")];
  const save = useChange(updateTeamAction, { onSuccess: () => toast(t("已保存。", "Saved.")) });
  return (
    <Form onSubmit={(value) => save.mutate(readTeamFields(value))} className="grid max-w-2xl gap-4">
      <fieldset disabled={!manages} className="grid min-w-0 gap-4 sm:grid-cols-2">
        <TeamFields team={team} />
      </fieldset>
      {manages ? (
        <Button type="submit" look="primary" disabled={save.isPending} className="justify-self-start">
          {t("保存", "Save")}
        </Button>
      ) : (
        <p className="text-sm text-muted">
          {t("只有团队的所有者可以修改。", "Only the team's owners can change these.")}
        </p>
      )}
    </Form>
  );
}
