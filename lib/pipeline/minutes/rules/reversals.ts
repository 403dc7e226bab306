import type { Finding } from "../finding";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { cue } from "./cues";
import { isEveryday, isTopic } from "./naming";
import { anyOf, type Sentence, speechesBefore } from "./sentence";
import { hasSubject } from "./subject";
import { topicTerms } from "./utterance";

/** A decision, with the speech that it was made in. */
export interface Ruling {
  decision: Finding;
  by: Sentence;
}

/** Sets what is said against what was said before. */
const CONTRAST = cue`不[能行]|(?<!差)不[^是行,。]{2}了(?:[,。啊]|$)|改[回成为]|还是[照按用保走留]|说错|${cues.KEEPING.source}|${cues.SHELVING.source}`;
/** A whole answer to an objection, which needs no word of the ruling. */
const GIVING_WAY = cue`(?:^|,)(?:那么?)?(?:就|还是|这[条个]|先){0,2}(?:算了|照旧|听你的|不执行|不[^行早少多错算扯说聊提讲念见用,。]{1,2}了)吧?(?:[,。]|$)`;
const THAT_RULING = cue`(?:刚才|前面|之前)[^,。]{0,4}(?:决定|结论|那条|规矩)`;
/** An objection to a ruling, and the talk on it, lie within so many turns before the chair's answer. */
const OBJECTING_TURNS = 6;

const termsShared = (decision: Finding, sentences: Sentence[]): string[] =>
  [...topicTerms(decision)].filter((term) => !isEveryday(term) && sentences.some((one) => topicTerms(one).has(term)));

/** How surely a sentence goes back on a ruling; 0 for not. The plainer the words for that, the less need be in common. */
function goesBackOn({ decision, by }: Ruling, sentence: Sentence): number {
  const { folded, speech, byChair, speaker } = sentence;
  if (!byChair && speaker !== by.speaker) return 0;
  const since = speechesBefore(sentence, OBJECTING_TURNS)
    .flat()
    .filter(({ turn }) => turn > by.turn + 1);
  const objected = termsShared(decision, since);
  const named = termsShared(decision, [sentence]);
  const isItsTopic = named.some((term) => isTopic(term, folded));
  // "Monday doesn't count; Thursday" moves some work, unless it names what was ruled.
  if (sentence.deadline && cues.CHANGE.test(folded) && named.length < 2) return 0;
  if (cues.TAKING_BACK.test(folded)) {
    const shared = termsShared(decision, speech).length + objected.length;
    return shared > 1 || isItsTopic || THAT_RULING.test(folded) ? 1 + shared : 0;
  }
  if (
    GIVING_WAY.test(folded) &&
    objected.length > 1 &&
    !hasSubject({ ...sentence, words: folded.replace(GIVING_WAY, "") })
  )
    return 1;
  const contrast = CONTRAST.exec(folded)?.[0];
  // To say the ruling's own "no" again is to stand by it.
  if (!contrast || folded.includes("你") || decision.detail.includes(contrast.slice(0, 2))) return 0;
  const isRecalled = named.some((term) => objected.includes(term)) || anyOf(speech, cues.LOOKING_BACK);
  return isRecalled || (isItsTopic && (named.length > 1 || cues.KEEPING.test(folded))) ? named.length : 0;
}

/** The decision, of those that still stand, that one of a speech's sentences goes back on. */
export function reversedBy(speech: Sentence[], rulings: Ruling[]): Finding | undefined {
  const turning = speech.filter(({ folded }) =>
    [cues.TAKING_BACK, GIVING_WAY, CONTRAST].some((one) => one.test(folded)),
  );
  const standing = rulings.filter(({ decision }) => !decision.doubt);
  return bestOf(standing, (ruling) => Math.max(0, ...turning.map((one) => goesBackOn(ruling, one))))?.decision;
}
