"use server";

import { teamAction } from "@/lib/platform/action";
import { requireEditable } from "../documents/access";
import { idSchema } from "../documents/schema";
import { cancelRun } from "./mutations";

export const cancelRunAction = teamAction("read", idSchema, async (viewer, { id }) =>
  cancelRun((await requireEditable(viewer, id)).id),
);
