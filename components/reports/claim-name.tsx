"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { claimNameAction } from "@/lib/features/reports/actions";

/** For an account with no line on the roster. `free` is null for one who may not choose. */
export function ClaimName({ own, free }: { own: string; free: string[] | null }) {
  const [t, router] = [useT(), useRouter()];
  const { mutate, isPending } = useAction(claimNameAction, { onSuccess: router.refresh });
  if (!free)
    return (
      <Notice tint="info">
        {t(
          "你的账号还没有对应到成员名单，请团队负责人在设置里关联。",
          "Your account is not on the roster yet. Ask the team's owner to link it in the settings.",
        )}
      </Notice>
    );
  const choice = (
    <Form onSubmit={(value) => mutate(value("name"))} className="flex gap-2 text-ink">
      <select name="name" aria-label={t("我是", "I am")} className="control w-auto">
        {[...new Set([own, ...free])].map((name) => (
          <option key={name} value={name}>
            {free.includes(name) ? name : t(`${name}（加入名单）`, `${name} (add to the roster)`)}
          </option>
        ))}
      </select>
      <Button type="submit" disabled={isPending}>
        {t("这是我", "That's me")}
      </Button>
    </Form>
  );
  return (
    <Notice tint="info" action={choice}>
      {t(
        "要写自己的周报和简报，请先选定你是名单上的哪一位。",
        "To write your own report and brief, first say who you are on the roster.",
      )}
    </Notice>
  );
}
