import { locate } from "@/lib/channels/bitable";
import { dayOf } from "@/lib/language/days";
import { type Phrase, Refusal } from "@/lib/language/phrase";
import { columnsIn } from "@/lib/pipeline/reports/table-row";
import { db, EMPTY_COLUMN, fromColumn, type Transaction } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import type { Viewer } from "@/lib/platform/permissions";
import { seal } from "@/lib/platform/secrets";
import { audit } from "../audit/record";
import { SAMPLE_TEAM } from "../deliveries/obstacle";
import { inboxKeyOf, openTable, startWriting } from "./bitable-job";

const PAGE = "/settings/bitable";
const SHOWN_RECORDS = 50;

export async function bitableOf(teamId: string) {
  const [table, rows] = await Promise.all([
    db().bitable.findUnique({ where: { teamId }, select: { url: true, appId: true } }),
    db().bitableRecord.findMany({
      where: { teamId },
      select: { id: true, week: true, state: true, cause: true, member: { select: { name: true } } },
      orderBy: { week: "desc" },
    }),
  ]);
  const records = rows.map(({ id, week, state, cause, member }) => ({
    id,
    week: dayOf(week),
    state,
    name: member.name,
    cause: fromColumn<Phrase | null>(cause),
  }));
  return { table, records: records.filter(({ cause }, at) => cause || at < SHOWN_RECORDS) };
}

export type TableRecord = Awaited<ReturnType<typeof bitableOf>>["records"][number];

async function forgetTable(tx: Transaction, teamId: string): Promise<void> {
  await tx.bitable.deleteMany({ where: { teamId } });
  await tx.inboxItem.deleteMany({ where: { teamId, key: { startsWith: inboxKeyOf("") } } });
}

/** Saved only once it has been seen to work. An empty secret keeps the saved one, for the same app and service. */
export async function saveBitable(viewer: Viewer, given: { url: string; appId: string; appSecret: string }) {
  const { id: teamId, sample, language } = viewer.team;
  if (sample) throw new Refusal(...SAMPLE_TEAM);
  const placeOf = (url: string) => locate(url, env().JIYAO_WEBHOOK_HOSTS);
  const [place, saved] = [placeOf(given.url), await db().bitable.findUnique({ where: { teamId } })];
  const kept = saved?.appId === given.appId && placeOf(saved.url).base === place.base ? saved.appSecret : null;
  const appSecret = given.appSecret ? await seal(given.appSecret) : kept;
  if (!appSecret) throw new Refusal("请填写 App Secret。", "Enter the app secret.");
  const data = { ...given, appSecret };
  await (await openTable(data)).probe(columnsIn(language));
  await db().$transaction(async (tx) => {
    // Another table has none of the old one's records.
    if (saved && placeOf(saved.url).path !== place.path) await forgetTable(tx, teamId);
    await tx.bitable.upsert({ where: { teamId }, create: { teamId, ...data }, update: data });
    await audit(tx, viewer, ["设置了多维表格", "Set up the Bitable"], PAGE);
  });
}

export const removeBitable = (viewer: Viewer) =>
  db().$transaction(async (tx) => {
    await forgetTable(tx, viewer.team.id);
    await audit(tx, viewer, ["移除了多维表格", "Removed the Bitable"], PAGE);
  });

/** Looks for the record again. With `rewrite`, a person has seen that an unanswered write did not arrive. */
export const retryRecord = (viewer: Viewer, id: string, rewrite: boolean) =>
  db().$transaction(async (tx) => {
    const teamId = viewer.team.id;
    const { count } = await tx.bitableRecord.updateMany({
      where: { id, teamId, state: { in: ["failed", "unknown"] } },
      data: { state: "queued", ...(rewrite && { attempt: EMPTY_COLUMN }) },
    });
    if (count === 0) return;
    await startWriting(tx, teamId);
    if (rewrite) await audit(tx, viewer, ["重新写入了一条多维表格记录", "Wrote a Bitable record again"], PAGE);
  });
