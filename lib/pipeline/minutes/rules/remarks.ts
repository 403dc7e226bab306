import type { Finding } from "../finding";
import { decisionsIn } from "./decisions";
import { feedbackIn } from "./feedback";
import { problemIn, troublesIn } from "./problems";
import type { Sentence } from "./sentence";
import { plainly } from "./utterance";

/** A note's label, which makes a decision of what follows even if that is a task too. */
const LABELLED = /^(?:决定|结论|决议):/;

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
  const isFree = (sentence: Sentence) => !onTasks.has(sentence) || LABELLED.test(sentence.folded);
  const problems = others.map((speech) => problemIn(speech.filter(isFree)));
  const typed = others.flatMap((speech, at) => (problems[at] ? [] : speech.filter((one) => one.inChat && isFree(one))));
  return [...feedback, ...decisionsIn(others, isFree), ...problems, ...troublesIn(typed)].flatMap((one) => one ?? []);
}
