"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { dropDeliveries, sendDeliveries } from "./mutations";
import { listDeliveries } from "./queries";

const seenSchema = z
  .array(z.object({ id: z.string(), state: z.enum(["draft", "queued", "failed", "skipped", "unknown"]) }))
  .max(1000);

export const listDeliveriesAction = teamAction("edit", z.object({ documentId: z.string() }), ({ team }, where) =>
  listDeliveries(team.id, where),
);

export const sendDeliveriesAction = teamAction("edit", seenSchema, sendDeliveries);

export const dropDeliveriesAction = teamAction("edit", seenSchema, dropDeliveries);
