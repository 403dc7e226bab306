import { type Day, dateOf, dayOf } from "@/lib/language/days";
import type { ReportKind } from "@/lib/pipeline/reports/fields";
import { type Calendar, isoWeekOf, type Period, periodOf } from "@/lib/pipeline/reports/weeks";
import { db, type Transaction } from "@/lib/platform/db";

export async function calendarOf(teamId: string, tx: Transaction = db()): Promise<Calendar> {
  const { meetingWeekday, documents } = await tx.team.findUniqueOrThrow({
    where: { id: teamId },
    select: { meetingWeekday: true, documents: { where: { kind: "minutes", deletedAt: null }, select: { day: true } } },
  });
  return { weekday: meetingWeekday, meetings: documents.map(({ day }) => dayOf(day)) };
}

/** The period of that kind of report in which the day lies. */
export const periodFor = async (teamId: string, kind: ReportKind, day: Day, tx: Transaction = db()) =>
  kind === "brief" ? isoWeekOf(day) : periodOf(day, await calendarOf(teamId, tx));

/** For a query on a column of days. */
export const during = ({ from, to }: Period) => ({ gte: dateOf(from), lte: dateOf(to) });
