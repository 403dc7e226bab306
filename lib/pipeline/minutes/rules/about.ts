// Whether a sentence is about a piece of work: by naming it, or by going on with it.
import { CHANGE, HANDOVER, NEXT_SUBJECT, SOMETHING_NEW, STILL } from "./cues";
import { isAgreed, type Matter, type Move, turnsSince } from "./matter";
import { isPointedAt, isTopic, runIn, WHOLE_NAME } from "./naming";
import { hasTopic } from "./phrases";
import { anyOf, onwardsFrom, partnersOf, type Sentence } from "./sentence";
import { isBare } from "./subject";
import { isUnnamed, takersIn } from "./takers";
import { mentionsIn } from "./utterance";

/** Words that name nothing are about the matter in hand for this many turns, or in a monologue this many sentences. */
const IN_HAND_TURNS = 5;
const IN_HAND_SENTENCES = 14;
/** A remark that nobody took up counts for so much against real work that the same words name. */
const PASSING = 0.3;

/** Whether the matter's owner speaks, answers or is named. A label such as "Speaker 2" may be, once it has spoken of it. */
export function isParty({ owners, sentences }: Matter, sentence: Sentence): boolean {
  const talking = [...(sentence.byChair ? partnersOf(sentence) : []), sentence.speaker ?? ""];
  const named = () => sentence.speech.flatMap(mentionsIn).map(({ name }) => name);
  const hasSpoken = (label: string) => sentence.byChair || sentences.some(({ speaker }) => speaker === label);
  if (owners.length === 0 || talking.some((name) => isUnnamed(name, sentence) && hasSpoken(name))) return true;
  return owners.some((name) => talking.includes(name) || named().includes(name));
}

/** The chair's own errand, or a priority other than the matter's that nobody calls a change, is other work. */
function clashes({ owners, ranked, known }: Matter, sentence: Sentence): boolean {
  const { speech, speaker, byChair } = sentence;
  const takesItOn = byChair && takersIn(sentence).includes(speaker ?? "");
  if (takesItOn && owners.length > 0 && !owners.includes(speaker ?? "")) return true;
  if ([CHANGE, HANDOVER, STILL].some((cue) => anyOf(speech, cue))) return false;
  const priority = sentence.priority ?? onwardsFrom(sentence)[1]?.priority;
  const level = ranked?.priority ?? known?.priority;
  return Boolean(level && priority && priority !== level);
}

/** With only a word of the name, a sentence may well be about somebody else's work, or be giving out new work. */
function namesByAWord(matter: Matter, sentence: Sentence, move: Move | null): boolean {
  const { folded, speech } = sentence;
  if (!isParty(matter, sentence) && !anyOf(speech, HANDOVER)) return false;
  if (move && (clashes(matter, sentence) || SOMETHING_NEW.test(folded))) return false;
  if (move && turnsSince(matter, sentence) > IN_HAND_TURNS && hasTopic(sentence)) return false;
  const settles = move || matter.known?.owners.includes(sentence.speaker ?? "") || CHANGE.test(folded);
  return matter.name.terms.some((term) => (settles ? isTopic : isPointedAt)(term, folded));
}

/** How surely a sentence names a matter; 0 for not. Its owner's presence and a recent mention decide between two. */
export function fitOf(matter: Matter, sentence: Sentence, move: Move | null): number {
  const isNear = turnsSince(matter, sentence) <= IN_HAND_TURNS;
  const run = isNear || isAgreed(matter) ? runIn(sentence.folded, matter.name) : 0;
  if (run === 0) return 0;
  const isInFull = run >= WHOLE_NAME && (matter.known || (sentence.byChair && isAgreed(matter)));
  if (!isInFull && !sentence.isRecap && !namesByAWord(matter, sentence, move)) return 0;
  const fit = run + Number(isParty(matter, sentence)) + Number(isNear) / 2 - Number(Boolean(matter.finished));
  return isAgreed(matter) ? fit : fit * PASSING;
}

/** The chair's first words to one who has taken work on name it and set its terms. */
export const confirms = (sentence: Sentence, { taken }: Matter): boolean =>
  sentence.byChair && taken?.speech === sentence.prompt && sentence.speech.indexOf(sentence) < 2;

/** Whether the talk has moved on from the matter. */
export function isOver(matter: Matter, sentence: Sentence): boolean {
  const isLate = sentence.place - (matter.sentences.at(-1)?.place ?? 0) > IN_HAND_SENTENCES;
  return isLate || turnsSince(matter, sentence) > IN_HAND_TURNS || NEXT_SUBJECT.test(sentence.folded);
}

/** Whether a sentence that names no work goes on with the matter in hand. */
export function goesOn(matter: Matter, sentence: Sentence, move: Move | null): boolean {
  const { folded, speech, speaker, byChair, deadline } = sentence;
  const { raised, owners, due, undated, ranked, taken } = matter;
  const isNew = SOMETHING_NEW.test(folded);
  if (isOver(matter, sentence) || move === "assignment") return false;
  if (!move) return true;
  // Those who have just taken work on tell how they will go about it, and the chair confirms it.
  if (taken?.speech === sentence.prompt && !isNew && (byChair || move === "commitment")) return true;
  if (isBare(sentence) && !(byChair && move === "commitment")) return true;
  if (raised?.by.speech === speech) return !due || !(deadline || hasTopic(sentence));
  if (clashes(matter, sentence)) return false;
  if (move === "commitment") return owners.length === 0 || owners.includes(speaker ?? "") || (!byChair && !deadline);
  if (CHANGE.test(folded) || (HANDOVER.test(folded) && !hasTopic(sentence))) return true;
  if (isNew || (matter.known && hasTopic(sentence))) return false;
  // Once work has its day, only a priority is still to come.
  if (due?.deadline.day || undated) return move === "terms" && !ranked;
  return move === "terms" || takersIn(sentence).length > 0 || Boolean(matter.known && isParty(matter, sentence));
}
