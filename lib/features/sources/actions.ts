"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { refuseAccess } from "@/lib/platform/permissions";
import { SOURCE_KINDS } from "@/lib/sources/types";
import { findDocument, readerOf, requireEditable } from "../documents/access";
import { idSchema, textSchema } from "../documents/schema";
import { addSources, correctSource, removeSource } from "./mutations";
import { listSources, sourceText } from "./queries";
import { filesOf, uploadSchema } from "./upload";

const sourceSchema = idSchema.extend({ name: z.string() });

const correctionSchema = z
  .object({ kind: z.enum(SOURCE_KINDS), author: textSchema(100), from: z.iso.date(), to: z.iso.date() })
  .partial();

export const listSourcesAction = teamAction("edit", idSchema, async (viewer, { id }) =>
  listSources((await requireEditable(viewer, id)).id),
);

export const addSourcesAction = teamAction(
  "edit",
  idSchema.extend({ upload: uploadSchema }),
  async (viewer, { id, upload }) => addSources((await requireEditable(viewer, id)).id, await filesOf(upload)),
);

export const correctSourceAction = teamAction(
  "edit",
  sourceSchema.extend({ correction: correctionSchema }),
  async (viewer, { id, name, correction }) => correctSource((await requireEditable(viewer, id)).id, name, correction),
);

export const removeSourceAction = teamAction("edit", sourceSchema, async (viewer, { id, name }) =>
  removeSource((await requireEditable(viewer, id)).id, name),
);

export const sourceTextAction = teamAction("read", sourceSchema, async (viewer, { id, name }) => {
  const reader = await readerOf(viewer, (await findDocument(viewer, id)) ?? refuseAccess());
  if (reader === "editor") return sourceText(id, name);
  return reader.ownSources.find((source) => source.name === name)?.text ?? refuseAccess();
});
