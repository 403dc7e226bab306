"use server";

import { after } from "next/server";
import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { idSchema } from "../documents/schema";
import { indexDocuments } from "../search/index-documents";
import { earlierDraft } from "./earlier-draft";
import { previewLedger, publishMeeting } from "./publish";

export const previewLedgerAction = teamAction("edit", idSchema, ({ team }, { id }) => previewLedger(team.id, id));

export const publishAction = teamAction("edit", idSchema.extend({ revision: z.int() }), (viewer, { id, revision }) => {
  // So that a team that seldom searches does not wait for months of documents when it does.
  after(() => indexDocuments(viewer.team.id));
  return publishMeeting(viewer, id, revision);
});

export const earlierDraftAction = teamAction("edit", idSchema.partial(), ({ team }, { id }) =>
  earlierDraft(team.id, id),
);
