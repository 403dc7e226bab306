import { isNumberedSpeaker } from "@/lib/language/names";
import { meetingDayOf, peopleOf, unsureNames } from "@/lib/pipeline/minutes";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { EMPTY_COLUMN, fromColumn, toColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { changeDocument } from "../documents/store";
import { mergeRoster } from "../roster/merge";
import { markOutdated } from "../sources/mutations";
import { currentInput, type Speakers } from "./input";

/** Who joins the roster when this meeting is written: those in an uploaded roster and, for a new team, whoever took part. */
export function newcomersOf(input: MinutesInput) {
  const listed = input.sources.flatMap((source) => (source.kind === "roster" ? source.members : []));
  if (input.members.length > 0) return listed;
  const people = peopleOf(input);
  const nobodyReported = people.every(({ owesReport }) => !owesReport);
  return people.map((person) => ({
    ...listed.find(({ name }) => name === person.name),
    ...person,
    owesReport: person.owesReport || nobodyReported,
  }));
}

/** What a person should confirm before the minutes are written. */
export async function briefingOf(team: Team, id: string) {
  const input = await currentInput(team, id);
  const known = input.members.map(({ name }) => name);
  const newcomers = newcomersOf(input).filter(({ name }) => !known.includes(name));
  const members = [...input.members, ...newcomers.map((person) => ({ owesReport: true, ...person }))];
  const day = meetingDayOf(input);
  return {
    day,
    /** Neither a source nor a person gave the day. */
    dayAssumed: meetingDayOf({ ...input, today: "" }) === "",
    roster: members.map(({ name }) => name),
    newcomers: newcomers.map(({ name }) => name),
    unsure: unsureNames({ ...input, members }),
  };
}

/** Says who a written name is, or with null that they are not a member. Only numbered speakers are asked about again. */
export async function identify(team: Team, id: string, written: string, name: string | null): Promise<void> {
  const newcomers = newcomersOf(await currentInput(team, id));
  const lasting = !isNumberedSpeaker(written);
  await changeDocument(id, async (document) => {
    const { tx } = document;
    const { speakers } = await tx.meeting.findUniqueOrThrow({ where: { id }, select: { speakers: true } });
    const told = { ...fromColumn<Speakers>(speakers), [written]: name };
    await tx.meeting.update({ where: { id }, data: { speakers: toColumn(told), basis: EMPTY_COLUMN } });
    const aliases = lasting && written !== name ? [written] : [];
    if (name) await mergeRoster(tx, team.id, [...newcomers, { name, aliases }]);
    else if (lasting) await tx.outsider.createMany({ data: { teamId: team.id, name: written }, skipDuplicates: true });
    await markOutdated(document, ["roster"]);
  });
}
