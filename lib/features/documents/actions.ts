"use server";

import { z } from "zod";
import { MAX_CHANGES } from "@/lib/document/edits";
import { viewFor } from "@/lib/document/view";
import { teamAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { viewerCheck } from "@/lib/platform/viewer";
import { audit } from "../audit/record";
import { findDocument, requireEditable } from "./access";
import { pathOf } from "./path";
import { settleProposal } from "./proposal";
import { saveChanges } from "./save";
import { idSchema } from "./schema";
import { contentOf } from "./store";
import { listVersions, readVersion, restoreVersion } from "./versions";
import { endWatch, watchDocument } from "./watch";

const watchIdSchema = z.string().regex(/^watch-\d{1,40}$/);
const versionSchema = idSchema.extend({ number: z.int32() });

export const watchAction = teamAction(
  "read",
  idSchema.extend({ watchId: watchIdSchema, revision: z.int(), draftRevision: z.int() }),
  async (viewer, { id, watchId, ...known }) =>
    (await findDocument(viewer, id))
      ? watchDocument(await viewerCheck(viewer.team.id), id, watchId, known)
      : refuseAccess(),
);

export const endWatchAction = teamAction("read", watchIdSchema, (_, watchId) => endWatch(watchId));

export const saveAction = teamAction(
  "read",
  idSchema.extend({ changes: z.array(z.unknown()).max(MAX_CHANGES) }),
  async (viewer, { id, changes }) => saveChanges((await requireEditable(viewer, id)).id, changes, viewer.name),
);

export const settleProposalAction = teamAction(
  "read",
  idSchema.extend({ accept: z.boolean() }),
  async (viewer, { id, accept }) => settleProposal((await requireEditable(viewer, id)).id, accept, viewer.name),
);

export const listVersionsAction = teamAction("read", idSchema, async (viewer, { id }) =>
  listVersions((await requireEditable(viewer, id)).id),
);

export const readVersionAction = teamAction("read", versionSchema, async (viewer, { id, number }) => {
  await requireEditable(viewer, id);
  return viewFor("editor", contentOf(await readVersion(id, number)));
});

export const restoreVersionAction = teamAction("read", versionSchema, async (viewer, { id, number }) => {
  const document = await requireEditable(viewer, id);
  await restoreVersion(id, number, viewer.name);
  await audit(db(), viewer, [`恢复到第 ${number} 版`, `Restored version ${number}`], pathOf(document));
});
