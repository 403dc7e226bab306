import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { currentUser, signedIn } from "./auth";
import { db } from "./db";
import type { Prisma } from "./generated/client";
import { can, type Permission, type Viewer } from "./permissions";

export async function viewerOf(user: Prisma.UserWhereInput & { id: string }, teamId: string): Promise<Viewer | null> {
  const access = await db().access.findFirst({
    where: { userId: user.id, teamId, user },
    include: { team: true, user: { select: { name: true } }, member: { select: { id: true, name: true } } },
  });
  if (!access) return null;
  const { userId, role, team, member } = access;
  return { userId, name: access.user.name, role, team, member };
}

/** For a stream, which outlasts its request's cookies: asks again who the session that opened it is in the team. */
export async function viewerCheck(teamId: string): Promise<() => Promise<Viewer | null>> {
  const user = await signedIn();
  return async () => user && viewerOf(user, teamId);
}

/** Null for a stranger and for anyone outside the team. */
export const currentViewer = cache(async (teamId: string) => (await viewerCheck(teamId))());

export const requireUser = async () => (await currentUser()) ?? redirect("/sign-in");

/** For pages. Another team's page does not exist. */
export async function requireViewer(teamId: string, permission: Permission): Promise<Viewer> {
  const viewer = await currentViewer(teamId);
  if (!viewer) await requireUser();
  return viewer && can(viewer, permission) ? viewer : notFound();
}
