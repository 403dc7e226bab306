"use client";

import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { sendDeliveriesAction } from "@/lib/features/deliveries/actions";
import type { DeliveryView } from "@/lib/features/deliveries/queries";
import { Cause, DeliveryBadge, DeliveryButtons } from "./delivery-state";
import { MessagePreview } from "./message-preview";
import { useReloading } from "./use-deliveries";

function Recipient({ delivery, first }: { delivery: DeliveryView; first: boolean }) {
  const [t, [open, setOpen]] = [useT(), useState(first)];
  const name = t(...delivery.recipient);
  return (
    <li aria-label={name} className="grid grid-cols-1 gap-1 py-2 text-sm">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="flex min-h-7 min-w-0 flex-1 basis-24 items-center gap-1.5 text-left"
        >
          <ChevronRight className={`shrink-0 text-muted transition ${open ? "rotate-90" : ""}`} />
          <span className="shrink-0 font-semibold">{name}</span>
          <span className="truncate text-xs text-muted">{delivery.address}</span>
        </button>
        <span className="text-xs text-muted max-sm:hidden">{delivery.sentAt && <Time at={delivery.sentAt} />}</span>
        <DeliveryBadge state={delivery.state} />
        <DeliveryButtons delivery={delivery} />
      </div>
      <div className="grid grid-cols-1 gap-1 pl-5.5 empty:hidden">
        <Cause delivery={delivery} />
        {open && <MessagePreview message={delivery.message} />}
      </div>
    </li>
  );
}

interface Props {
  deliveries: DeliveryView[];
  onClose(): void;
}

/** Each recipient's message and its state, and the one click that sends the drafts. */
export function DeliveriesDialog({ deliveries, onClose }: Props) {
  const [t, team] = [useT(), useTeam()];
  const send = useAction(sendDeliveriesAction, useReloading());
  const drafts = deliveries.flatMap(({ id, state }) => (state === "draft" ? [{ id, state }] : []));
  const footer = (
    <>
      {team.role === "owner" && (
        <ButtonLink look="quiet" className="mr-auto -ml-3" href={`/t/${team.id}/settings/notifications`}>
          {t("通知设置", "Channels")}
        </ButtonLink>
      )}
      <Button onClick={onClose}>{drafts.length > 0 ? t("稍后再发", "Later") : t("完成", "Done")}</Button>
      {drafts.length > 0 && (
        <Button look="primary" disabled={send.isPending} onClick={() => send.mutate(drafts)}>
          {t(`全部发送（${drafts.length}）`, `Send all (${drafts.length})`)}
        </Button>
      )}
    </>
  );
  return (
    <Dialog wide title={t("通知", "Notifications")} onClose={onClose} footer={footer}>
      <ul className="divide-y">
        {deliveries.map((delivery) => (
          <Recipient key={delivery.id} delivery={delivery} first={delivery.id === drafts[0]?.id} />
        ))}
      </ul>
    </Dialog>
  );
}
