import { type Item, listField } from "@/lib/document/items";
import { isNumberedSpeaker } from "@/lib/language/names";
import { filled } from "../item";
import type { Meeting } from "../meeting";
import { authorsIn, speakersIn } from "../people";
import { lastMinutesIn } from "../sources";

function attendeesOf({ input, names, people }: Meeting): string[] {
  const present = new Set([...speakersIn(input), ...authorsIn(input)].map(names.spelled));
  const members = people.map(({ name }) => name).filter((name) => present.has(name));
  const everyone = [...new Set([...members, ...present])];
  // Beside real names, "Speaker 2" is most likely one of them counted twice.
  const named = everyone.filter((name) => !isNumberedSpeaker(name));
  return named.length > 0 ? named : everyone;
}

export function factsItem(meeting: Meeting): Item {
  const { input, day } = meeting;
  const lastNumber = Math.max(input.previous?.number ?? 0, lastMinutesIn(input)?.number ?? 0);
  const fields = filled({
    date: day,
    number: lastNumber > 0 ? String(lastNumber + 1) : null,
    attendees: listField(attendeesOf(meeting)),
    recorder: input.recorder,
  });
  return { id: "facts", kind: "facts", chapter: "facts", fields, evidence: [], flags: [] };
}
