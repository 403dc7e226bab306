"use client";

import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { acceptInviteAction } from "@/lib/features/accounts/actions";
import { SignOutButton } from "./sign-out-button";

export function AcceptForm({ token }: { token: string }) {
  const t = useT();
  const accept = useCall(acceptInviteAction, { inline: true, onSuccess: (teamId) => location.assign(`/t/${teamId}`) });
  return (
    <Form onSubmit={() => accept.mutate({ token })} className="grid gap-2">
      {accept.problem && <Notice tint="bad">{accept.problem}</Notice>}
      <Button type="submit" look="primary" disabled={accept.isPending}>
        {t("加入团队", "Join the team")}
      </Button>
      <SignOutButton />
    </Form>
  );
}
