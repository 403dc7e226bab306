import type { Meeting } from "../meeting";
import { bestOf } from "../same-work";
import { confirms, fitOf, goesOn, isAgreed, isParty, turnsSince } from "./about";
import { calledOffBy } from "./calling-off";
import { anyOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { type Cue, hear, type Matter, raisedMatter } from "./matter";
import { runIn, WHOLE_NAME } from "./naming";
import { hasSubject } from "./subject";
import { calledIn, takersIn } from "./takers";
import { deadlineSetIn, prioritySetIn } from "./terms";
import { hasTopic } from "./title";

/** A member's report on one piece of work, with the questions on it, may run this long before it is given a date. */
const STRETCH_TURNS = 36;
/** Nobody comes back to new work from further back than this many pieces, and a very long talk stays quick to read. */
const MOST_RECENT = 40;
/** Work that has stood as new for longer than this is new. */
const MISTAKEN_TURNS = 6;
const TO_SOMEBODY = /(?<![给跟和替帮诉])你(?!们?就?(?:别|不用)管)/;

const setsTerms = (sentence: Sentence, meeting: Meeting): boolean =>
  Boolean(deadlineSetIn(sentence, meeting) || prioritySetIn(sentence));

const leadsToWork = (lead: RegExp, folded: string): boolean =>
  cues.WORK.test(lead.exec(folded)?.slice(1).join("") ?? "");

/** Screens and cameras are the call's own, unless they are the team's work. */
function isMeant(sentence: Sentence, known: Matter[], meeting: Meeting): boolean {
  const { folded, speech } = sentence;
  if (cues.SUPPOSITION.test(folded) || cues.ADVICE.test(folded)) return false;
  if (!cues.HOUSEKEEPING.test(folded) || setsTerms(sentence, meeting) || speech.some(prioritySetIn)) return true;
  return known.some(({ name }) => runIn(folded, name) >= WHOLE_NAME);
}

function cueOf(sentence: Sentence, meeting: Meeting): Cue | null {
  const { folded, byChair, speech, speaker } = sentence;
  if (cues.ASSIGNMENT.test(folded)) return "assignment";
  if (cues.UNOWNED.test(folded)) return "unowned";
  const takers = takersIn(sentence, meeting);
  if (takers.length > 0) return takers.includes(speaker ?? "") ? "commitment" : "request";
  const [isWork, hasTerms] = [cues.WORK.test(folded), setsTerms(sentence, meeting)];
  if (cues.REQUEST.test(folded) && (isWork || hasTerms || speech.some(prioritySetIn))) return "request";
  // A chair ranks and moves other people's work, whatever else "I" does in the sentence.
  const isForOthers = byChair && (TO_SOMEBODY.test(folded) || prioritySetIn(sentence) || cues.CHANGE.test(folded));
  const isPromised = () => cues.COMMITMENT.test(folded) || leadsToWork(cues.OWN_WORK, folded);
  if (cues.INTENTION.test(folded) || (hasTerms && !isForOthers && isPromised())) return "commitment";
  if (isWork && (byChair || anyOf(speech, cues.WHO)) && leadsToWork(cues.OBLIGATION, folded)) return "unowned";
  const isCalled = (isWork || hasTerms) && calledIn(sentence, meeting).length > 0;
  const isOrder = byChair && !cues.QUESTION.test(folded) && !cues.RECOLLECTION.test(folded);
  if (isOrder && (cues.SOMETHING_NEW.test(folded) || (isWork && isCalled))) return "request";
  return (hasTerms && (byChair || isCalled)) || (isOrder && cues.NO_DATE.test(folded)) ? "terms" : null;
}

/** "That Friday is off; Wednesday" points at work by the day it had. */
function redated(matters: Matter[], sentence: Sentence, meeting: Meeting): Matter | undefined {
  const next = cues.CHANGE.test(sentence.folded) && deadlineSetIn(sentence, meeting);
  if (!next) return undefined;
  const rest = sentence.words.replace(next.words, "");
  return matters.findLast((matter) => {
    const words = matter.due?.deadline.words.replace(/^[这本]|(?:下班)?之?前$/g, "");
    return words && rest.includes(words) && isParty(matter, sentence, meeting);
  });
}

/** A bare "make it Wednesday instead" is about the last work that was dated for the member being talked to. */
function lastDated(matters: Matter[], sentence: Sentence, meeting: Meeting): Matter | undefined {
  const { byChair, folded } = sentence;
  if (!byChair || !cues.CHANGE.test(folded) || !deadlineSetIn(sentence, meeting) || hasTopic(sentence, meeting))
    return undefined;
  if (hasSubject(sentence, meeting) && !/你那[个块]|刚才/.test(folded)) return undefined;
  const isLive = (matter: Matter) => matter.owners.length > 0 && !matter.cancelled && isAgreed(matter);
  return bestOf(matters, (one) =>
    one.due && (one.known || isLive(one)) && isParty(one, sentence, meeting) ? one.due.by.place : 0,
  );
}

/** The known work that the member in the conversation last spoke of, which a bare date or "still P0" is about. */
function underDiscussion(matters: Matter[], sentence: Sentence, meeting: Meeting): Matter | undefined {
  const priority = sentence.speech.map(prioritySetIn).find(Boolean);
  const isStill = cues.STILL.test(sentence.folded);
  // A stretch is over once other work has been given its date.
  const lastDate = Math.max(0, ...matters.map((one) => (one.known || isAgreed(one) ? (one.due?.by.place ?? 0) : 0)));
  return bestOf(matters, (matter) => {
    const { known, finished, due, sentences } = matter;
    if (!isStill && (sentences.at(-1)?.place ?? 0) < lastDate) return 0;
    const fits = known && (!priority || priority === known.priority) && (isStill || (!finished && !due));
    const recency = STRETCH_TURNS - turnsSince(matter, sentence);
    return fits && recency > 0 && isParty(matter, sentence, meeting) ? recency : 0;
  });
}

/** The matter of a sentence that names none: the one in hand, or one that its date or priority must be meant for. */
function matterOf(sentence: Sentence, cue: Cue | null, all: Matter[], inHand: Matter | undefined, meeting: Meeting) {
  const { folded } = sentence;
  const held = inHand && goesOn(inHand, sentence, cue, meeting) ? inHand : undefined;
  const isFirm = held && (held.raised?.cue !== "terms" || isAgreed(held));
  const matter = isFirm ? held : (lastDated(all, sentence, meeting) ?? held);
  if (cue === "commitment" && sentence.byChair) return matter;
  const isBare = () =>
    (setsTerms(sentence, meeting) || cue === "request") &&
    (!hasSubject(sentence, meeting) || cues.POINTS_BACK.test(folded));
  return matter ?? (isBare() || cues.WHEN_DUE.test(folded) ? underDiscussion(all, sentence, meeting) : undefined);
}

/** Reads the talk as stretches, each about one piece of work, known or new, and gives what became of each. */
export function mattersIn(sentences: Sentence[], known: Matter[], meeting: Meeting): Matter[] {
  const raised = new Set<Matter>();
  let recent: Matter[] = [];
  let inHand: Matter | undefined;
  for (const sentence of sentences) {
    const { folded, speech } = sentence;
    if (!isMeant(sentence, known, meeting)) continue;
    const [all, cue] = [[...known, ...recent], cueOf(sentence, meeting)];
    const cancelled = calledOffBy(sentence, all, inHand, meeting);
    if (cancelled) cancelled.cancelled = sentence;
    const named =
      cancelled ?? bestOf(all, (one) => fitOf(one, sentence, cue, meeting)) ?? redated(all, sentence, meeting);
    let matter = named ?? matterOf(sentence, cue, all, inHand, meeting);

    // "Still P0" can only be said of work that already was, so what was taken for new or finished work is neither.
    const isStill =
      cues.STILL.test(folded) &&
      (!matter?.raised || (!matter.ranked && sentence.turn - matter.raised.by.turn <= MISTAKEN_TURNS));
    const old = isStill && (matter?.known ? matter : underDiscussion(known, sentence, meeting));
    if (old) {
      if (matter && raised.delete(matter)) old.due = matter.due ?? old.due;
      old.finished = false;
      matter = old;
    } else if (cue && (!matter || matter.finished)) {
      matter = raisedMatter(cue, sentence, meeting);
      const isLive = (one: Matter) => raised.has(one) && (isAgreed(one) || one === inHand);
      recent = [...recent.filter(isLive).slice(-MOST_RECENT), matter];
      raised.add(matter);
    }
    if (matter || cues.NEXT_SUBJECT.test(folded)) inHand = matter;
    if (!matter) continue;

    const keepsUp = matter.raised?.by.speech === speech || runIn(folded, matter.name) > 0;
    const isOnTerms = setsTerms(sentence, meeting) || cues.WHEN_DUE.test(folded) || cues.NO_HURRY.test(folded);
    if (named || cue || isOnTerms || keepsUp || confirms(sentence, matter)) hear(matter, sentence, meeting);
  }
  return [...known, ...raised];
}
