import type { Transaction } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";

export const createTeam = (
  tx: Transaction,
  ownerId: string,
  team: Pick<Team, "name" | "timeZone" | "language"> & { sample?: boolean },
) => tx.team.create({ data: { ...team, access: { create: { userId: ownerId, role: "owner" } } } });
