import * as cues from "./cues";
import type { Sentence } from "./sentence";
import { mentionsIn } from "./utterance";

/** Every region has its own yes, but whoever is asked by name and has an objection makes it in more words than this. */
const NOD = /^[^不没啊哈别?]{1,7}$/;

export const accepts = ({ folded }: Sentence): boolean =>
  !cues.REFUSAL.test(folded) &&
  (cues.AGREEMENT.test(folded) || (cues.COMMITMENT.test(folded) && !cues.QUESTION.test(folded)));

function nodsTo(sentence: Sentence, { folded, speaker, turn, speech }: Sentence): boolean {
  if (turn !== sentence.turn + 1 || speech.length > 1 || !NOD.test(folded)) return false;
  const isRequest = cues.WORK.test(sentence.folded) || cues.REQUEST.test(sentence.folded);
  return /^嗯+。?$/.test(folded) || (isRequest && mentionsIn(sentence).some(({ name }) => name === speaker));
}

/** The reply that says yes: in so many words, by saying the date again, or by turning to how soon or how urgent. */
export function yesTo(sentence: Sentence): Sentence | undefined {
  const days = sentence.speech.flatMap(({ deadline }) => deadline?.day ?? []);
  const agrees = (reply: Sentence) =>
    accepts(reply) ||
    days.some((day) => day === reply.deadline?.day) ||
    reply.priority ||
    cues.WHEN_DUE.test(reply.folded) ||
    cues.NO_DATE.test(reply.folded) ||
    (days.length > 0 && nodsTo(sentence, reply));
  return sentence.replies.find((reply) => reply.speech.indexOf(reply) < 2 && agrees(reply));
}
