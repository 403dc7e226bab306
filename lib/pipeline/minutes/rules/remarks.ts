import type { Finding } from "../finding";
import { AGREEMENT } from "./cues";
import { decisionsIn } from "./decisions";
import { feedbackIn } from "./feedback";
import { problemIn } from "./problems";
import type { Sentence } from "./sentence";
import { plainly, SELF_CONTAINED_LENGTH } from "./utterance";

/** A note's label, which makes a decision of what follows even if that is a task too. */
const LABELLED = /^(?:决定|结论|决议):/;

/** Whether a sentence only gives, changes or agrees to a task.  */
function isOnTask(sentence: Sentence, onTasks: Set<Sentence>): boolean {
  const { folded, prompt } = sentence;
  if (LABELLED.test(folded)) return false;
  const onlyAgrees = folded.length < SELF_CONTAINED_LENGTH && AGREEMENT.test(folded);
  return onTasks.has(sentence) || (onlyAgrees && prompt.some((one) => onTasks.has(one)));
}

/** The feedback, decisions and problems of a talk. `onTasks` are the sentences that give, change or call off tasks. */
export function remarksIn(sentences: Sentence[], onTasks: Set<Sentence>): Finding[] {
  const speeches = [...new Set(sentences.map(({ speech }) => speech))];
  const feedback = speeches.map(feedbackIn);
  const others = speeches.map((speech, at) => {
    const { tone, detail = "" } = feedback[at] ?? {};
    // What is said to one person about their work must not reach the group as a decision or a problem.
    if (tone === "criticism") return [];
    return speech.filter((one) => !detail.includes(plainly(one.words)));
  });
  const isFree = (sentence: Sentence) => !isOnTask(sentence, onTasks);
  const problems = others.map((speech) => problemIn(speech.filter(isFree)));
  return [...feedback, ...decisionsIn(others, isFree), ...problems].flatMap((one) => one ?? []);
}
