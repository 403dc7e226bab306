"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { refuseAccess } from "@/lib/platform/permissions";
import { idSchema } from "../documents/schema";
import { filesOf, uploadSchema } from "../sources/upload";
import { nameSchema } from "../teams/schema";
import {
  addMember,
  forgetOutsider,
  importRoster,
  moveMember,
  removeMember,
  restoreMember,
  updateMember,
} from "./mutations";
import { renameMember } from "./rename";
import { detailsSchema } from "./schema";

const named = z.object({ name: nameSchema });

export const addMemberAction = teamAction("edit", named, (viewer, { name }) => addMember(viewer, name));

export const renameMemberAction = teamAction("edit", idSchema.extend(named.shape), (viewer, { id, name }) =>
  renameMember(viewer, id, name),
);

export const updateMemberAction = teamAction(
  "edit",
  idSchema.extend(detailsSchema.shape),
  (viewer, { id, ...details }) => updateMember(viewer, id, details),
);

export const moveMemberAction = teamAction(
  "edit",
  idSchema.extend({ step: z.literal([-1, 1]) }),
  ({ team }, { id, step }) => moveMember(team.id, id, step),
);

export const removeMemberAction = teamAction("edit", idSchema, (viewer, { id }) =>
  db().$transaction((tx) => removeMember(tx, viewer, id)),
);

export const restoreMemberAction = teamAction("edit", idSchema, (viewer, { id }) => restoreMember(viewer, id));

export const importRosterAction = teamAction("edit", uploadSchema.max(1), async (viewer, upload) =>
  importRoster(viewer, (await filesOf(upload))[0] ?? refuseAccess()),
);

export const forgetOutsiderAction = teamAction("edit", named, ({ team }, { name }) => forgetOutsider(team.id, name));
