"use server";

import { z } from "zod";
import { byField, REPORT_KINDS } from "@/lib/pipeline/reports/fields";
import { publicAction, teamAction } from "@/lib/platform/action";
import { env } from "@/lib/platform/env";
import { refuseAccess } from "@/lib/platform/permissions";
import { idSchema, textSchema } from "../documents/schema";
import { changeDocument } from "../documents/store";
import { filesOf, uploadSchema } from "../sources/upload";
import { nameSchema } from "../teams/schema";
import { removeBitable, retryRecord, saveBitable } from "./bitable";
import { periodFor } from "./calendar";
import { addChats, chatsOf } from "./chats";
import { setFridayBrief } from "./friday";
import { claimName } from "./identity";
import { saveByLink } from "./link";
import { nowIn } from "./material";
import { addNote, removeNote } from "./notes";
import { draftReminders, linkFor } from "./reminders";
import { takeRequest } from "./request";
import { instructReport, markWrongWeek, resumeReport, write } from "./runs";
import { daySchema as day } from "./schema";
import { ownLine, requireReport } from "./slots";
import { submit } from "./submit";

const words = textSchema(4000);
const someWords = words.refine((text) => text.trim());

export const requestAction = teamAction(
  "read",
  z
    .object({ request: words, kind: z.enum(REPORT_KINDS).optional(), day })
    .refine(({ request, kind }) => kind || request.trim()),
  takeRequest,
);

/** With a `note`, it answers the report's question first. */
export const regatherAction = teamAction(
  "read",
  idSchema.extend({ note: someWords.optional() }),
  async (viewer, { id, note }) => {
    const slot = await requireReport(viewer, id);
    if (note) await addNote(viewer.team, (slot.author ?? refuseAccess()).id, nowIn(viewer.team, slot.period), note);
    await changeDocument(id, (document) => write(document, slot, "", viewer.name));
  },
);

export const instructAction = teamAction("read", idSchema.extend({ request: someWords }), (viewer, { id, request }) =>
  instructReport(viewer, id, request),
);

export const resumeAction = teamAction("read", idSchema, async (viewer, { id }) => {
  await requireReport(viewer, id);
  await resumeReport(id);
});

export const wrongWeekAction = teamAction("read", idSchema.extend({ day }), (viewer, input) =>
  markWrongWeek(viewer, input.id, input.day),
);

export const submitAction = teamAction(
  "read",
  idSchema.extend({ revision: z.int() }),
  async (viewer, { id, revision }) => {
    const slot = await requireReport(viewer, id, "personal");
    await changeDocument(id, (document) => submit(document, slot, viewer.name, revision));
  },
);

export const saveByLinkAction = publicAction(
  z.object({
    token: z.string().max(1000),
    day,
    lines: z.object(byField(() => z.array(words).max(100))),
    revision: z.int(),
    submit: z.boolean(),
  }),
  saveByLink,
);

export const addNoteAction = teamAction("read", z.object({ day, text: someWords }), (viewer, note) =>
  addNote(viewer.team, ownLine(viewer).id, note.day, note.text.trim()),
);

export const removeNoteAction = teamAction("read", idSchema, (viewer, { id }) => removeNote(ownLine(viewer).id, id));

export const fridayBriefAction = teamAction("read", z.boolean(), (viewer, wanted) =>
  setFridayBrief(ownLine(viewer).id, wanted),
);

export const claimNameAction = teamAction("edit", nameSchema, claimName);

export const chatsAction = teamAction("edit", idSchema, async (viewer, { id }) => {
  await requireReport(viewer, id, "group");
  return chatsOf(viewer.team.id, id);
});

export const addChatsAction = teamAction(
  "edit",
  idSchema.extend({ upload: uploadSchema, group: textSchema(100), day: day.nullable() }),
  async (viewer, { id, upload, group, day }) => {
    await requireReport(viewer, id, "group");
    return addChats(viewer.team, id, await filesOf(upload), { group: group.trim(), day });
  },
);

/** With no public address set, the page puts its own before the path. */
export const memberLinkAction = teamAction("edit", idSchema.extend({ day }), async ({ team }, input) => {
  const path = await linkFor(team, input.id, await periodFor(team.id, "personal", input.day));
  return (env().JIYAO_PUBLIC_URL ?? "") + path;
});

export const remindAction = teamAction("edit", z.object({ day }), async ({ team }, input) =>
  draftReminders(team, await periodFor(team.id, "personal", input.day)),
);

const setting = z
  .string()
  .trim()
  .max(500)
  .regex(/^[!-~]*$/);

export const saveBitableAction = teamAction(
  "manage",
  z.object({ url: setting, appId: setting.min(1), appSecret: setting }),
  saveBitable,
);

export const removeBitableAction = teamAction("manage", z.null(), removeBitable);

export const retryRecordAction = teamAction(
  "edit",
  idSchema.extend({ rewrite: z.boolean() }),
  (viewer, { id, rewrite }) => retryRecord(viewer, id, rewrite),
);
