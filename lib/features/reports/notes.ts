import { type Day, dateOf, dayIn, dayOf } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import type { Period } from "@/lib/pipeline/reports/weeks";
import { db } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { during } from "./calendar";

export async function notesOf(memberId: string, period: Period) {
  const notes = await db().workNote.findMany({
    where: { memberId, day: during(period) },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
  });
  return notes.map(({ id, day, text }) => ({ id, day: dayOf(day), text }));
}

export type Note = Awaited<ReturnType<typeof notesOf>>[number];

export async function addNote(team: Team, memberId: string, day: Day, text: string): Promise<void> {
  if (day > dayIn(team.timeZone))
    throw new Refusal(
      "这一天还没有到。计划请记在今天，写成“下周……”。",
      "That day has not come. Note a plan under today, as “Next week …”.",
    );
  await db().workNote.create({ data: { memberId, day: dateOf(day), text } });
}

export const removeNote = async (memberId: string, id: string) =>
  void (await db().workNote.deleteMany({ where: { id, memberId } }));
