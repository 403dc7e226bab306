"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { remindAction } from "@/lib/features/reports/actions";
import type { Day } from "@/lib/language/days";

export function RemindButton({ day }: { day: Day }) {
  const [t, router] = [useT(), useRouter()];
  const { mutate, isPending } = useAction(remindAction, {
    onSuccess(count) {
      toast(
        count > 0
          ? t(
              `已起草 ${count} 封提醒邮件，在“待处理”里确认后才会发出。`,
              `Reminders drafted: ${count}. They wait in the inbox until you send them.`,
            )
          : t("没有新的提醒要起草。", "There is no new reminder to draft."),
      );
      router.refresh();
    },
  });
  return (
    <Button small disabled={isPending} onClick={() => mutate({ day })}>
      {t("起草提醒邮件", "Draft reminders")}
    </Button>
  );
}
