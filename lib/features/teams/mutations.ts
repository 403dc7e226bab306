import { Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import type { Team, Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import type { TeamSettings } from "./schema";

export const createTeam = (
  tx: Transaction,
  ownerId: string,
  team: Pick<Team, "name" | "timeZone" | "language"> & { sample?: boolean },
) => tx.team.create({ data: { ...team, access: { create: { userId: ownerId, role: "owner" } } } });

export const updateTeam = (viewer: Viewer, settings: TeamSettings) =>
  db().$transaction(async (tx) => {
    await tx.team.update({ where: { id: viewer.team.id }, data: settings });
    await audit(tx, viewer, ["修改了团队设置", "Changed the team's settings"], "/settings");
  });

/** Erases the team and everything in it. Accounts stay. */
export async function deleteTeam(team: Team, typedName: string): Promise<void> {
  if (typedName !== team.name) throw new Refusal("输入的名称与团队名称不一致。", "That is not the team's name.");
  await db().team.deleteMany({ where: { id: team.id } });
}
