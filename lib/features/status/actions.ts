"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { saveRoutine } from "../channels/mutations";
import { requireEditable } from "../documents/access";
import { idSchema } from "../documents/schema";
import { acceptProposal } from "./proposals";
import { rerunStatusReport, startStatusReport } from "./start";
import { periodSchema } from "./workflow";

export const startStatusAction = teamAction("edit", periodSchema, (viewer, period) =>
  startStatusReport(viewer, { period }),
);

export const rerunStatusAction = teamAction("edit", idSchema, async (viewer, { id }) =>
  rerunStatusReport((await requireEditable(viewer, id)).id, viewer.name),
);

export const scheduleStatusAction = teamAction(
  "edit",
  z.object({ statusWeekdays: z.array(z.int().min(1).max(7)).max(7), statusHour: z.int().min(0).max(23) }),
  saveRoutine,
);

export const acceptProposalAction = teamAction("edit", z.object({ key: z.string() }), (viewer, { key }) =>
  acceptProposal(viewer, key),
);
