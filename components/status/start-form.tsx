"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { startStatusAction } from "@/lib/features/status/actions";
import type { Period } from "@/lib/pipeline/reports/weeks";

export function StartForm({ period: { from, to } }: { period: Period }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const start = useAction(startStatusAction, { onSuccess: (id) => router.push(`/t/${team.id}/documents/${id}`) });
  return (
    <Form
      onSubmit={(value) => start.mutate({ from: value("from"), to: value("to") })}
      className="flex flex-wrap items-end gap-3"
    >
      <Input label={t("从", "From")} name="from" type="date" required max={to} defaultValue={from} />
      <Input label={t("到", "To")} name="to" type="date" required max={to} defaultValue={to} />
      <Button type="submit" look="primary" disabled={start.isPending}>
        {t("生成状态报告", "Write a status report")}
      </Button>
    </Form>
  );
}
