import type { Tone } from "@/lib/document/items";
import { CRITICISM } from "@/lib/language/private";
import type { Finding } from "../finding";
import { ownersOf } from "../owners";
import { ADVICE, cue, FROM_NOW_ON, QUESTION } from "./cues";
import { isJoke } from "./jokes";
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

function toneOf({ folded }: Utterance): Tone | null {
  if (CRITICISM.test(folded.replace("不是批评", ""))) return "criticism";
  if (ADVICE.test(folded)) return "advice";
  return PRAISE.test(folded) ? "praise" : null;
}

/** Few people say "I praise you", but the answer shows what was heard: thanks, an owning-up, or "I'll remember". */
function impliedTone(sentence: Sentence): Tone | null {
  const { folded, speech, replies, byChair } = sentence;
  if (!byChair || QUESTION.test(folded)) return null;
  const answer = replies.slice(0, 1);
  const isAnswered = [OWNING_UP, HEEDING, MODESTY].some((sign) => anyOf(answer, sign));
  if (!isAnswered && ![CENSURE, APPROVAL, FROM_NOW_ON].some((sign) => sign.test(folded))) return null;
  const names = speech.filter(({ place }) => place <= sentence.place).flatMap(mentionsIn);
  const isPersonal = names.some(({ name }) => partnersOf(sentence).includes(name));
  const isAtYou = isPersonal || /你.*你/.test(speech.map(({ words }) => words).join());
  if (CENSURE.test(folded) && (isAtYou || anyOf(answer, OWNING_UP))) return "criticism";
  if (anyOf(answer, OWNING_UP) && folded.length > 2 * SELF_CONTAINED_LENGTH) return "criticism";
  if (APPROVAL.test(folded) && (isPersonal || anyOf(answer, THANKS))) return "praise";
  if (/你(?:往后|以后|今后|下[次回])/.test(folded) && isPersonal) return "advice";
  if (FROM_NOW_ON.test(folded) && anyOf(answer, HEEDING)) return "advice";
  return isPersonal && anyOf(answer, MODESTY) ? "praise" : null;
}

/** Unnamed praise or advice is for the one being talked to. Criticism is never for a guess: a wrong one would hurt. */
function subjectOf(tone: Tone, telling: Sentence, told: Sentence[]): string[] {
  const partners = partnersOf(telling);
  const named = told.flatMap(mentionsIn).map(({ name }) => name);
  const name = named.find((one) => partners.includes(one)) ?? named[0];
  if (name) return [name];
  const isAnswered = [OWNING_UP, THANKS, HEEDING].some((sign) => anyOf(telling.replies.slice(0, 1), sign));
  if (isAnswered || partners[0] === partners[1]) return partners.slice(0, 1);
  return tone === "criticism" ? [] : partners.slice(-1);
}

/** What one speech says to a person about their work, if anything. */
export function feedbackIn(speech: Sentence[]): Finding | undefined {
  const stated = speech.map(toneOf);
  const tones = stated.some(Boolean) ? stated : speech.map(impliedTone);
  const tone = (["criticism", "advice", "praise"] as const).find((one) => tones.includes(one));
  const at = tone ? tones.indexOf(tone) : -1;
  const telling = speech[at];
  if (!tone || !telling || (tone === "praise" && isJoke(telling, false))) return undefined;
  // Advice follows its announcement; praise and blame as often sum up what has been said since the person's name.
  const named = speech.findLastIndex((one, i) => i <= at && at - i <= REACH && mentionsIn(one).length > 0);
  const from = tone === "advice" ? at : named < 0 ? Math.max(0, at - 1) : named;
  const around = speech.slice(from, at + 1 + (tone === "advice" ? 1 : REACH));
  const told = around.filter((one) => one === telling || !QUESTION.test(one.folded));
  const { owners } = ownersOf(subjectOf(tone, telling, told), telling.meeting);
  return owners.length > 0 ? lifted("feedback", told, { tone, owners }) : undefined;
}
