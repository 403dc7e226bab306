"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { idSchema } from "../documents/schema";
import { earlierDraft } from "./earlier-draft";
import { previewLedger, publishMeeting } from "./publish";

export const previewLedgerAction = teamAction("edit", idSchema, ({ team }, { id }) => previewLedger(team.id, id));

export const publishAction = teamAction("edit", idSchema.extend({ revision: z.int() }), (viewer, { id, revision }) =>
  publishMeeting(viewer, id, revision),
);

export const earlierDraftAction = teamAction("edit", idSchema.partial(), ({ team }, { id }) =>
  earlierDraft(team.id, id),
);
