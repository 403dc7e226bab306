import { z } from "zod";
import { dayIn, hourIn, weekdayOf } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { logError } from "@/lib/platform/log";
import { defineJob } from "@/lib/platform/queue";
import { startStatusReport, weekUpTo } from "./start";

/** Starts each team's report once on each of its weekdays, as soon as its hour has come on its own clock. */
export async function startDueReports(now: Date): Promise<void> {
  const routines = await db().routine.findMany({
    where: { statusWeekdays: { isEmpty: false } },
    include: { team: true },
  });
  for (const { team, statusWeekdays, statusHour, statusRanOn } of routines) {
    const today = dayIn(team.timeZone, now);
    const hour = hourIn(team.timeZone, now);
    if (!statusWeekdays.includes(weekdayOf(today)) || hour < statusHour || statusRanOn === today) continue;
    try {
      await startStatusReport(
        { name: translator(team.language)("定时任务", "Schedule"), team },
        { period: weekUpTo(today) },
      );
      await db().routine.update({ where: { teamId: team.id }, data: { statusRanOn: today } });
    } catch (error) {
      logError("status schedule", error);
    }
  }
}

export const statusScheduleJob = defineJob(
  "status-schedule",
  z.unknown(),
  () => startDueReports(new Date()),
  "*/5 * * * *",
);
