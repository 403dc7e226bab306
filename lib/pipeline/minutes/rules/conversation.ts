import { findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import type { Line, Meeting } from "../meeting";
import * as cues from "./cues";
import { clausesOf, type Utterance } from "./utterance";

/** One sentence of a line, in its place in the talk. Its `text` is still the whole line's, which is what is quoted. */
export interface Sentence extends Utterance {
  /** All that the speaker says in this turn, and what was said in the turn before. */
  speech: Sentence[];
  prompt: Sentence[];
  /** What others say in the next two turns. */
  replies: Sentence[];
  /** What anybody says in the next three. */
  aftermath: Sentence[];
  byChair: boolean;
  /** Part of a run through who has what, by when. */
  isRecap: boolean;
  /** Counts the talk's sentences. */
  place: number;
}

const LONGEST_SENTENCE = 160;
const ANSWER_TURNS = 2;
/** In a monologue the turn never changes, so it is taken in stretches of this many sentences. */
const LONGEST_SPEECH = 12;
/** Speech recognition writes the P of a priority as a character that sounds like it. */
const MISHEARD_P = /(?<=^|[，。,是算按为定个级])(?<!一个)[批屁皮劈](?=[零一二](?:[，。,？]|不[动变]|$))/g;
const TERMS_ONLY = /^(?:还是|就是|算)? ?(?:p ?[0-2零一二]|[\d一二三四五六七八九十月]+号)(?:不变)?\P{L}*$/u;

/** Whoever runs a meeting speaks between all the others. */
function chairOf(speeches: Sentence[][]): string | undefined {
  const turns = new Map<string, number>();
  for (const [first] of speeches) if (first?.speaker) turns.set(first.speaker, (turns.get(first.speaker) ?? 0) + 1);
  return [...turns].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const isList = (folded: string): boolean =>
  cues.DATED_LIST.test(folded) && ![cues.CHANGE, cues.RECOLLECTION, cues.QUESTION].some((cue) => cue.test(folded));

/** In a recap, one sentence runs through several pieces of work, each up to its date and priority. */
function itemsOf(sentence: string, { day, nextMeeting }: Meeting): string[] {
  const items: string[] = [];
  const isDated = (words: string) => findDeadlines(words, { saidOn: day, nextMeeting }).length > 0;
  for (const clause of clausesOf(sentence)) {
    const last = items.at(-1);
    const isOver = last === undefined || isDated(last) || cues.NO_HURRY.test(fold(last)) || cues.RECAP.test(fold(last));
    if (isOver && (last === undefined || !TERMS_ONLY.test(fold(clause)))) items.push(clause);
    else items[items.length - 1] = last + clause;
  }
  return items;
}

/** A speaker's own "right" is no yes, unless a promise comes with it: then one label is covering two people. */
const promises = (folded: string): boolean => cues.AGREEMENT.test(folded) && cues.COMMITMENT.test(folded);

export function sentencesIn(lines: Line[], meeting: Meeting): Sentence[] {
  const speeches: Sentence[][] = [];
  let [place, recapTurn] = [0, -1];
  for (const line of lines) {
    if (cues.RECAP.test(fold(line.words))) recapTurn = line.turn;
    const parts = sentencesOf(line.words, LONGEST_SENTENCE).flatMap((part) =>
      line.turn === recapTurn || isList(fold(part))
        ? itemsOf(part, meeting).map((item) => ({ part: item, isRecap: true }))
        : { part, isRecap: false },
    );
    for (const [at, { part, isRecap }] of parts.entries()) {
      const last = speeches.at(-1) ?? [];
      const goesOn = last[0]?.turn === line.turn && last.length < LONGEST_SPEECH;
      const speech = goesOn && (last[0]?.line === line.line || !promises(fold(part))) ? last : [];
      if (speech !== last) speeches.push(speech);
      const [words, quoted, prompt] = [
        part.trim().replace(MISHEARD_P, "P"),
        at === 0 ? line.quoted : undefined,
        speeches.at(-2) ?? [],
      ];
      const around = { speech, prompt, replies: [], aftermath: [], byChair: false, isRecap, place: place++ };
      speech.push({ ...line, words, folded: fold(words), quoted, ...around });
    }
  }
  const chair = chairOf(speeches);
  return speeches.flatMap((speech, at) => {
    const speaker = speech[0]?.speaker;
    const replies = speeches
      .slice(at + 1, at + 1 + ANSWER_TURNS)
      .flat()
      .filter((one) => one.speaker !== speaker || promises(one.folded));
    const aftermath = speeches.slice(at + 1, at + 2 + ANSWER_TURNS).flat();
    return speech.map((one) => Object.assign(one, { replies, aftermath, byChair: speaker === chair }));
  });
}

export const speechesBefore = ({ prompt }: Sentence, count: number): Sentence[][] =>
  count > 0 && prompt[0] ? [...speechesBefore(prompt[0], count - 1), prompt] : [];

export const byPlace = (a: Sentence, b: Sentence): number => a.place - b.place;

export const anyOf = (sentences: Pick<Sentence, "folded">[], cue: RegExp): boolean =>
  sentences.some(({ folded }) => cue.test(folded));

/** Who is being talked to: the one who answers, or else the one who spoke before. */
export const partnersOf = ({ replies, prompt, speaker }: Sentence): string[] =>
  [replies[0]?.speaker, prompt[0]?.speaker].flatMap((name) => (name && name !== speaker ? name : []));
