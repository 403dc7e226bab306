import type { Day } from "@/lib/language/days";
import type { MinutesSource, Report, Source, TalkSource } from "@/lib/sources/types";
import type { MinutesInput } from "./input";

export type FiledReport = Report & { source: Source };

const isTalk = (source: Source): source is TalkSource => "turns" in source;

/** By day, then by name, so that the order of uploading changes nothing. */
const inOrder = ({ sources }: MinutesInput): Source[] =>
  sources.toSorted(
    (a, b) => (a.date ?? "9").localeCompare(b.date ?? "9") || a.name.localeCompare(b.name, "en", { numeric: true }),
  );

export const talkIn = (input: MinutesInput): TalkSource[] => inOrder(input).filter(isTalk);

export const reportsIn = (input: MinutesInput): FiledReport[] =>
  inOrder(input).flatMap((source) =>
    source.kind === "report" ? source.reports.map((report) => ({ ...report, source })) : [],
  );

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
