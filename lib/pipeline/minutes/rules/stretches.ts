// Reads a talk as stretches, each about one piece of work, known or new.
import { bestOf } from "../same-work";
import { confirms, fitOf, goesOn, isOver, isParty } from "./about";
import { calledOffBy } from "./calling-off";
import { CHANGE, NEXT_SUBJECT, NO_HURRY, STILL, WHEN_DUE } from "./cues";
import { hear } from "./hearing";
import { isAgreed, type Matter, type Move, turnsSince } from "./matter";
import { isMeant, moveOf } from "./moves";
import { raisedMatter } from "./raising";
import { type Sentence, setsTerms } from "./sentence";
import { hasSubject, isBare } from "./subject";
import { saysFinished, threadOf } from "./threads";

/** A member's report on one piece of work, with the questions on it, may run this long before it is given a date. */
const STRETCH_TURNS = 36;
/** Nobody comes back to new work from further back than this many pieces, and a very long talk stays quick to read. */
const MOST_RECENT = 40;

/** "That Friday is off; Wednesday" points at work by the day it had; a bare "make it Wednesday", at the last dated. */
function redated(matters: Matter[], sentence: Sentence, held?: Matter): Matter | undefined {
  const { folded, words, deadline } = sentence;
  if (!deadline || !CHANGE.test(folded)) return undefined;
  const dated = matters.filter((one) => one.due && isAgreed(one) && isParty(one, sentence));
  const rest = words.replace(deadline.words, "");
  const dayOf = ({ due }: Matter) => due?.deadline.words.replace(/^[这本]|(?:下班)?之?前$/g, "") ?? words;
  const byDay = dated.findLast((one) => rest.includes(dayOf(one)));
  if (byDay || held || (hasSubject(sentence) && !/你的?那/.test(folded))) return byDay;
  return bestOf(dated, ({ due }) => due?.by.place ?? 0);
}

/** The known work that the member in the conversation last spoke of, which a bare date or "still P0" is about. */
function underDiscussion(matters: Matter[], sentence: Sentence): Matter | undefined {
  const priority = sentence.speech.find((one) => one.priority)?.priority;
  const isStill = STILL.test(sentence.folded);
  return bestOf(matters, (matter) => {
    const { known, finished, due } = matter;
    const isOpen = isStill || !(finished || due);
    const fits = known && isOpen && (!priority || priority === known.priority) && isParty(matter, sentence);
    return fits ? STRETCH_TURNS - turnsSince(matter, sentence) : 0;
  });
}

/** The matter of a sentence that names none: the one in hand, or one that its date or priority must be meant for. */
function impliedBy(sentence: Sentence, move: Move | null, all: Matter[], inHand?: Matter): Matter | undefined {
  const held = inHand && goesOn(inHand, sentence, move) ? inHand : undefined;
  if (STILL.test(sentence.folded) && !held?.known && !held?.ranked) return underDiscussion(all, sentence) ?? held;
  const isLoose = move !== "commitment" && (setsTerms(sentence) || move === "request") && isBare(sentence);
  return redated(all, sentence, held) ?? held ?? (isLoose ? underDiscussion(all, sentence) : undefined);
}

/** "Still P0" can only be said of work that already was, so what was just taken for new work is that work. */
function takeForKnown(known: Matter, mistaken: Matter | undefined, sentence: Sentence): void {
  known.finished = false;
  if (!mistaken?.raised || mistaken.ranked || mistaken.taken || isOver(mistaken, sentence)) return;
  known.due = mistaken.due ?? known.due;
  mistaken.finished = true;
}

/** What became of each piece of work that was known before the talk or is brought up in it. */
export function mattersIn(sentences: Sentence[], known: Matter[]): Matter[] {
  const raised: Matter[] = [];
  let recent: Matter[] = [];
  let inHand: Matter | undefined;
  for (const sentence of sentences.filter(isMeant)) {
    const { folded, inChat } = sentence;
    const [all, move] = [[...known, ...recent], moveOf(sentence)];
    const cancelled = calledOffBy(sentence, all);
    if (cancelled) cancelled.cancelled ??= sentence;
    const thread = inChat ? threadOf(sentence, move, recent, inHand) : undefined;
    if (thread?.owners.includes(sentence.speaker ?? "") && saysFinished(sentence, thread)) thread.delivered = sentence;
    const named = cancelled ?? thread ?? bestOf(inChat ? known : all, (one) => fitOf(one, sentence, move));
    let matter = named ?? (inChat && !inHand?.known ? undefined : impliedBy(sentence, move, all, inHand));
    if (matter?.known && STILL.test(folded)) takeForKnown(matter, inHand, sentence);
    if (move && !(inChat && move === "terms" && !sentence.priority) && (!matter || matter.finished)) {
      matter = raisedMatter(move, sentence);
      recent = [...recent.filter((one) => isAgreed(one) || one === inHand).slice(-MOST_RECENT), matter];
      raised.push(matter);
    }
    if (matter || NEXT_SUBJECT.test(folded)) inHand = matter;
    const isOnTerms = setsTerms(sentence) || WHEN_DUE.test(folded) || NO_HURRY.test(folded);
    if (matter && (named || move || isOnTerms || confirms(sentence, matter))) hear(matter, sentence);
  }
  return [...known, ...raised];
}
