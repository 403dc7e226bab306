import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { readSource } from "@/lib/sources/read";
import { textFile } from "@/lib/sources/sample-files";
import { turnText } from "@/lib/sources/turns";
import { WEEK, weekInput } from "./weeks";

const CHARACTERS = 100_000;
/** The first week's meeting ends with this many turns of small talk. */
const SMALL_TALK = 60;

const turnsOf = ({ sources }: MinutesInput) =>
  sources.flatMap((source) =>
    "turns" in source ? source.turns.map((turn) => `${turn.speaker}: ${turnText(turn).replaceAll("\n", "")}\n`) : [],
  );

/** Both sample meetings as one, with small talk spread through it up to 100,000 characters. */
export async function longMeeting(): Promise<MinutesInput> {
  const week = await weekInput(WEEK);
  const work = [...turnsOf(week), ...turnsOf(await weekInput("samples/weeks/week-2"))];
  const chatter = turnsOf(week).slice(-SMALL_TALK).join("");
  const breaks = Math.ceil((CHARACTERS - work.join("").length) / chatter.length);
  const every = Math.floor(work.length / breaks);
  const text = work.map((turn, i) => (i % every === every - 1 ? turn + chatter : turn)).join("");
  const transcript = await readSource(textFile(text));
  return {
    ...week,
    date: "2026-11-17",
    sources: [...week.sources.filter((source) => !("turns" in source)), transcript],
  };
}
