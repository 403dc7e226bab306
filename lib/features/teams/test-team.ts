import { randomUUID } from "node:crypto";
import { db } from "@/lib/platform/db";
import { type Role, refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { viewerOf } from "@/lib/platform/viewer";

/** For database tests: a new account in that team. */
export async function testAccount(teamId: string, role: Role, memberId?: string): Promise<Viewer> {
  const user = { name: role, email: `${randomUUID()}@example.com`, passwordHash: "" };
  const { id } = await db().user.create({ data: { ...user, access: { create: { teamId, role, memberId } } } });
  return (await viewerOf({ id }, teamId)) ?? refuseAccess();
}

/** For database tests: the owner of a new team. */
export async function testOwner(): Promise<Viewer> {
  const { id } = await db().team.create({ data: { name: "检索组", timeZone: "Asia/Shanghai", language: "zh" } });
  return testAccount(id, "owner");
}
