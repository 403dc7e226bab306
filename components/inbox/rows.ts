import type { ComponentType } from "react";
import { DeliveryRow } from "@/components/deliveries/delivery-row";
import { DecisionRow } from "@/components/secretary/decision-form";
import { ClaimRow } from "@/components/status/claim-row";
import type { InboxEntry } from "@/lib/features/inbox/queries";
import { InboxRow } from "./inbox-row";

type Row<Data> = ComponentType<{ item: InboxEntry<Data> }>;

/** The kinds with a row of their own: a server or client component that wraps `InboxRow`. */
const ROWS: Record<string, Row<never>> = {
  delivery: DeliveryRow,
  claim: ClaimRow,
  decision: DecisionRow,
};

export const rowFor = (kind: string) => (ROWS[kind] ?? InboxRow) as Row<unknown>;
