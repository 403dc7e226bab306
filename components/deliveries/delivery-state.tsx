"use client";

import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Badge, type Tint } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { dropDeliveriesAction, sendDeliveriesAction } from "@/lib/features/deliveries/actions";
import type { DeliveryView } from "@/lib/features/deliveries/queries";
import type { Phrase } from "@/lib/language/phrase";
import { useReloading } from "./use-deliveries";

type State = DeliveryView["state"];

export const DELIVERY_STATES: Record<State, [Tint, Phrase]> = {
  draft: ["info", ["待发送", "Draft"]],
  queued: ["plain", ["排队中", "Queued"]],
  sending: ["plain", ["发送中", "Sending"]],
  sent: ["good", ["已发送", "Sent"]],
  failed: ["bad", ["发送失败", "Failed"]],
  unknown: ["warn", ["结果未知", "Unknown"]],
  skipped: ["plain", ["已跳过", "Skipped"]],
};

export function DeliveryBadge({ state }: { state: State }) {
  const [tint, words] = DELIVERY_STATES[state];
  return <Badge tint={tint}>{useT()(...words)}</Badge>;
}

export function Cause({ delivery: { state, cause, partlySent } }: { delivery: DeliveryView }) {
  const t = useT();
  if (!cause) return null;
  const retrying = state === "queued" ? t("稍后会自动重试。", "It will be tried again.") : "";
  const partly = partlySent ? t("前几条已发出，不会重复。", "Its first parts were sent, and won't be again.") : "";
  return (
    <p className={`text-xs leading-5 ${state === "failed" ? "text-bad" : "text-muted"}`}>
      {[t(...cause), retrying, partly].join(t("", " "))}
    </p>
  );
}

export function DeliveryButtons({ delivery }: { delivery: DeliveryView }) {
  const [t, reloading] = [useT(), useReloading()];
  const [send, drop] = [useAction(sendDeliveriesAction, reloading), useAction(dropDeliveriesAction, reloading)];
  const { id, state, cause } = delivery;
  if (state === "sent" || state === "sending" || (state === "queued" && !cause)) return null;
  const busy = send.isPending || drop.isPending;
  const sendWords = { draft: t("发送", "Send"), skipped: t("发送", "Send"), unknown: t("仍然重发", "Send again") };
  return (
    <>
      {state !== "skipped" && (
        <Button small look="quiet" disabled={busy} onClick={() => drop.mutate([{ id, state }])}>
          {state === "unknown" ? t("已收到", "It arrived") : t("不发送", "Don't send")}
        </Button>
      )}
      <Button small disabled={busy} onClick={() => send.mutate([{ id, state }])}>
        {state === "failed" || state === "queued" ? t("重试", "Retry") : sendWords[state]}
      </Button>
    </>
  );
}
