import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { currentUser } from "./auth";
import { db } from "./db";
import { can, type Permission, type Viewer } from "./permissions";

export async function viewerOf(userId: string, teamId: string): Promise<Viewer | null> {
  const access = await db().access.findUnique({
    where: { userId_teamId: { userId, teamId } },
    include: { team: true, user: { select: { name: true } }, member: { select: { id: true, name: true } } },
  });
  return access && { userId, name: access.user.name, role: access.role, team: access.team, member: access.member };
}

/** Null for a stranger and for anyone outside the team. */
export const currentViewer = cache(async (teamId: string) => {
  const user = await currentUser();
  return user && viewerOf(user.id, teamId);
});

export const requireUser = async () => (await currentUser()) ?? redirect("/sign-in");

/** For pages. Another team's page does not exist. */
export async function requireViewer(teamId: string, permission: Permission): Promise<Viewer> {
  await requireUser();
  const viewer = await currentViewer(teamId);
  return viewer && can(viewer, permission) ? viewer : notFound();
}
