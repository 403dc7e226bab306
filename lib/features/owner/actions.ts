"use server";

import { z } from "zod";
import { publicAction } from "@/lib/platform/action";
import { textSchema } from "../documents/schema";
import { updateOwnTask } from "./tasks";

export const updateOwnTaskAction = publicAction(
  z.object({
    token: z.string().max(1000),
    id: textSchema(100),
    state: z.enum(["done", "blocked", "in_progress"]).optional(),
    note: textSchema(2000).transform((note) => note.trim()),
  }),
  updateOwnTask,
);
