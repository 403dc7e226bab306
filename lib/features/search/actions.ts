"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { textSchema } from "../documents/schema";
import { currentModel } from "../engine/model";
import { ask } from "./ask";
import { search } from "./search";

const querySchema = z.object({ query: textSchema(300) });

export const searchAction = teamAction("read", querySchema, (viewer, { query }) => search(viewer, query));

export const askAction = teamAction("read", querySchema, async (viewer, { query }) =>
  ask(viewer, query, await currentModel()),
);
