"use client";

import { Button } from "@/components/ui/button";
import { Checkbox, Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { scheduleStatusAction } from "@/lib/features/status/actions";
import { WEEKDAY_WORDS } from "@/lib/language/days";

const WEEKDAYS = WEEKDAY_WORDS.map((_, at) => at + 1);
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function ScheduleForm({ weekdays, hour }: { weekdays: number[]; hour: number }) {
  const t = useT();
  const save = useAction(scheduleStatusAction, { onSuccess: () => toast(t("已保存。", "Saved.")) });
  return (
    <Form
      className="flex flex-wrap items-center gap-x-4 gap-y-2"
      onSubmit={(value) =>
        save.mutate({ statusWeekdays: WEEKDAYS.filter((day) => value(`day${day}`)), statusHour: Number(value("hour")) })
      }
    >
      {WEEKDAY_WORDS.map(([zh, en], at) => (
        <Checkbox key={en} name={`day${at + 1}`} label={t(zh, en)} defaultChecked={weekdays.includes(at + 1)} />
      ))}
      <select name="hour" aria-label={t("时间", "Time")} className="control w-24!" defaultValue={hour}>
        {HOURS.map((one) => (
          <option key={one} value={one}>{`${one}:00`}</option>
        ))}
      </select>
      <Button type="submit" disabled={save.isPending}>
        {t("保存", "Save")}
      </Button>
    </Form>
  );
}
