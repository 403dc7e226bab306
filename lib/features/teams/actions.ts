"use server";

import { z } from "zod";
import { teamAction, userAction } from "@/lib/platform/action";
import { db } from "@/lib/platform/db";
import { setTerm } from "./glossary";
import { createTeam, deleteTeam, updateTeam } from "./mutations";
import { nameSchema, teamSchema, termSchema } from "./schema";

export const createTeamAction = userAction(
  teamSchema,
  async (user, team) => (await createTeam(db(), user.id, team)).id,
);

export const updateTeamAction = teamAction("manage", teamSchema, updateTeam);

export const deleteTeamAction = teamAction("manage", z.object({ name: nameSchema }), ({ team }, { name }) =>
  deleteTeam(team, name),
);

export const setTermAction = teamAction("edit", termSchema, ({ team }, { heard, term }) =>
  setTerm(team.id, heard, term),
);

export const removeTermAction = teamAction("edit", termSchema.pick({ heard: true }), ({ team }, { heard }) =>
  setTerm(team.id, heard, null),
);
