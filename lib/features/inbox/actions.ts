"use server";

import { z } from "zod";
import { teamAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { resolve } from "./mutations";
import { countWaiting } from "./queries";

export const countInbox = teamAction("edit", z.null(), ({ team }) => countWaiting(team.id));

export const dismiss = teamAction("edit", z.object({ key: z.string() }), ({ team }, { key }) =>
  resolve(db(), team.id, key),
);
