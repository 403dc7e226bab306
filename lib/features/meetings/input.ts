import { type Day, dayIn, dayOf, isDay } from "@/lib/language/days";
import { meetingDayOf } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { db, fromColumn, toColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { outsidersOf, rosterOf } from "../roster/queries";
import { parsedSources } from "../sources/queries";
import { ledgerFor } from "../tasks/ledger";
import { glossaryOf } from "../teams/glossary";

export type Speakers = MinutesInput["speakers"];

/** What a meeting's scans saw besides its sources. */
export type Basis = Pick<MinutesInput, "members" | "glossary" | "openTasks" | "previous"> & { day: Day };

/** A meeting's sources with the team as it is now, and no ledger. */
export async function currentInput(team: Team, id: string): Promise<MinutesInput> {
  const [meeting, dateEdit, sources, roster, strangers] = await Promise.all([
    db().meeting.findUniqueOrThrow({ where: { id }, include: { document: { select: { createdAt: true } } } }),
    db().edit.findFirst({ where: { documentId: id, itemId: "facts", field: "date" } }),
    parsedSources(id),
    rosterOf(team.id),
    outsidersOf(team.id),
  ]);
  const unlisted = strangers.filter((name) => !roster.some((member) => member.name === name));
  return {
    sources,
    members: roster.map(({ name, role, aliases, owesReport }) => ({ name, role, aliases, owesReport })),
    speakers: {
      ...Object.fromEntries(unlisted.map((name) => [name, null])),
      ...fromColumn<Speakers>(meeting.speakers),
    },
    glossary: glossaryOf(team),
    language: team.language,
    date: dateEdit && isDay(dateEdit.value) ? dateEdit.value : meeting.givenDay && dayOf(meeting.givenDay),
    today: dayIn(team.timeZone, meeting.document.createdAt),
    meetingWeekday: team.meetingWeekday,
    openTasks: [],
    previous: null,
    recorder: "",
  };
}

/** The roster and the ledger stay as the first run saw them, so that a retry or a late report re-reads no transcript. */
export async function runInput(team: Team, id: string): Promise<MinutesInput> {
  const input = await currentInput(team, id);
  const day = meetingDayOf(input);
  const meeting = await db().meeting.findUniqueOrThrow({ where: { id }, select: { basis: true } });
  const kept = fromColumn<Basis | null>(meeting.basis);
  if (kept?.day === day) return { ...input, ...kept };
  const basis: Basis = {
    day,
    members: input.members,
    glossary: input.glossary,
    ...(await ledgerFor(team.id, id, day)),
  };
  await db().meeting.update({ where: { id }, data: { basis: toColumn(basis) }, select: { id: true } });
  return { ...input, ...basis };
}
