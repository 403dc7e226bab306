import type { Day } from "@/lib/language/days";
import { nameResolver } from "@/lib/language/names";
import type { Person } from "@/lib/language/person";
import type { MinutesSource, Report, Source, TalkSource } from "@/lib/sources/types";
import type { MinutesInput } from "./input";
import { headerOf, introducedIn, signerOf } from "./signature";

export type FiledReport = Report & { source: Source };

const isTalk = (source: Source): source is TalkSource => "turns" in source;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** By day, then by name, so that the order of uploading changes nothing. */
const inOrder = ({ sources }: MinutesInput): Source[] =>
  sources.toSorted((a, b) => (a.date ?? "9").localeCompare(b.date ?? "9") || byName(a.name, b.name));

export const talkIn = (input: MinutesInput): TalkSource[] => inOrder(input).filter(isTalk);

/** The roster that somebody wrote down, in the team's settings or in a file. */
export function givenRoster(input: MinutesInput): Person[] {
  if (input.members.length > 0) return input.members;
  return input.sources.findLast((source) => source.kind === "roster")?.members ?? [];
}

/** A reader knows no roster: it may find no author in a member's report, or take a role or an account for one. */
function authorOf(report: Report, source: Source, input: MinutesInput): string | null {
  const [{ author }, roster] = [report, givenRoster(input)];
  if (author && (Object.hasOwn(input.speakers, author) || roster.some(({ name }) => name === author))) return author;
  const names = nameResolver(roster);
  if (!author) return signerOf(report, source, names) ?? introducedIn(source, null, names);
  if (names.match(author).length > 0) return author;
  return headerOf(source, names) ?? introducedIn(source, author, names) ?? author;
}

export const reportsIn = (input: MinutesInput): FiledReport[] =>
  inOrder(input).flatMap((source) => {
    if (source.kind !== "report") return [];
    const isAlone = source.reports.length === 1;
    return source.reports.map((report) => ({
      ...report,
      author: isAlone ? authorOf(report, source, input) : report.author,
      source,
    }));
  });

/** The day as given, else the transcript's, else that of the latest chat or notes, else today. */
export function meetingDayOf(input: MinutesInput): Day {
  const dated = talkIn(input).filter(({ date }) => date);
  return input.date ?? (dated.findLast(({ kind }) => kind === "transcript") ?? dated.at(-1))?.date ?? input.today;
}

/** The latest uploaded minutes from before the meeting. Its own, left in the folder by an earlier run, are not. */
export function lastMinutesIn(input: MinutesInput): MinutesSource | undefined {
  const day = meetingDayOf(input);
  const minutes = inOrder(input).filter((source) => source.kind === "minutes");
  return minutes.findLast(({ date }) => date && date < day) ?? minutes.find(({ date }) => date !== day);
}
