import type { Tone } from "@/lib/document/items";
import { CRITICISM } from "@/lib/language/private";
import type { Finding } from "../finding";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { anyOf, partnersOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { lifted, mentionsIn, SELF_CONTAINED_LENGTH, type Utterance } from "./utterance";

/** How many sentences a remark runs on either side of the one that gives it away. */
const REACH = 2;

export function toneOf({ folded }: Utterance): Tone | null {
  if (CRITICISM.test(folded)) return "criticism";
  if (cues.ADVICE.test(folded)) return "advice";
  return cues.PRAISE.test(folded) ? "praise" : null;
}

/** One person speaks both before and after, so "you" can be nobody else. */
function isFaceToFace(sentence: Sentence): boolean {
  const [after, before] = partnersOf(sentence);
  return before !== undefined && before === after;
}

/** Few people say "I praise you", but the answer shows what was heard: thanks, an owning-up, or "I'll remember". */
function impliedTone(sentence: Sentence, meeting: Meeting): Tone | null {
  const { folded, speech, replies, byChair } = sentence;
  if (!byChair || cues.QUESTION.test(folded)) return null;
  const answer = replies.slice(0, 1);
  const isAnswered = [cues.OWNING_UP, cues.HEEDING, cues.MODESTY].some((cue) => anyOf(answer, cue));
  if (!isAnswered && ![cues.CENSURE, cues.APPROVAL, cues.FROM_NOW_ON].some((cue) => cue.test(folded))) return null;
  const names = speech.filter(({ place }) => place <= sentence.place).flatMap((one) => mentionsIn(one, meeting));
  const isPersonal = names.some(({ name }) => partnersOf(sentence).includes(name));
  const isLong = folded.length > 2 * SELF_CONTAINED_LENGTH;
  if (anyOf(answer, cues.OWNING_UP) && (isLong || cues.CENSURE.test(folded))) return "criticism";
  const isAtYou = (isPersonal || isFaceToFace(sentence)) && /你.*你/.test(speech.map(({ words }) => words).join());
  if (isAtYou && cues.CENSURE.test(folded)) return "criticism";
  if (cues.APPROVAL.test(folded) && (isPersonal || anyOf(answer, cues.THANKS))) return "praise";
  if (isPersonal && /你(?:往后|以后|今后|下[次回])/.test(folded) && !anyOf(sentence.aftermath, cues.LAUGHTER))
    return "advice";
  if (cues.FROM_NOW_ON.test(folded) && anyOf(answer, cues.HEEDING) && (isPersonal || folded.includes("你")))
    return "advice";
  return isLong && isPersonal && anyOf(answer, cues.MODESTY) ? "praise" : null;
}

/** Unnamed praise or advice is for the one being talked to. Criticism is never for a guess: a wrong one would hurt. */
function subjectOf(tone: Tone, told: Sentence[], meeting: Meeting): string[] {
  const [first] = told;
  const partners = first ? partnersOf(first) : [];
  const named = told.flatMap((one) => mentionsIn(one, meeting)).map(({ name }) => name);
  const name = named.find((one) => partners.includes(one)) ?? named[0];
  if (name) return [name];
  const isSure = first && (isFaceToFace(first) || anyOf(first.replies.slice(0, 1), cues.OWNING_UP));
  if (tone === "criticism") return isSure ? partners.slice(0, 1) : [];
  const isAnswered = [cues.THANKS, cues.HEEDING].some((cue) => anyOf(first?.replies.slice(0, 1) ?? [], cue));
  return isAnswered ? partners.slice(0, 1) : partners.slice(-1);
}

/** What one speech says to a person about their work, if anything. */
export function feedbackIn(speech: Sentence[], meeting: Meeting): Finding | undefined {
  const stated = speech.map(toneOf);
  const tones = stated.some(Boolean) ? stated : speech.map((one) => impliedTone(one, meeting));
  const tone = (["criticism", "advice", "praise"] as const).find((one) => tones.includes(one));
  if (!tone) return undefined;
  const at = tones.indexOf(tone);
  const telling = speech[at];
  const isTease = telling && anyOf(telling.aftermath, cues.LAUGHTER) && !anyOf(telling.replies, cues.THANKS);
  if (!telling || (tone === "praise" && isTease)) return undefined;
  // Advice follows its announcement; praise and blame as often sum up what has been said since the person's name.
  const named = speech.findLastIndex((one, i) => i <= at && at - i <= REACH && mentionsIn(one, meeting).length > 0);
  const from = tone === "advice" ? at : named < 0 ? Math.max(0, at - 1) : named;
  const told = speech
    .slice(from, at + 1 + (tone === "advice" ? 1 : REACH))
    .filter((one) => one === telling || !cues.QUESTION.test(one.folded));
  const { owners } = ownersOf(subjectOf(tone, told, meeting), meeting);
  return owners.length > 0 ? lifted("feedback", told, { tone, owners }) : undefined;
}
