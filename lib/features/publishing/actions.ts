"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { idSchema } from "../documents/schema";
import { previewLedger, publishMeeting } from "./publish";

export const previewLedgerAction = teamAction("edit", idSchema, ({ team }, { id }) => previewLedger(team.id, id));

export const publishAction = teamAction("edit", idSchema.extend({ revision: z.int() }), (viewer, { id, revision }) =>
  publishMeeting(viewer, id, revision),
);
