"use client";

import { useEffect, useState } from "react";
import { DeliveriesDialog } from "./deliveries-dialog";
import { useDeliveries } from "./use-deliveries";

/** The publish dialog's last step. It closes at once when that version left nothing to send. */
export function DraftsStep({ id, version, onClose }: { id: string; version: number; onClose(): void }) {
  const deliveries = useDeliveries(id, version);
  const [hasDrafts, setHasDrafts] = useState<boolean>();
  if (deliveries && hasDrafts === undefined) setHasDrafts(deliveries.some(({ state }) => state === "draft"));
  useEffect(() => {
    if (hasDrafts === false) onClose();
  }, [hasDrafts, onClose]);
  return deliveries && hasDrafts && <DeliveriesDialog deliveries={deliveries} onClose={onClose} />;
}
