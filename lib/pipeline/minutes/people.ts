import { isNumberedSpeaker, type NameResolver, nameResolver } from "@/lib/language/names";
import type { Person } from "@/lib/language/person";
import { speakersOf } from "@/lib/sources/turns";
import type { MinutesInput } from "./input";
import { givenRoster, reportsIn, talkIn } from "./sources";

type Member = MinutesInput["members"][number];

const SAMPLES = 3;
const SAMPLE_LENGTH = 80;

const distinct = (names: (string | null)[]): string[] => [...new Set(names.flatMap((name) => name ?? []))];

export const speakersIn = (input: MinutesInput): string[] => distinct(talkIn(input).flatMap(speakersOf));

export const authorsIn = (input: MinutesInput): string[] => distinct(reportsIn(input).map(({ author }) => author));

export interface Names extends NameResolver {
  /** The roster's spelling, or the name as written when it is not surely one member's. */
  spelled(written: string): string;
}

/** What a person said about a name beats what its spelling suggests. */
export function namesIn(people: Person[], { speakers }: Pick<MinutesInput, "speakers">): Names {
  const resolver = nameResolver(people);
  const told = new Map(Object.entries(speakers).map(([written, name]) => [written, name ? [name] : []]));
  const match = (written: string) => told.get(written) ?? resolver.match(written);
  return {
    match,
    spelled(written) {
      const [name, rival] = match(written);
      return name && !rival ? name : written;
    },
    mentions: (text) => resolver.mentions(text).map((one) => ({ ...one, names: told.get(one.written) ?? one.names })),
  };
}

function proposedRoster(input: MinutesInput): Person[] {
  const named = (written: string[]) =>
    distinct(written.map((name) => (Object.hasOwn(input.speakers, name) ? (input.speakers[name] ?? null) : name)))
      .filter((name) => !isNumberedSpeaker(name))
      .map((name) => ({ name, role: "", aliases: [] }));
  const authors = named(authorsIn(input));
  const asAuthor = namesIn(authors, input);
  return [...named(speakersIn(input)).filter(({ name }) => asAuthor.match(name).length === 0), ...authors];
}

/** The roster in effect. Without the team's word on it, those who sent a report are taken to owe one. */
export function peopleOf(input: MinutesInput): Member[] {
  if (input.members.length > 0) return input.members;
  const given = givenRoster(input);
  const people = given.length > 0 ? given : proposedRoster(input);
  const authors = authorsIn(input).map(namesIn(people, input).spelled);
  return people.map(({ name, role, aliases }) => ({ name, role, aliases, owesReport: authors.includes(name) }));
}

export interface UnsureName {
  written: string;
  candidates: string[];
  /** A label such as "Speaker 2", which only a listener can put a name to. */
  numbered: boolean;
  samples: string[];
}

function samplesOf(input: MinutesInput, written: string): string[] {
  const spoken = talkIn(input).flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === written));
  const reported = reportsIn(input).filter(({ author }) => author === written);
  return [...spoken, ...reported.flatMap(({ done, doing, next }) => [...done, ...doing, ...next])]
    .map(({ pieces }) => pieces.map(({ text }) => text).join(" "))
    .sort((a, b) => Math.min(b.length, SAMPLE_LENGTH) - Math.min(a.length, SAMPLE_LENGTH))
    .slice(0, SAMPLES)
    .map((text) => [...text].slice(0, SAMPLE_LENGTH).join(""));
}

/** Speakers and authors who match several members or none, and whom nobody has identified yet. */
export function unsureNames(input: MinutesInput): UnsureName[] {
  const { match: candidates } = namesIn(peopleOf(input), input);
  return distinct([...speakersIn(input), ...authorsIn(input)])
    .filter((written) => !Object.hasOwn(input.speakers, written) && candidates(written).length !== 1)
    .map((written) => ({
      written,
      candidates: candidates(written),
      numbered: isNumberedSpeaker(written),
      samples: samplesOf(input, written),
    }));
}
