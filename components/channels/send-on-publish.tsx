"use client";

import { useState } from "react";
import { Checkbox } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { sendOnPublishAction } from "@/lib/features/channels/actions";

export function SendOnPublish({ saved }: { saved: boolean }) {
  const [t, [checked, setChecked]] = [useT(), useState(saved)];
  const { mutate } = useAction(sendOnPublishAction, { onSuccess: () => toast(t("已保存。", "Saved.")) });
  const change = (wanted: boolean) => {
    setChecked(wanted);
    mutate(wanted, { onError: () => setChecked(!wanted) });
  };
  return (
    <Checkbox
      label={t("发布纪要时直接发送，不再预览", "Send on publishing, without a preview")}
      checked={checked}
      disabled={!useHydrated()}
      onChange={(event) => change(event.target.checked)}
    />
  );
}
