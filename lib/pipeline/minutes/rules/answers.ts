import { AGREEMENT, COMMITMENT, NO_DATE, QUESTION, REFUSAL, WHEN_DUE } from "./cues";
import type { Sentence } from "./sentence";
import { mentionsIn } from "./utterance";

/** Every region has its own yes, but whoever is asked by name and has an objection makes it in more words than this. */
const NOD = /^[^不没啊哈别还?]{1,7}$/;

export const accepts = ({ folded }: Sentence): boolean =>
  !REFUSAL.test(folded) && (AGREEMENT.test(folded) || (COMMITMENT.test(folded) && !QUESTION.test(folded)));

function nodsTo(sentence: Sentence, { folded, speaker, turn, speech }: Sentence): boolean {
  const isAsked = () => mentionsIn(sentence).some(({ name }) => name === speaker);
  return (
    turn === sentence.turn + 1 && speech.length === 1 && NOD.test(folded) && (folded.startsWith("嗯") || isAsked())
  );
}

/** The reply that says yes: in so many words, by saying the date again, or by turning to how soon or how urgent. */
export function yesTo(sentence: Sentence): Sentence | undefined {
  const days = sentence.speech.flatMap(({ deadline }) => deadline?.day ?? []);
  const agrees = (reply: Sentence) =>
    accepts(reply) ||
    days.some((day) => day === reply.deadline?.day) ||
    reply.priority ||
    WHEN_DUE.test(reply.folded) ||
    NO_DATE.test(reply.folded) ||
    (days.length > 0 && nodsTo(sentence, reply));
  return sentence.replies.find((reply) => reply.speech.indexOf(reply) < 2 && agrees(reply));
}
