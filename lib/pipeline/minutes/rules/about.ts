import { wordsAround } from "@/lib/language/words";
import type { Meeting } from "../meeting";
import { anyOf, partnersOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import type { Cue, Matter } from "./matter";
import { isPointedAt, runIn, WHOLE_NAME } from "./naming";
import { hasSubject } from "./subject";
import { isUnnamed, takersIn } from "./takers";
import { deadlineSetIn, prioritySetIn } from "./terms";
import { hasTopic } from "./title";
import { mentionsIn } from "./utterance";

/** Words that name nothing are about the matter in hand for this many turns, or in a monologue this many sentences. */
const IN_HAND_TURNS = 5;
const IN_HAND_SENTENCES = 14;
/** A remark that nobody took up counts for so much against real work that the same words name. */
const PASSING = 0.3;
const CLAUSE_START = /(?:^|[,。:;])(?:那么?|就是|所以|然后|还有|至于|先?说说?|[你我]的?|刚才|把){0,3}.?$/;

export const turnsSince = ({ sentences }: Matter, { turn }: Sentence): number =>
  turn - (sentences.at(-1)?.turn ?? Number.NEGATIVE_INFINITY);

/** Whether the matter's owner speaks, answers or is named. A label such as "Speaker 2" may be, once it has spoken of it. */
export function isParty({ owners, sentences }: Matter, sentence: Sentence, meeting: Meeting): boolean {
  const talking = [...(sentence.byChair ? partnersOf(sentence) : []), sentence.speaker ?? ""];
  const named = () => sentence.speech.flatMap((one) => mentionsIn(one, meeting).map(({ name }) => name));
  const hasSpoken = (label: string) => sentence.byChair || sentences.some(({ speaker }) => speaker === label);
  if (owners.length === 0 || talking.some((name) => isUnnamed(name, meeting) && hasSpoken(name))) return true;
  return owners.some((name) => talking.includes(name) || named().includes(name));
}

/** A date, priority or owner other than the matter's own, which nobody calls a change, belongs to other work. */
function clashes(matter: Matter, sentence: Sentence, meeting: Meeting): boolean {
  const { speech, speaker, byChair } = sentence;
  const takesItOn = byChair && takersIn(sentence, meeting).includes(speaker ?? "");
  if (takesItOn && matter.owners.length > 0 && !matter.owners.includes(speaker ?? "")) return true;
  if ([cues.CHANGE, cues.HANDOVER, cues.STILL].some((cue) => anyOf(speech, cue))) return false;
  const rest = speech.slice(speech.indexOf(sentence)).slice(0, 2);
  const [day] = rest.flatMap((one) => deadlineSetIn(one, meeting)?.day ?? []);
  const [priority] = rest.flatMap((one) => prioritySetIn(one) ?? []);
  const given = matter.due?.by.byChair || matter.ranked ? matter.due?.deadline.day : null;
  const level = matter.ranked?.priority ?? matter.known?.priority;
  return Boolean((given && day && day !== given) || (level && priority && priority !== level));
}

/** One word of a name is enough where it is what the clause is about: at its start, or pointed at. */
function isTopic(term: string, { folded }: Sentence, settles: boolean): boolean {
  const at = folded.indexOf(term);
  if (at < 0) return false;
  if (isPointedAt(term, folded)) return true;
  const standsAlone = /^.?(?:[呢啊]|[,。?]|$)/.test(folded.slice(at + term.length));
  const opens = (settles || standsAlone) && CLAUSE_START.test(folded.slice(0, at));
  return opens && !wordsAround(folded, at, at + term.length).startsInside;
}

/** Talk is full of requests that nobody takes up. Only one that was can be come back to later. */
export const isAgreed = ({ yes, taken, ranked, raised, due, sentences }: Matter): boolean =>
  Boolean(ranked || taken || (raised?.cue !== "terms" && (due || (yes && anyOf(sentences, cues.WORK)))));

/** How surely a sentence names a matter; 0 for not. */
export function fitOf(matter: Matter, sentence: Sentence, cue: Cue | null, meeting: Meeting): number {
  const { known, name, finished } = matter;
  const { folded, speech, isRecap } = sentence;
  const run = runIn(folded, name);
  const isNear = turnsSince(matter, sentence) <= IN_HAND_TURNS;
  if (run === 0 || (!known && !isNear && !isAgreed(matter))) return 0;
  const isOwn = isParty(matter, sentence, meeting);
  const weight = known || isAgreed(matter) ? 1 : PASSING;
  const fit = (run + Number(isOwn) + Number(isNear) / 2 - Number(Boolean(finished))) * weight;
  const isNew = cues.SOMETHING_NEW.test(folded);
  const isInFull = run >= WHOLE_NAME && (known || (sentence.byChair && weight === 1 && !isNew));
  if (isInFull || (isRecap && !finished)) return fit;
  if (!isOwn && !anyOf(speech, cues.HANDOVER)) return 0;
  if (cue && clashes(matter, sentence, meeting)) return 0;
  // With only a word of the name, a sentence may well be giving out some other work.
  if (cue && ((cue !== "commitment" && isNew) || (!isNear && hasTopic(sentence, meeting)))) return 0;
  const isOwners = Boolean(known?.owners.includes(sentence.speaker ?? ""));
  const settles = Boolean(cue) || isOwners || cues.CHANGE.test(folded) || cues.WHEN_DUE.test(folded);
  return name.terms.some((term) => isTopic(term, sentence, settles)) ? fit : 0;
}

/** The chair's first words to one who has taken work on name it and set its terms. */
export const confirms = (sentence: Sentence, { taken }: Matter): boolean =>
  sentence.byChair && taken?.speech === sentence.prompt && sentence.speech.indexOf(sentence) < 2;

/** Whether a sentence that names no work goes on with the matter in hand. */
export function goesOn(matter: Matter, sentence: Sentence, cue: Cue | null, meeting: Meeting): boolean {
  const { folded, speech, speaker, place } = sentence;
  const { known, raised, owners, due, undated, ranked } = matter;
  const isLate = place - (matter.sentences.at(-1)?.place ?? 0) > IN_HAND_SENTENCES;
  if (isLate || turnsSince(matter, sentence) > IN_HAND_TURNS || cues.NEXT_SUBJECT.test(folded)) return false;
  if (sentence.isRecap && hasSubject(sentence, meeting)) return false;
  if (!cue) return true;
  if (matter.finished || cue === "assignment") return false;
  // Those who have just been given work tell how they will go about it.
  if (cue === "commitment" && !sentence.byChair && matter.taken?.speech === sentence.prompt) return true;
  if (confirms(sentence, matter) && !cues.SOMETHING_NEW.test(folded) && !due) return true;
  const isBare = !hasSubject(sentence, meeting) || cues.POINTS_BACK.test(folded);
  if (raised?.by.speech === speech)
    return isBare || !(due && (deadlineSetIn(sentence, meeting) || hasTopic(sentence, meeting)));
  if (isBare && !(sentence.byChair && cue === "commitment")) return true;
  if (clashes(matter, sentence, meeting)) return false;
  if (known && hasTopic(sentence, meeting)) return false;
  if (cue === "commitment") {
    const isInvolved = owners.length === 0 || owners.includes(speaker ?? "") || isUnnamed(speaker, meeting);
    return isInvolved || (!sentence.byChair && !deadlineSetIn(sentence, meeting));
  }
  if (cues.CHANGE.test(folded) || (cues.HANDOVER.test(folded) && !hasTopic(sentence, meeting))) return true;
  if (cues.SOMETHING_NEW.test(folded) && matter.sentences.at(-1)?.speech !== speech) return false;
  if (due?.deadline.day || undated) return anyOf(speech, cues.CHANGE) || (cue === "terms" && !ranked);
  if (cue === "terms" || takersIn(sentence, meeting).length > 0 || cues.HAND_IN.test(folded)) return true;
  return Boolean(known) && cue === "request" && isParty(matter, sentence, meeting);
}
