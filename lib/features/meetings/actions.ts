"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { requireEditable } from "../documents/access";
import { idSchema, rewriteSchema } from "../documents/schema";
import { changeDocument } from "../documents/store";
import { startRun } from "../runs/mutations";
import { filesOf, uploadSchema } from "../sources/upload";
import { nameSchema } from "../teams/schema";
import { createMeeting, generateMinutes, setMeetingDay } from "./mutations";
import { briefingOf, identify } from "./names";
import { openSample } from "./sample";
import { rewriteWorkflow } from "./workflows";

const meetingAction = <S extends z.ZodType<{ id: string }>, T>(
  schema: S,
  handler: (viewer: Viewer, input: z.output<S>) => Promise<T>,
) =>
  teamAction("edit", schema, async (viewer, input) =>
    (await requireEditable(viewer, input.id)).kind === "minutes" ? handler(viewer, input) : refuseAccess(),
  );

export const createMeetingAction = teamAction("edit", uploadSchema, async ({ team }, upload) =>
  createMeeting(team, await filesOf(upload)),
);

export const openSampleAction = teamAction("edit", z.object({}), openSample);

export const briefingAction = meetingAction(idSchema, ({ team }, { id }) => briefingOf(team, id));

export const setMeetingDayAction = meetingAction(idSchema.extend({ day: z.iso.date() }), async (_, { id, day }) => {
  await setMeetingDay(id, day);
});

export const identifyAction = meetingAction(
  idSchema.extend({ written: nameSchema, name: nameSchema.nullable() }),
  ({ team }, { id, written, name }) => identify(team, id, written, name),
);

export const generateAction = meetingAction(
  idSchema.extend({ afresh: z.boolean().optional() }),
  ({ team, name }, { id, afresh }) => generateMinutes(team, id, name, afresh),
);

export const rewriteAction = meetingAction(idSchema.extend(rewriteSchema.shape), ({ name }, { id, ...input }) =>
  changeDocument(id, (document) =>
    startRun(document, { workflow: rewriteWorkflow.name, input, editor: name, propose: true }),
  ),
);
