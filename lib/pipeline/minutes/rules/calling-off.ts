import type { Meeting } from "../meeting";
import { bestOf } from "../same-work";
import { isAgreed, turnsSince } from "./about";
import type { Sentence } from "./conversation";
import * as cues from "./cues";
import type { Matter } from "./matter";
import { isPointedAt, runIn, tellingTerms, WHOLE_NAME } from "./naming";
import { calledIn } from "./takers";
import { deadlineSetIn } from "./terms";
import { clausesOf } from "./utterance";

/** A bare "forget it" is about what was spoken of no more turns ago than this. */
const JUST_NOW = 4;
const TELLING_SHARE = 0.2;
/** With a suffix, one character of a name is a word: 那个架子. */
const SUFFIXED = /[这那]个(.)[子儿]/;

const withoutCue = (clause: string): string => clause.split(cues.RETRACTION).join();

/** The words for what is called off: those of the clause that does it, or else those that lead up to it. */
function objectOf({ folded, speech, place }: Sentence): string {
  const clauses = clausesOf(folded);
  const own = clauses.filter((clause) => cues.RETRACTION.test(clause));
  if (own.some((clause) => tellingTerms(withoutCue(clause)).length > 0 || SUFFIXED.test(clause))) return own.join("");
  const before = clauses.slice(0, clauses.indexOf(own[0] ?? "")).join("");
  return tellingTerms(before).length > 0 ? before : (speech.find((one) => one.place === place - 1)?.folded ?? "");
}

/** The work that a sentence calls off. Written work needs its name; what was just asked needs only "forget it". */
export function calledOffBy(sentence: Sentence, matters: Matter[], inHand: Matter | undefined, meeting: Meeting) {
  const { folded, byChair, speaker, speech } = sentence;
  if (!cues.RETRACTION.test(folded) || cues.QUESTION.test(folded)) return undefined;
  const [object, isPlain] = [objectOf(sentence), cues.CALLING_OFF.test(folded)];
  // "Friday is off" and "you needn't see to it" change work, and "I take that back" may be about anything.
  const isChange = cues.CHANGE.test(folded) && speech.some((one) => deadlineSetIn(one, meeting));
  if (isChange || (!isPlain && cues.RELIEVING.test(folded))) return undefined;
  const terms = tellingTerms(withoutCue(object));
  const noun = SUFFIXED.exec(object)?.[1];
  const isBare = clausesOf(folded).every((one) => !cues.RETRACTION.test(one) || !tellingTerms(withoutCue(one))[0]);
  const told = isBare && cues.LOOKING_BACK.test(folded) ? calledIn(sentence, meeting) : [];
  return bestOf(matters, (matter) => {
    const { known, raised, name, taken, finished, owners } = matter;
    if (finished || taken?.speech === speech || (!byChair && speaker !== raised?.by.speaker)) return 0;
    if (known) return isPlain ? runIn(object, name) - (matter === inHand ? 1 : 2) : 0;
    if (!isAgreed(matter) || raised?.by.speech === speech) return 0;
    const run = runIn(object, name);
    if (run >= WHOLE_NAME || !isPlain) return run >= WHOLE_NAME ? run : 0;
    // Losing something real costs more than keeping what was cancelled, so a shared word must be much of what is said.
    const isVerb = (term: string) => isPointedAt(term, object) && raised?.by.folded.includes(term);
    const shared = terms.filter((term) => name.terms.includes(term) || isVerb(term)).length;
    if (shared > 0 && shared >= terms.length * TELLING_SHARE) return 1 + shared / terms.length;
    if (noun && name.terms.some((term) => term.endsWith(noun))) return 1;
    if (owners.some((name) => told.includes(name))) return 0.4;
    return matter === inHand && isBare && turnsSince(matter, sentence) <= JUST_NOW ? 0.5 : 0;
  });
}
