import { matchesOf } from "@/lib/language/fold";
import { DROP_REASONS } from "../engine";
import type { Finding } from "../finding";
import { hedgesIn } from "../flags";
import { accepts } from "./answers";
import { cue, FROM_NOW_ON, KEEPING, QUESTION, STILL, SUPPOSITION, TAKING_BACK } from "./cues";
import { isJoke } from "./jokes";
import { type Ruling, reversedBy } from "./reversals";
import { anyOf, onwardsFrom, type Sentence, sentenceBefore } from "./sentence";
import { lifted, SELF_CONTAINED_LENGTH, sharedTopics } from "./utterance";

const DECISION = cue`
  (?:就这[么样]|那就|这事儿?)定了?(?:$|[,。:啊吧下])|(?:我们|咱们|会议|最终|最后|大家)(?:一致)?(?:决定|同意|确定)|^[^\p{L}\d]*(?:决定|结论|决议)(?:是|:)|拍板|敲定|定下来(?:了|,)|那就这样,(?!我|今天|散|大家|先到|有事|辛苦|谢).{8}|(?<!我)一律|就(?:采用|按|用|选)[^,。?]{0,10}(?:方案|这个来|来做)
  |.{10}。就这[样么]办?。?$|(?:谁|任何人)[都也]?不[准许得]|(?:^|[,。])[^,。?我你他]{2,12}(?:暂时?|先)?不(?:再?考虑|做)(?:$|。|,(?:维持|保持|继续))
  |^decision ?:|\b(?:we(?:'ve| have)? (?:decided|agreed)|it's (?:decided|settled|agreed)|(?:let's|we'll|we will|we're (?:gonna|going to)) (?:just |definitely )?(?:go (?:with|for)|stick with|settle on|scrap|leave out)
  |we(?: won't|'re not (?:gonna|going to)| will not) (?:be )?(?:us(?:e|ing)|includ(?:e|ing)|support|have|do)|we(?:'re| are) going (?:with|for)|(?:the|our) (?:final )?decision (?:is|was))(?: [\w']+){3}`;

// From the chair, in a brief speech, a ban is a ruling; so are two of the other signs, or one that ends a discussion.

const BAN = cue`[都也,]不[许准](?![了不])|禁止|严禁`;
const RULE = cue`(?<!我)一律|一概|(?<![就是])永远|不例外|[只仅][有限][^,。]{1,6}例外|统一|不[许准得](?![了不])|(?<![老了没])规矩|定死|为准|原则|没有例外|没得商量|不用再[议说讨]|[讲说敲]定`;
const LIMIT = cue`(?<![不你我他])只(?:[准许能认留放走开用跑做]|保留|支持|允许)|最多[^,。]{0,4}[\d一二两三四五六七八九十]{1,3}[次天个条]|上限|封顶|不超过|(?:全部|全都|一律|都)[改走按用]`;
const CHOICE = cue`(?<![我你他她也])就(?:[用按走选](?![了过])|采用|定)|(?:^|[,。])[^,。我你]{2,10}(?:改成|改用|换成)|维持|保持|(?:^|,)继续[用按走]|还用|还是[照按用]`;
const REJECTION = cue`(?<![你我他])(?:不|不再|先不|暂不)(?:[换开动做上扩买加等改接发搞删]|用(?![管看说那这,]|不用|.?了)|合并|考虑|支持|采用|引入)[^,。?]{0,4}(?:[,。]|$)|${KEEPING.source}`;
const SIGNS = [RULE, LIMIT, CHOICE, REJECTION, FROM_NOW_ON].map((sign) => new RegExp(sign, "g"));
/** Typed, "not this but that" or one word of settling is a whole ruling. */
const TYPED_RULING = cue`不[^,。]{1,8}了,(?:那?就)?(?:[改换按只]|[^,。]{1,6},按)|^那[^,。我你]{0,6}[改换][成用为]|,定了[,。]|^decided\b|\b(?:scrap (?:that|this)|change of plans?)\b`;
const CONCLUDING = cue`(?:^|[,。])那(?:就|么|行|这样)|就这样|定了|${TAKING_BACK.source}`;
const ASKS = cue`[?吗啥哪]|还是|什么|多少`;
const HEARSAY = cue`(?:听|据|[^我咱没再才来接么样话先是的别直就面,。]|那边)说(?![的了明定])`;
/** Words about the past, or about what others do, rule nothing. */
const ANECDOTE = cue`有条件|有机会|以前|当时|那会儿|上回|去年|后来|有一[回次]|好像|可能|我觉得|^[^,。]{0,4}(?:人家|他们?|她)`;

