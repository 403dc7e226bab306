"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { idSchema } from "../documents/schema";
import { erase, moveToBin, restoreFromBin } from "./bin";

export const moveToBinAction = teamAction("edit", idSchema, (viewer, { id }) => moveToBin(viewer, id));

export const restoreFromBinAction = teamAction("edit", idSchema, (viewer, { id }) => restoreFromBin(viewer, id));

export const eraseAction = teamAction("edit", z.object({ ids: z.array(z.string()).max(10_000) }), (viewer, { ids }) =>
  erase(viewer, ids),
);
