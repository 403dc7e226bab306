"use client";

import { Button } from "@/components/ui/button";
import { Checkbox, Form, Select } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { savePolicyAction } from "@/lib/features/secretary/actions";
import { STRATEGIES, STRATEGY_WORDS, type Strategy } from "@/lib/pipeline/prd/strategies";

export function PolicyForm({ strategy, automatic }: { strategy: Strategy; automatic: boolean }) {
  const t = useT();
  const save = useAction(savePolicyAction, { onSuccess: () => toast(t("已保存", "Saved")) });
  const submit = (value: (name: string) => string) =>
    save.mutate({
      strategy: STRATEGIES.find((one) => one === value("strategy")) ?? strategy,
      automatic: value("automatic") !== "",
    });
  return (
    <Form onSubmit={submit} className="grid max-w-md gap-3">
      <Select
        name="strategy"
        label={t("分派策略", "Strategy")}
        defaultValue={strategy}
        hint={t(
          "只在具备所需技能的人里比较。负载和履约记录来自任务列表。",
          "Only those with a needed skill compete. Load and record come from the task list.",
        )}
      >
        {STRATEGIES.map((one) => (
          <option key={one} value={one}>
            {t(...STRATEGY_WORDS[one])}
          </option>
        ))}
      </Select>
      <Checkbox
        name="automatic"
        defaultChecked={automatic}
        label={t("PRD 写完后自动分派，不等人确认", "Dispatch as soon as the PRD is written, unconfirmed")}
      />
      <Button type="submit" className="justify-self-start" disabled={save.isPending}>
        {t("保存", "Save")}
      </Button>
    </Form>
  );
}
