import { type Renaming, renameAmong } from "@/lib/document/rename";
import { Refusal } from "@/lib/language/phrase";
import type { TaskChange } from "@/lib/pipeline/ledger/fold";
import { db, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { renameInDocument } from "../documents/rename";
import type { Basis, Speakers } from "../meetings/input";
import type { Namesakes } from "../sources/authors";
import { lockLedger, refold } from "../tasks/mutations";
import { requireFreeName, requireMember } from "./queries";

function renameInBasis(basis: Basis, renaming: Renaming): Basis {
  const { from, to } = renaming;
  const owned = <T extends { owners: string[] }>(one: T) => ({ ...one, owners: renameAmong(one.owners, renaming) });
  return {
    ...basis,
    members: basis.members.map((one) =>
      one.name === from ? { ...one, name: to, aliases: [...one.aliases, from] } : one,
    ),
    openTasks: basis.openTasks.map(owned),
    previous: basis.previous && { ...basis.previous, problems: basis.previous.problems.map(owned) },
  };
}

const renameInTold = (told: Speakers, { from, to }: Renaming): Speakers =>
  Object.fromEntries(Object.entries(told).map(([written, name]) => [written, name === from ? to : name]));

/** Sources keep the old name, so each meeting so far is told who that was, whoever takes the name later. */
async function renameInMeetings(tx: Transaction, teamId: string, renaming: Renaming): Promise<void> {
  const { from } = renaming;
  for (const meeting of await tx.meeting.findMany({ where: { document: { teamId } } })) {
    const speakers = renameInTold({ [from]: from, ...fromColumn<Speakers>(meeting.speakers) }, renaming);
    const kept = fromColumn<Basis | null>(meeting.basis);
    const basis = kept ? toColumn(renameInBasis(kept, renaming)) : undefined;
    await tx.meeting.update({ where: { id: meeting.id }, data: { speakers, basis }, select: { id: true } });
  }
  const where = { document: { teamId }, NOT: { namesakes: { equals: {} } } };
  for (const source of await tx.source.findMany({ where, select: { id: true, namesakes: true } })) {
    const namesakes = renameInTold(fromColumn<Namesakes>(source.namesakes), renaming);
    await tx.source.update({ where: { id: source.id }, data: { namesakes }, select: { id: true } });
  }
}

async function renameInLedger(tx: Transaction, teamId: string, renaming: Renaming): Promise<void> {
  const events = await tx.taskEvent.findMany({
    where: { task: { teamId }, change: { path: ["owners"], array_contains: [renaming.from] } },
  });
  for (const { id, change } of events) {
    const { owners = [], ...rest } = fromColumn<TaskChange>(change);
    await tx.taskEvent.update({ where: { id }, data: { change: { ...rest, owners: renameAmong(owners, renaming) } } });
  }
  await refold(
    tx,
    events.map(({ taskId }) => taskId),
  );
}

/** Documents first and the ledger second, as publishing takes them. */
async function lockRecords(tx: Transaction, teamId: string): Promise<{ id: string }[]> {
  const documents = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Document" WHERE "teamId" = ${teamId} ORDER BY id FOR NO KEY UPDATE`;
  await lockLedger(tx, teamId);
  if (await tx.run.count({ where: { document: { teamId }, state: "running" } }))
    throw new Refusal("有文档正在生成，请等它完成后再改名。", "A document is being written. Rename when it is done.");
  return documents;
}

/** Documents and the ledger know people by name, so the new name replaces the old in all of them at once. */
export const renameMember = (viewer: Viewer, id: string, to: string) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    const documents = await lockRecords(tx, teamId);
    const { name: from, aliases } = await requireMember(tx, teamId, id);
    if (from === to) return;
    await requireFreeName(tx, teamId, to);
    for (const document of documents) await renameInDocument(tx, document.id, { from, to });
    await renameInMeetings(tx, teamId, { from, to });
    await renameInLedger(tx, teamId, { from, to });
    // A name that only gained a note, to tell namesakes apart, must stay ambiguous between them.
    const known = to.startsWith(from) ? aliases : [...new Set([...aliases, from])];
    await tx.member.update({ where: { id }, data: { name: to, aliases: known.filter((alias) => alias !== to) } });
    await audit(tx, viewer, [`将 ${from} 改名为 ${to}`, `Renamed ${from} to ${to}`], "/settings/roster");
  });
