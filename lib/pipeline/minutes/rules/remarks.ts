import { type Finding, ofKind } from "../finding";
import type { Meeting } from "../meeting";
import type { Sentence } from "./conversation";
import * as cues from "./cues";
import { decisionIn } from "./decisions";
import { feedbackIn } from "./feedback";
import { problemIn } from "./problems";

/** The feedback, decisions and problems of a talk. `taken` are the sentences that give, change or call off tasks. */
export function remarksIn(sentences: Sentence[], taken: Set<Sentence>, meeting: Meeting): Finding[] {
  const found: Finding[] = [];
  for (const speech of new Set(sentences.map((one) => one.speech))) {
    const feedback = feedbackIn(speech, meeting);
    // What is said to one person about their work must not reach the group as a decision or a problem.
    const free = speech.filter(
      (one) =>
        (!taken.has(one) || (cues.TAKING_BACK.test(one.folded) && !cues.CHANGE.test(one.folded))) &&
        !feedback?.detail.includes(one.words.slice(-6)),
    );
    const others = [decisionIn(speech, free, ofKind(found, "decision")), problemIn(free, meeting)];
    found.push(...[feedback, ...(feedback?.tone === "criticism" ? [] : others)].flatMap((one) => one ?? []));
  }
  return found;
}