/** In a longer speech than this, the same words are more often part of a story. */
const BRIEF_SPEECH = 150;
const MOST_SENTENCES = 3;

const lengthOf = (sentences: Sentence[]): number => sentences.map(({ words }) => words).join("").length;
const signsIn = ({ folded }: Sentence): number =>
  BAN.test(folded) ? 2 : SIGNS.flatMap((sign) => matchesOf(folded, sign)).length;

const isPlain = ({ folded }: Sentence): boolean =>
  ![QUESTION, SUPPOSITION, HEARSAY, STILL].some((one) => one.test(folded));

/** The sentences of a speech that lay something down: in so many words, or by the chair with enough signs of it. */
function layingDown(speech: Sentence[]): Sentence[] {
  const [first] = speech;
  const own = speech.filter(({ folded }) => !ANECDOTE.test(folded));
  const isTyped = first?.inChat && first.byChair;
  const stated = own.filter(({ folded }) => DECISION.test(folded) || (isTyped && TYPED_RULING.test(folded)));
  if (!first?.byChair || lengthOf(first.speech) > BRIEF_SPEECH) return stated;
  const signs = own.reduce((sum, one) => sum + signsIn(one), 0);
  const isConcluded = first.replies.slice(0, 1).some(accepts) || anyOf(speech, CONCLUDING);
  const isRuled = stated.length > 0 || signs >= (isConcluded ? 1 : 2);
  return isRuled ? own.filter((one) => stated.includes(one) || signsIn(one) > 0) : [];
}

/** The sentences from the first that rules to the last. A bare "that's settled" points at what is said around it. */
function toldIn(ruling: Sentence[], plain: Sentence[]): Sentence[] {
  const [first] = ruling;
  if (!first) return [];
  const rest = onwardsFrom(first).slice(0, MOST_SENTENCES);
  const core = rest.slice(0, rest.findLastIndex((one) => ruling.includes(one)) + 1);
  const before = sentenceBefore(first) ?? first.prompt.findLast((one) => !one.inChat || ASKS.test(one.folded));
  const after = rest.filter((one) => plain.includes(one));
  const tellings = [core, after, [...new Set([before ?? first, ...after])]];
  return tellings.find((some) => lengthOf(some) >= SELF_CONTAINED_LENGTH) ?? (first.inChat ? core : []);
}

/**
 * What the speeches decide. A ruling that is laughed off, or gone back on later, is given with that doubt.
 * A sentence that is not `isFree` is about a task, though it may take a ruling back as well.
 */
export function decisionsIn(speeches: Sentence[][], isFree: (sentence: Sentence) => boolean): Finding[] {
  const rulings: Ruling[] = [];
  for (const speech of speeches) {
    const plain = speech.filter((one) => isPlain(one) && (isFree(one) || TAKING_BACK.test(one.folded)));
    const reversed = reversedBy(plain, rulings);
    if (reversed) reversed.doubt = DROP_REASONS.cancelled;
    const instead = plain.filter((one) => reversed && (one.inChat || sharedTopics(reversed, one) > 0));
    const told = toldIn(instead.length > 0 ? instead : layingDown(plain.filter(isFree)), plain);
    const [by] = told;
    if (!by) continue;
    // What is taken back may have been decided in another talk.
    const kind = !reversed && anyOf(plain, TAKING_BACK) ? "retraction" : "decision";
    const doubt = isJoke(by, true) ? DROP_REASONS.joke : undefined;
    rulings.push({ by, decision: lifted(kind, told, { flags: hedgesIn(told), doubt }) });
  }
  return rulings.map(({ decision }) => decision);
}
