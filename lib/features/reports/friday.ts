import { z } from "zod";
import { dateOf, dayIn, hourIn, mondayOf, weekdayOf } from "@/lib/language/days";
import { isoWeekOf } from "@/lib/pipeline/reports/weeks";
import { db } from "@/lib/platform/db";
import { defineJob } from "@/lib/platform/queue";
import { startReport } from "./runs";

const FRIDAY = 5;
const HOUR = 15;

export async function setFridayBrief(memberId: string, wanted: boolean): Promise<void> {
  if (wanted) await db().fridayBrief.createMany({ data: { memberId }, skipDuplicates: true });
  else await db().fridayBrief.deleteMany({ where: { memberId } });
}

/** From three on Friday, on each team's clock. A server that was off then catches up over the weekend. */
export async function draftFridayBriefs(now: Date): Promise<void> {
  for (const { member, draftedWeek } of await db().fridayBrief.findMany({
    include: { member: { include: { team: true } } },
  })) {
    const { team } = member;
    const today = dayIn(team.timeZone, now);
    const hour = hourIn(team.timeZone, now);
    const week = dateOf(mondayOf(today));
    const isDue = weekdayOf(today) > FRIDAY || (weekdayOf(today) === FRIDAY && hour >= HOUR);
    if (!isDue || draftedWeek?.getTime() === week.getTime()) continue;
    await startReport({ team, kind: "brief", author: member, period: isoWeekOf(today) }, "", member.name);
    await db().fridayBrief.updateMany({ where: { memberId: member.id }, data: { draftedWeek: week } });
  }
}

export const fridayBriefJob = defineJob("friday_briefs", z.unknown(), () => draftFridayBriefs(new Date()), "7 * * * *");
