import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { wrongWeekAction } from "@/lib/features/reports/actions";
import { dayIn } from "@/lib/language/days";
import { type Period, periodText } from "@/lib/pipeline/reports/weeks";

export function WrongWeekDialog({ id, period, onClose }: { id: string; period: Period; onClose: () => void }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const { mutate, isPending, problem } = useAction(wrongWeekAction, {
    inline: true,
    onSuccess: (next) => router.push(`/t/${team.id}/reports/${next}`),
  });
  const [week, today] = [periodText(period, t), dayIn(team.timeZone)];
  return (
    <Dialog title={t("周次不对", "Wrong week")} onClose={onClose}>
      <Form onSubmit={(value) => mutate({ id, day: value("day") })}>
        <p className="text-sm leading-6 text-muted">
          {t(
            `这一份写的是 ${week}。它会作废并留作记录，已提交的会撤回；然后按你选的那一周重新取材。`,
            `This one is about ${week}. It will be marked invalid and kept as a record, and withdrawn if submitted. Material is then gathered again for the week you choose.`,
          )}
        </p>
        <Input
          type="date"
          name="day"
          required
          max={today}
          defaultValue={today}
          label={t("正确那一周里的任意一天", "Any day of the right week")}
        />
        {problem && <Notice tint="bad">{problem}</Notice>}
        <Button type="submit" look="primary" disabled={isPending} className="justify-self-end">
          {t("作废并重新取材", "Mark invalid and gather again")}
        </Button>
      </Form>
    </Dialog>
  );
}
