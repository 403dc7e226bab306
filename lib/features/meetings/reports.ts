import { type Day, dateOf } from "@/lib/language/days";
import type { Locked } from "../documents/store";
import { takeInForMeeting } from "../reports/sources";

/** Lists the meeting under its day and, when that day is new to it, swaps in the reports submitted for that period. */
export async function settleDay(document: Locked, day: Day): Promise<void> {
  const { tx, id } = document;
  const date = dateOf(day);
  const { teamId } = await tx.document.update({ where: { id }, data: { day: date }, select: { teamId: true } });
  const where = { id, OR: [{ reportsDay: null }, { reportsDay: { not: date } }] };
  const { count } = await tx.meeting.updateMany({ where, data: { reportsDay: date } });
  if (count > 0) await takeInForMeeting(document, teamId, day);
}
