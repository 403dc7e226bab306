import type { Finding } from "../finding";
import { bestOf } from "../same-work";
import { CHANGE, cue, KEEPING, LOOKING_BACK, SHELVING, TAKING_BACK } from "./cues";
import { isEveryday, isTopic } from "./naming";
import { anyOf, type Sentence, speechesBefore } from "./sentence";
import { hasSubject } from "./subject";
import { clausesOf, topicTerms } from "./utterance";

/** A decision, with the sentence that made it. */
export type Ruling = { decision: Finding; by: Sentence };

/** Sets what is said against what was said before. */
const CONTRAST = cue`不[能行]|(?<!差)不[^是行,。]{2}了(?:[,。啊]|$)|改[回成为]|还是[照按用保走留]|说错|${KEEPING.source}|${SHELVING.source}`;
/** A whole answer to an objection, which needs no word of the ruling. */
const GIVING_WAY = cue`(?:^|,)(?:那么?)?(?:就|还是|这[条个]|先){0,2}(?:算了|照旧|听你的|不执行|不[^行早少多错算扯说聊提讲念见用,。]{1,2}了)吧?(?:[,。]|$)`;
/** Grants that an objection is right. */
const CONCEDING = cue`(?:^|[,。那])(?:也是|有道理|这样啊|不成|没办法了?|对的对的|还是[^,。]{2,6}吧)(?:[,。]|$)|没想到|说得对|糊涂|想简单|是我(?:不|没|太)|我(?:撤回|更正)`;
const REPLACING = cue`(?:^|,)那?就?[改换](?!一?下)|改[到用]|\b(?:instead|switch(?:ing)? to|actually,? let's)\b|${TAKING_BACK.source}`;
const STANDING_FIRM = cue`也(?:不[能行]|得|要)|照样得`;
const ANY_CUE = cue`${REPLACING.source}|${GIVING_WAY.source}|${CONTRAST.source}|${CONCEDING.source}`;
const THAT_RULING = cue`(?:刚才|前面|之前)[^,。]{0,4}(?:决定|结论|那条|规矩)`;
/** An objection to a ruling, and the talk on it, lie within so many turns before the chair's answer. */
const OBJECTING_TURNS = 6;
/** Far more rulings than one meeting makes. A book-length talk would otherwise take quadratic time. */
const MOST_RECALLED = 40;

const termsShared = (decision: Finding, sentences: Sentence[]): string[] =>
  [...topicTerms(decision)].filter((term) => !isEveryday(term) && sentences.some((one) => topicTerms(one).has(term)));

/** How surely a sentence goes back on a ruling; 0 for not. The plainer the words for that, the less need be in common. */
function goesBackOn({ decision, by }: Ruling, sentence: Sentence): number {
  const { folded, speech, byChair, speaker } = sentence;
  if ((!byChair && speaker !== by.speaker) || STANDING_FIRM.test(folded)) return 0;
  const lately = speechesBefore(sentence, OBJECTING_TURNS).filter(([first]) => first && first.turn > by.turn + 1);
  const objected = termsShared(decision, lately.flat());
  const named = termsShared(decision, [sentence]);
  const shared = termsShared(decision, speech).length + objected.length;
  const isItsTopic = named.some((term) => isTopic(term, folded));
  // A message is too short to say the ruling again: one word of it points at it.
  const denies = (part: string) => named.some((term) => (part.includes(term) ? ANY_CUE : GIVING_WAY).test(part));
  if (sentence.inChat) return clausesOf(folded).some(denies) || REPLACING.test(folded) ? shared : 0;
  // "Monday doesn't count; Thursday" moves some work, unless it names what was ruled.
  if (sentence.deadline && CHANGE.test(folded) && named.length < 2) return 0;
  if (TAKING_BACK.test(folded)) return shared > 1 || isItsTopic || THAT_RULING.test(folded) ? 1 + shared : 0;
  const givesWay = GIVING_WAY.test(folded) && !hasSubject({ ...sentence, words: folded.replace(GIVING_WAY, "") });
  const isAnswer = termsShared(decision, lately.slice(-2).flat()).length > 0;
  if (isAnswer && shared > 1 && (givesWay || CONCEDING.test(folded))) return shared;
  const contrast = CONTRAST.exec(folded)?.[0];
  // To say the ruling's own "no" again is to stand by it.
  if (!contrast || folded.includes("你") || decision.detail.includes(contrast.slice(0, 2))) return 0;
  const isRecalled = named.some((term) => objected.includes(term)) || anyOf(speech, LOOKING_BACK);
  return isRecalled || (isItsTopic && (named.length > 1 || KEEPING.test(folded))) ? named.length : 0;
}

/** The decision, of those that still stand, that one of a speech's sentences goes back on. */
export function reversedBy(speech: Sentence[], rulings: Ruling[]): Finding | undefined {
  const turning = speech.filter(({ folded }) => ANY_CUE.test(folded));
  const standing = rulings.slice(-MOST_RECALLED).filter(({ decision }) => !decision.doubt);
  return bestOf(standing, (ruling) => Math.max(0, ...turning.map((one) => goesBackOn(ruling, one))))?.decision;
}
