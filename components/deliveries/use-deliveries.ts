"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { useLoad } from "@/components/ui/use-action";
import { listDeliveriesAction } from "@/lib/features/deliveries/actions";

const POLL_MS = 1000;
const BACK_OFF_POLL_MS = 5000;

/** A document's messages, kept fresh while any is on its way. They load again whenever `stamp` changes. */
export function useDeliveries(documentId: string, stamp: unknown) {
  const { data, isError, refetch } = useLoad("deliveries", listDeliveriesAction, { documentId }, stamp);
  const moving = data?.filter(({ state }) => state === "queued" || state === "sending") ?? [];
  const pollMs = moving.length > 0 && (moving.every(({ cause }) => cause) ? BACK_OFF_POLL_MS : POLL_MS);
  useEffect(() => {
    if (!pollMs) return;
    const timer = setInterval(() => refetch({ cancelRefetch: false }), pollMs);
    return () => clearInterval(timer);
  }, [pollMs, refetch]);
  return data ?? (isError ? [] : undefined);
}

/** Options for an action that changes deliveries: every list of them, and the inbox, loads again. */
export function useReloading() {
  const [client, router] = [useQueryClient(), useRouter()];
  return { onSuccess: () => Promise.all([router.refresh(), client.invalidateQueries({ queryKey: ["deliveries"] })]) };
}
