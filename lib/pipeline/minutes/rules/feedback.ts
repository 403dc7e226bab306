import type { Tone } from "@/lib/document/items";
import { CRITICISM } from "@/lib/language/private";
import type { Finding } from "../finding";
import { ownersOf } from "../owners";
import * as cues from "./cues";
import { cue } from "./cues";
import { anyOf, partnersOf, type Sentence } from "./sentence";
import { lifted, mentionsIn, SELF_CONTAINED_LENGTH, type Utterance } from "./utterance";

// The signs of feedback, in the remark and in its answer.
const PRAISE = cue`表扬|[得要]夸|点个?赞|值得(?:大家)?学习|[做写干完成]得[^,。不]{0,4}(?:好|不错|漂亮|棒|到位|细)|\b(?:(?:great|good|nice|excellent) (?:job|work)|well done|kudos)\b`;
const APPROVAL = cue`漂亮|不错|扎实|靠谱|稳当|到位|出色|有价值|(?:很|特别|非常|真)(?:好(?![看吃听玩笑])|棒|稳|细|放心)|[做干办]得(?![不太])|功劳|夸|谢谢你|就[得该要]这样`;
const CENSURE = cue`(?:这样?|这个|做法)是?不(?:行|对|好|应该|合适)|得不[妥对好]|不能?接受|不能有下|[得要](?:说|讲)你?[一两几]句|得太[晚迟慢]`;
const THANKS = cue`^[^,。]{0,3},?(?:谢谢|多谢|没有(?:没有|啦)|应该的|过奖|嘿嘿)`;
const MODESTY = cue`^[^,。]{0,3},?(?:没有没有|应该的|过奖)`;
const OWNING_UP = cue`^.{0,8}(?:我的(?:问题|错|责任|锅)|是我(?:没|不对|疏忽|大意)|怪我|我错了|我检讨)`;
const HEEDING = cue`^.{0,8}(?:记住了|记一?下|有道理|学到了|我注意|我改|下[次回])`;

/** How many sentences a remark runs on either side of the one that gives it away. */
const REACH = 2;

export function toneOf({ folded }: Utterance): Tone | null {
  if (CRITICISM.test(folded.replace("不是批评", ""))) return "criticism";
  if (cues.ADVICE.test(folded)) return "advice";
  return PRAISE.test(folded) ? "praise" : null;
}

/** One person speaks both before and after, so "you" can be nobody else. */
function isFaceToFace(sentence: Sentence): boolean {
  const [after, before] = partnersOf(sentence);
  return before !== undefined && before === after;
}

/** Few people say "I praise you", but the answer shows what was heard: thanks, an owning-up, or "I'll remember". */
function impliedTone(sentence: Sentence): Tone | null {
  const { folded, speech, replies, byChair } = sentence;
  if (!byChair || cues.QUESTION.test(folded)) return null;
  const answer = replies.slice(0, 1);
  const isAnswered = [OWNING_UP, HEEDING, MODESTY].some((sign) => anyOf(answer, sign));
  if (!isAnswered && ![CENSURE, APPROVAL, cues.FROM_NOW_ON].some((sign) => sign.test(folded))) return null;
  const names = speech.filter(({ place }) => place <= sentence.place).flatMap((one) => mentionsIn(one));
  const isPersonal = names.some(({ name }) => partnersOf(sentence).includes(name));
  const isLong = folded.length > 2 * SELF_CONTAINED_LENGTH;
  if (anyOf(answer, OWNING_UP) && (isLong || CENSURE.test(folded))) return "criticism";
  const isAtYou = (isPersonal || isFaceToFace(sentence)) && /你.*你/.test(speech.map(({ words }) => words).join());
  if (isAtYou && CENSURE.test(folded)) return "criticism";
  if (APPROVAL.test(folded) && (isPersonal || anyOf(answer, THANKS))) return "praise";
  if (isPersonal && /你(?:往后|以后|今后|下[次回])/.test(folded) && !anyOf(sentence.aftermath, cues.LAUGHTER))
    return "advice";
  if (cues.FROM_NOW_ON.test(folded) && anyOf(answer, HEEDING) && (isPersonal || folded.includes("你"))) return "advice";
  return isLong && isPersonal && anyOf(answer, MODESTY) ? "praise" : null;
}

/** Unnamed praise or advice is for the one being talked to. Criticism is never for a guess: a wrong one would hurt. */
function subjectOf(tone: Tone, told: Sentence[]): string[] {
  const [first] = told;
  const partners = first ? partnersOf(first) : [];
  const named = told.flatMap((one) => mentionsIn(one)).map(({ name }) => name);
  const name = named.find((one) => partners.includes(one)) ?? named[0];
  if (name) return [name];
  const isSure = first && (isFaceToFace(first) || anyOf(first.replies.slice(0, 1), OWNING_UP));
  if (tone === "criticism") return isSure ? partners.slice(0, 1) : [];
  const isAnswered = [THANKS, HEEDING].some((sign) => anyOf(first?.replies.slice(0, 1) ?? [], sign));
  return isAnswered ? partners.slice(0, 1) : partners.slice(-1);
}

/** What one speech says to a person about their work, if anything. */
export function feedbackIn(speech: Sentence[]): Finding | undefined {
  const stated = speech.map(toneOf);
  const tones = stated.some(Boolean) ? stated : speech.map((one) => impliedTone(one));
  const tone = (["criticism", "advice", "praise"] as const).find((one) => tones.includes(one));
  if (!tone) return undefined;
  const at = tones.indexOf(tone);
  const telling = speech[at];
  const isTease = telling && anyOf(telling.aftermath, cues.LAUGHTER) && !anyOf(telling.replies, THANKS);
  if (!telling || (tone === "praise" && isTease)) return undefined;
  // Advice follows its announcement; praise and blame as often sum up what has been said since the person's name.
  const named = speech.findLastIndex((one, i) => i <= at && at - i <= REACH && mentionsIn(one).length > 0);
  const from = tone === "advice" ? at : named < 0 ? Math.max(0, at - 1) : named;
  const told = speech
    .slice(from, at + 1 + (tone === "advice" ? 1 : REACH))
    .filter((one) => one === telling || !cues.QUESTION.test(one.folded));
  const { owners } = ownersOf(subjectOf(tone, told), telling.meeting);
  return owners.length > 0 ? lifted("feedback", told, { tone, owners }) : undefined;
}
