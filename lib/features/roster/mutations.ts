import { Refusal } from "@/lib/language/phrase";
import { db, type Transaction } from "@/lib/platform/db";
import { refuseAccess, type Viewer } from "@/lib/platform/permissions";
import { readSource } from "@/lib/sources/read";
import type { InputFile } from "@/lib/sources/types";
import { audit } from "../audit/record";
import { mergeRoster, nextPosition } from "./merge";
import { requireFreeName, requireMember, rosterOf } from "./queries";
import type { Details } from "./schema";

const PAGE = "/settings/roster";

async function append(tx: Transaction, teamId: string, member: { id?: string; name: string }): Promise<void> {
  await requireFreeName(tx, teamId, member.name);
  await tx.member.create({ data: { ...member, teamId, position: nextPosition(await rosterOf(teamId, tx)) } });
}

export const addMember = (viewer: Viewer, name: string) =>
  db().$transaction(async (tx) => {
    await append(tx, viewer.team.id, { name });
    await audit(tx, viewer, [`将 ${name} 加入名单`, `Added ${name} to the roster`], PAGE);
  });

export const updateMember = (viewer: Viewer, id: string, details: Details) =>
  db().$transaction(async (tx) => {
    const { name, email } = await requireMember(tx, viewer.team.id, id);
    await tx.member.update({ where: { id }, data: details });
    // The address decides who gets their private feedback.
    if (details.email !== undefined && details.email !== email)
      await audit(tx, viewer, [`修改了 ${name} 的邮箱`, `Changed the mail address of ${name}`], PAGE);
  });

/** Moves a member up (-1) or down (1). */
export const moveMember = (teamId: string, id: string, step: number) =>
  db().$transaction(async (tx) => {
    const roster = await rosterOf(teamId, tx);
    const at = roster.findIndex((member) => member.id === id);
    if (at < 0) refuseAccess();
    roster.splice(Math.max(0, at + step), 0, ...roster.splice(at, 1));
    for (const [position, member] of roster.entries())
      if (member.position !== position) await tx.member.update({ where: { id: member.id }, data: { position } });
  });

/** Their links stop working. Documents and tasks keep the name, which is then held for them. */
export async function removeMember(tx: Transaction, viewer: Viewer, id: string): Promise<void> {
  const { name, teamId } = await requireMember(tx, viewer.team.id, id);
  await tx.member.delete({ where: { id } });
  const hasRecords = await tx.team.count({
    where: { id: teamId, OR: [{ documents: { some: {} } }, { tasks: { some: {} } }] },
  });
  if (hasRecords) await tx.formerMember.create({ data: { id, teamId, name } });
  await audit(tx, viewer, [`将 ${name} 移出名单`, `Took ${name} off the roster`], PAGE);
}

export const restoreMember = (viewer: Viewer, id: string) =>
  db().$transaction(async (tx) => {
    const { name, teamId } =
      (await tx.formerMember.findUnique({ where: { id, teamId: viewer.team.id } })) ?? refuseAccess();
    await tx.formerMember.delete({ where: { id } });
    await append(tx, teamId, { id, name });
    await audit(tx, viewer, [`恢复了成员 ${name}`, `Restored ${name} to the roster`], PAGE);
  });

export async function importRoster(viewer: Viewer, file: InputFile) {
  const source = await readSource(file, { kind: "roster" });
  if (source.kind !== "roster") throw new Refusal("这个文件不是成员名单。", "This file is not a roster.");
  return db().$transaction(async (tx) => {
    await audit(tx, viewer, ["导入了成员名单", "Imported a roster"], PAGE);
    return mergeRoster(tx, viewer.team.id, source.members);
  });
}

export const forgetOutsider = async (teamId: string, name: string) =>
  void (await db().outsider.deleteMany({ where: { teamId, name } }));
