import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { readSource } from "@/lib/sources/read";
import { textFile } from "@/lib/sources/sample-files";
import { turnText } from "@/lib/sources/turns";
import type { Turn } from "@/lib/sources/types";
import { WEEK, weekInput } from "./weeks";

const CHARACTERS = 100_000;
/** The first week's meeting ends with this many turns of small talk. */
const SMALL_TALK = 60;

const turnsOf = ({ sources }: MinutesInput) => sources.flatMap((source) => ("turns" in source ? source.turns : []));

const clock = (turn: number) => new Date(turn * 9000).toISOString().slice(11, 19);

/** In the first week's layout. */
const written = (turns: Turn[]) =>
  turns.map((turn, i) => `${turn.speaker}(${clock(i)}): ${turnText(turn).replaceAll("\n", "")}\n\n`).join("");

/** Both sample meetings as one file, with small talk spread through it up to 100,000 characters. */
export async function longMeeting(): Promise<MinutesInput> {
  const week = await weekInput(WEEK);
  const work = [...turnsOf(week), ...turnsOf(await weekInput("samples/weeks/week-2"))];
  const chatter = turnsOf(week).slice(-SMALL_TALK);
  const breaks = Math.ceil((CHARACTERS - written(work).length) / written(chatter).length);
  const every = Math.floor(work.length / breaks);
  const turns = work.flatMap((turn, i) => (i % every === every - 1 ? [turn, ...chatter] : turn));
  const text = written(turns);
  const transcript = await readSource(textFile(text.slice(0, text.lastIndexOf("\n\n", CHARACTERS))));
  const others = week.sources.filter((source) => !("turns" in source));
  return { ...week, date: "2026-11-17", sources: [...others, transcript] };
}
