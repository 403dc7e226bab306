"use client";

import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { createTeamAction } from "@/lib/features/teams/actions";
import { readTeamFields, TeamFields } from "./team-fields";

export function NewTeamForm() {
  const t = useT();
  const create = useCall(createTeamAction, { inline: true, onSuccess: (id) => location.assign(`/t/${id}`) });
  return (
    <Form onSubmit={(value) => create.mutate(readTeamFields(value))}>
      <TeamFields />
      {create.problem && <Notice tint="bad">{create.problem}</Notice>}
      <Button type="submit" look="primary" disabled={create.isPending || create.isSuccess}>
        {t("创建团队", "Create team")}
      </Button>
    </Form>
  );
}
