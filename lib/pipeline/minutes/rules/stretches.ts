// Reads a talk as stretches, each about one piece of work, known or new.
import { bestOf } from "../same-work";
import { confirms, fitOf, goesOn, isParty } from "./about";
import { calledOffBy } from "./calling-off";
import * as cues from "./cues";
import { hear } from "./hearing";
import { isAgreed, type Matter, type Move, turnsSince } from "./matter";
import { isMeant, moveOf } from "./moves";
import { raisedMatter } from "./raising";
import { type Sentence, setsTerms } from "./sentence";
import { hasSubject, isBare } from "./subject";

/** A member's report on one piece of work, with the questions on it, may run this long before it is given a date. */
const STRETCH_TURNS = 36;
/** Nobody comes back to new work from further back than this many pieces, and a very long talk stays quick to read. */
const MOST_RECENT = 40;
/** Work that has stood as new for longer than this is new. */
const MISTAKEN_TURNS = 6;

/** "That Friday is off; Wednesday" points at work by the day it had. */
function byItsOldDay(matters: Matter[], sentence: Sentence): Matter | undefined {
  const { folded, words, deadline } = sentence;
  if (!deadline || !cues.CHANGE.test(folded)) return undefined;
  const rest = words.replace(deadline.words, "");
  return matters.findLast((matter) => {
    const day = matter.due?.deadline.words.replace(/^[这本]|(?:下班)?之?前$/g, "");
    return day && rest.includes(day) && isParty(matter, sentence);
  });
}

/** A bare "make it Wednesday instead" is about the last work that was dated for the member being talked to. */
function lastDated(matters: Matter[], sentence: Sentence): Matter | undefined {
  const { deadline, folded } = sentence;
  if (
    !deadline ||
    !cues.CHANGE.test(folded) ||
    (hasSubject(sentence) && !/你那[个块](?:.?[,就得]|[提改挪推])/.test(folded))
  )
    return undefined;
  return bestOf(matters, (one) => (one.due && isAgreed(one) && isParty(one, sentence) ? one.due.by.place : 0));
}

/** The known work that the member in the conversation last spoke of, which a bare date or "still P0" is about. */
function underDiscussion(matters: Matter[], sentence: Sentence): Matter | undefined {
  const priority = sentence.speech.find((one) => one.priority)?.priority;
  const isStill = cues.STILL.test(sentence.folded);
  // A stretch is over once work has been given its date.
  const lastDate = Math.max(0, ...matters.filter(isAgreed).map(({ due }) => due?.by.place ?? 0));
  return bestOf(matters, (matter) => {
    const { known, finished, sentences } = matter;
    const isOpen = isStill || (!finished && (sentences.at(-1)?.place ?? 0) > lastDate);
    const fits = known && isOpen && (!priority || priority === known.priority) && isParty(matter, sentence);
    return fits ? STRETCH_TURNS - turnsSince(matter, sentence) : 0;
  });
}

/** The matter of a sentence that names none: the one in hand, or one that its date or priority must be meant for. */
function impliedBy(sentence: Sentence, move: Move | null, all: Matter[], inHand?: Matter): Matter | undefined {
  const held = inHand && goesOn(inHand, sentence, move) ? inHand : undefined;

  if (cues.STILL.test(sentence.folded) && !held?.known && !held?.ranked) return underDiscussion(all, sentence) ?? held;
  if (held || move === "commitment") return held;
  const isLoose = (setsTerms(sentence) || move === "request") && isBare(sentence);
  return lastDated(all, sentence) ?? (isLoose ? underDiscussion(all, sentence) : undefined);
}

/** "Still P0" can only be said of work that already was, so what was just taken for new work is that work. */
function takeForKnown(known: Matter, mistaken: Matter | undefined, sentence: Sentence): void {
  known.finished = false;
  if (
    !mistaken?.raised ||
    mistaken.ranked ||
    mistaken.taken ||
    sentence.turn - mistaken.raised.by.turn > MISTAKEN_TURNS
  )
    return;
  known.due = mistaken.due ?? known.due;
  mistaken.finished = true;
}

/** What became of each piece of work that was known before the talk or is brought up in it. */
export function mattersIn(sentences: Sentence[], known: Matter[]): Matter[] {
  const raised: Matter[] = [];
  let recent: Matter[] = [];
  let inHand: Matter | undefined;
  for (const sentence of sentences.filter((one) => isMeant(one, known))) {
    const { folded } = sentence;
    const [all, move] = [[...known, ...recent], moveOf(sentence)];
    const cancelled = calledOffBy(sentence, all, inHand);
    if (cancelled) cancelled.cancelled = sentence;
    const named = cancelled ?? bestOf(all, (one) => fitOf(one, sentence, move)) ?? byItsOldDay(all, sentence);
    let matter = named ?? impliedBy(sentence, move, all, inHand);
    if (matter?.known && cues.STILL.test(folded)) takeForKnown(matter, inHand, sentence);
    if (move && (!matter || matter.finished)) {
      matter = raisedMatter(move, sentence);
      recent = [...recent.filter((one) => isAgreed(one) || one === inHand).slice(-MOST_RECENT), matter];
      raised.push(matter);
    }
    if (matter || cues.NEXT_SUBJECT.test(folded)) inHand = matter;
    const isOnTerms = setsTerms(sentence) || cues.WHEN_DUE.test(folded) || cues.NO_HURRY.test(folded);
    if (matter && (named || move || isOnTerms || confirms(sentence, matter))) hear(matter, sentence);
  }
  return [...known, ...raised];
}
