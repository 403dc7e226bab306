import type { Deadline } from "@/lib/language/deadlines";
import type { Priority } from "@/lib/language/work";
import { type Finding, textOf } from "../finding";
import { WORK } from "./cues";
import { type Name, nameOf } from "./naming";
import { anyOf, type Sentence } from "./sentence";

/** How a sentence brings work up. With `terms`, it only puts a date or a priority on it. */
export type Move = "assignment" | "unowned" | "request" | "commitment" | "terms";

/** One piece of work, as the talk has left it so far. Each of its terms comes with the sentence that set it. */
export interface Matter {
  name: Name;
  /** What the ledger or a report says of it; or else the sentence that brought it up. */
  known?: Finding;
  finished?: boolean;
  raised?: { move: Move; by: Sentence };
  sentences: Sentence[];
  owners: string[];
  /** A member's own plan, which the chair approved. */
  offer?: Sentence;
  taken?: Sentence;
  yes?: Sentence;
  due?: { deadline: Deadline; by: Sentence };
  undated?: Sentence;
  ranked?: { priority: Priority; by: Sentence };
  cancelled?: Sentence;
  delivered?: Sentence;
}

/** Work that stands in writing, under each of the names that it has there. */
export function knownMatter(known: Finding, aliases: Finding[], finished: boolean): Matter {
  const all = [known, ...aliases];
  const name = nameOf(all.map(({ title }) => title).join(","), all.map(textOf).join(","));
  return { name, known, finished, sentences: [], owners: known.owners };
}

/** A bare "forget it" or "Friday, then" is about what was spoken of no more turns ago than this. */
export const JUST_NOW = 3;
export const turnsSince = ({ sentences }: Matter, { turn }: Sentence): number =>
  turn - (sentences.at(-1)?.turn ?? Number.NEGATIVE_INFINITY);

/** Talk is full of requests that nobody takes up. Only one that was can be come back to later. */
export const isAgreed = ({ known, yes, taken, ranked, raised, due, sentences }: Matter): boolean =>
  Boolean(known || ranked || taken) ||
  (raised?.move !== "terms" && Boolean(due || raised?.by.inChat || (yes && anyOf(sentences, WORK))));

/** The sentences that made the work what it is. */
export const settingsOf = ({ raised, due, taken, ranked, undated, cancelled }: Matter): Sentence[] =>
  [raised?.by, due?.by, taken, ranked?.by, undated, cancelled].flatMap((one) => one ?? []);
