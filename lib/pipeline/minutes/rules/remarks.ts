import { type Finding, ofKind } from "../finding";
import type { Meeting } from "../meeting";
import type { Sentence } from "./conversation";
import * as cues from "./cues";
import { decisionIn } from "./decisions";
import { feedbackIn } from "./feedback";
import { problemIn } from "./problems";
import { plainly, SELF_CONTAINED_LENGTH } from "./utterance";

/** Whether a sentence only gives, changes or agrees to a task. One that takes words back may undo a ruling as well. */
function isOnTask(sentence: Sentence, taken: Set<Sentence>): boolean {
  const { folded, prompt } = sentence;
  if (cues.LABELLED.test(folded) || (cues.TAKING_BACK.test(folded) && !cues.CHANGE.test(folded))) return false;
  const onlyAgrees = folded.length < SELF_CONTAINED_LENGTH && cues.AGREEMENT.test(folded);
  return taken.has(sentence) || (onlyAgrees && prompt.some((one) => taken.has(one)));
}

/** The feedback, decisions and problems of a talk. `taken` are the sentences that give, change or call off tasks. */
export function remarksIn(sentences: Sentence[], taken: Set<Sentence>, meeting: Meeting): Finding[] {
  const found: Finding[] = [];
  for (const speech of new Set(sentences.map((one) => one.speech))) {
    const feedback = feedbackIn(speech, meeting);
    if (feedback) found.push(feedback);
    // What is said to one person about their work must not reach the group as a decision or a problem.
    if (feedback?.tone === "criticism") continue;
    const free = speech.filter((one) => !isOnTask(one, taken) && !feedback?.detail.includes(plainly(one.words)));
    const remarks = [decisionIn(speech, free, ofKind(found, "decision")), problemIn(free, meeting)];
    found.push(...remarks.flatMap((one) => one ?? []));
  }
  return found;
}
