import { matchesOf } from "@/lib/language/fold";
import type { Finding } from "../finding";
import { hedgesIn } from "../flags";
import { anyOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { accepts } from "./terms";
import { clausesOf, lifted, SELF_CONTAINED_LENGTH, sharedTopics, topicTerms } from "./utterance";

/** A ruling is brief. In a longer speech than this, the same words are more often part of a story. */
const BRIEF_SPEECH = 150;
const MOST_SENTENCES = 3;
/** It takes more than one sign. */
const ENOUGH = 1.5;
/** Rulings with this many terms in common are on one thing. */
const SAME_SUBJECT = 3;
const SIGNS = [cues.RULE, cues.LIMIT, cues.CHOICE, cues.REJECTION, cues.FROM_NOW_ON].map(
  (sign) => new RegExp(sign, "g"),
);

const signsIn = ({ folded }: Sentence): number =>
  SIGNS.reduce((sum, sign) => sum + Math.min(2, matchesOf(folded, sign).length), cues.BAN.test(folded) ? ENOUGH : 0);

const isPlain = ({ folded }: Sentence): boolean =>
  ![cues.QUESTION, cues.SUPPOSITION, cues.HEARSAY, cues.STILL].some((cue) => cue.test(folded));

/** The sentences of a speech that lay something down: in so many words, or by the chair with enough signs of it. */
function rulingIn(speech: Sentence[]): Sentence[] {
  const stated = speech.filter(
    (one) => isPlain(one) && cues.DECISION.test(one.folded) && !cues.ANECDOTE.test(one.folded),
  );
  const [first] = speech;
  if (!first?.byChair || speech.map(({ words }) => words).join("").length > BRIEF_SPEECH) return stated;
  const signed = speech.filter((one) => isPlain(one) && signsIn(one) > 0 && !cues.ANECDOTE.test(one.folded));
  const isAgreed =
    first.replies.slice(0, 1).some(accepts) || anyOf(speech, cues.CONCLUDING) || anyOf(speech, cues.TAKING_BACK);
  const score = signed.reduce((sum, one) => sum + signsIn(one), Number(isAgreed) / 2);
  return stated.length > 0 || score >= ENOUGH
    ? speech.filter((one) => stated.includes(one) || signed.includes(one))
    : [];
}

/** The chair comes back to the subject of a ruling to say otherwise, as a rule after a member has brought it up. */
function goesBackOn(ruling: Finding, sentence: Sentence): boolean {
  const { byChair, folded, prompt, speech } = sentence;
  const shared = byChair && cues.CONTRAST.test(folded) && !folded.includes("你") ? sharedTopics(ruling, sentence) : 0;
  const isRecalled = () => prompt.some((one) => sharedTopics(ruling, one) > 0) || anyOf(speech, cues.LOOKING_BACK);
  return shared > 1 || (shared > 0 && isRecalled());
}

/** What a speech decides or takes back. `free` are its sentences that are not about a task. */
export function decisionIn(speech: Sentence[], free: Sentence[], earlier: Finding[]): Finding | undefined {
  const ruling = rulingIn(free);
  const takesBack = (one: Sentence) =>
    cues.TAKING_BACK.test(one.folded) && (one.byChair || cues.LOOKING_BACK.test(one.folded));
  const takingBack = free.filter(
    (one) => isPlain(one) && (takesBack(one) || earlier.some((ruled) => goesBackOn(ruled, one))),
  );
  const [first = takingBack[0]] = ruling;
  if (!first) return undefined;
  const rest = speech.slice(speech.indexOf(first)).slice(0, MOST_SENTENCES);
  const core = rest.slice(0, rest.findLastIndex((one) => ruling.includes(one)) + 1);
  const isShort = (some: Sentence[]) => some.map(({ words }) => words).join("").length < SELF_CONTAINED_LENGTH;
  const own = isShort(core) ? rest.filter((one) => free.includes(one) && isPlain(one)) : core;
  // A bare "that's settled" points at what was said before it.
  const before = speech[speech.indexOf(first) - 1] ?? first.prompt.at(-1);
  const told = before && isShort(own) && takingBack.length === 0 ? [before, ...own] : own;
  if (isShort(told) && takingBack.length === 0) return undefined;
  const decision = lifted("decision", told, { flags: hedgesIn(told) });
  // "It stays as it was" undoes an earlier ruling on the same thing, though nobody says "I take that back".
  const undoes = earlier.some((one) => {
    const shared = sharedTopics(one, decision);
    const isTopic = [...topicTerms(one)].some((term) => clausesOf(decision.detail)[0]?.includes(term));
    return (shared >= SAME_SUBJECT && anyOf(own, cues.REJECTION)) || (isTopic && anyOf(own, cues.KEEPING));
  });
  // People say "I take that back" all the time; it matters when it fits a ruling, or says what holds instead.
  if (ruling.length === 0 && !earlier.some((one) => sharedTopics(one, decision) > 0)) return undefined;
  return takingBack.length > 0 || undoes ? lifted("retraction", told, { flags: hedgesIn(told) }) : decision;
}
