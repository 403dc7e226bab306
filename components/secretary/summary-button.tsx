"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { summariseAction } from "@/lib/features/secretary/actions";

/** A status report of this idea's subtasks alone. */
export function SummaryButton({ id }: { id: string }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const summarise = useAction(summariseAction, {
    onSuccess: (report) => router.push(`/t/${team.id}/documents/${report}`),
  });
  return (
    <Button disabled={summarise.isPending} onClick={() => summarise.mutate({ id })}>
      {t("进展与异常汇总", "Progress and exceptions")}
    </Button>
  );
}
