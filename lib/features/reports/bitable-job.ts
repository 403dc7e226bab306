import { z } from "zod";
import { type Attempt, bitable, locate, type Row } from "@/lib/channels/bitable";
import { dateOf, dayOf } from "@/lib/language/days";
import { isRefusal, type Phrase } from "@/lib/language/phrase";
import { db, EMPTY_COLUMN, fromColumn, type Transaction, toColumn } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import type { Bitable, BitableRecord, BitableState } from "@/lib/platform/generated/client";
import type { Team } from "@/lib/platform/permissions";
import { defineJob, enqueueInLane } from "@/lib/platform/queue";
import { unseal } from "@/lib/platform/secrets";
import { raise } from "../inbox/mutations";

const JOB = "bitable";

const UNKNOWN: Phrase = [
  "写入后没有收到答复，表里也没有查到。为避免重复，不会自动重写：请先到表里确认。",
  "No answer came after writing, and the table does not show it. It is not written again unless you say so: look in the table first.",
];

export const openTable = async ({ url, appId, appSecret }: Omit<Bitable, "teamId">) =>
  bitable({ ...locate(url, env().JIYAO_WEBHOOK_HOSTS), appId, appSecret: await unseal(appSecret) });

/** One lane for each team, since a table takes one write at a time. */
export const startWriting = (tx: Transaction, teamId: string) =>
  enqueueInLane(tx, JOB, { teamId }, `${teamId}:${JOB}`, new Date());

/** Nothing happens for a team with no table. */
export async function queueRecord(tx: Transaction, team: Team, memberId: string, week: string, row: Row) {
  if (team.sample || (await tx.bitable.count({ where: { teamId: team.id } })) === 0) return;
  const key = { memberId, week: dateOf(week) };
  const data = { state: "queued", row: toColumn(row) } as const;
  await tx.bitableRecord.upsert({
    where: { memberId_week: key },
    create: { teamId: team.id, ...key, ...data },
    update: data,
  });
  await startWriting(tx, team.id);
}

export const inboxKeyOf = (recordId: string) => `${JOB}:${recordId}`;

/** A report that was submitted again meanwhile stays queued. */
const settle = ({ id, teamId, week, row }: BitableRecord, state: BitableState, cause?: Phrase) =>
  db().$transaction(async (tx) => {
    const where = { id, row: { equals: toColumn(fromColumn<Row>(row)) } };
    const { count } = await tx.bitableRecord.updateMany({
      where,
      data: { state, cause: cause ? toColumn(cause) : EMPTY_COLUMN },
    });
    await tx.inboxItem.deleteMany({ where: { teamId, key: inboxKeyOf(id) } });
    const title: Phrase = [
      `${dayOf(week)} 的一份周报没能确认写入多维表格`,
      `A report of ${dayOf(week)} may not have reached the Bitable`,
    ];
    if (count > 0 && cause)
      await raise(tx, { teamId, key: inboxKeyOf(id), kind: JOB, title, link: "/settings/bitable" });
  });

async function writeRecord(record: BitableRecord & { table: Bitable }): Promise<void> {
  let attempt = fromColumn<Attempt | null>(record.attempt);
  const remember = async (next: Attempt | null, recordId = record.recordId) => {
    attempt = next;
    const data = { recordId, attempt: next ? toColumn(next) : EMPTY_COLUMN };
    await db().bitableRecord.update({ where: { id: record.id }, data });
  };
  try {
    const table = await openTable(record.table);
    const recordId = await table.keep(fromColumn<Row>(record.row), { recordId: record.recordId, attempt, remember });
    if (!recordId) return await settle(record, "unknown", UNKNOWN);
    await remember(null, recordId);
    await settle(record, "written");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await settle(record, attempt ? "unknown" : "failed", error.phrase);
  }
}

export async function writeQueued(teamId: string): Promise<void> {
  const query = { where: { teamId, state: "queued" }, include: { table: true }, orderBy: { week: "asc" } } as const;
  for (const record of await db().bitableRecord.findMany(query)) await writeRecord(record);
}

export const bitableJob = defineJob(JOB, z.object({ teamId: z.string() }), ({ teamId }) => writeQueued(teamId));
