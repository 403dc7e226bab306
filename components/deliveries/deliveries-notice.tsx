"use client";

import dynamic from "next/dynamic";
import { useState } from "react";
import { useEditorState } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { DELIVERY_STATES } from "./delivery-state";
import { useDeliveries } from "./use-deliveries";

const DeliveriesDialog = dynamic(async () => (await import("./deliveries-dialog")).DeliveriesDialog, { ssr: false });

const MOST_PRESSING = ["failed", "unknown", "draft"] as const;

/** How a document's messages stand, under its title. */
export function DeliveriesNotice({ label }: { label: string }) {
  const [t, [open, setOpen]] = [useT(), useState(false)];
  const id = useEditorState(({ snapshot }) => snapshot.id);
  const stamp = useEditorState(({ snapshot: { published, run } }) => `${published} ${run?.id} ${run?.state}`);
  const deliveries = useDeliveries(id, stamp) ?? [];
  if (deliveries.length === 0) return null;
  const count = (wanted: string) => deliveries.filter(({ state }) => state === wanted).length;
  const counts = Object.entries(DELIVERY_STATES).flatMap(([state, [, words]]) =>
    count(state) > 0 ? `${t(...words)} ${count(state)}` : [],
  );
  const pressing = MOST_PRESSING.find(count);
  const action = (
    <Button small onClick={() => setOpen(true)}>
      {count("draft") > 0 ? t("预览并发送", "Preview and send") : t("查看详情", "Details")}
    </Button>
  );
  return (
    <Notice tint={pressing && DELIVERY_STATES[pressing][0]} action={action}>
      {label + t("：", ": ") + counts.join(" · ")}
      {open && <DeliveriesDialog deliveries={deliveries} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
