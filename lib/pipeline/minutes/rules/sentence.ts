import type { Deadline } from "@/lib/language/deadlines";
import type { Priority } from "@/lib/language/work";
import type { Utterance } from "./utterance";

/** One sentence of a line, in its place in the talk. Its `text` is still the whole line's, which is what is quoted. */
export interface Sentence extends Utterance {
  /** Counts the talk's sentences. */
  place: number;
  /** All that the speaker says in this turn, or in a chat this message; and the same for the one before. */
  speech: Sentence[];
  prompt: Sentence[];
  /** What others say in the next two turns. */
  replies: Sentence[];
  /** What anybody says in the next four. */
  aftermath: Sentence[];
  byChair: boolean;
  inChat: boolean;
  /** Part of a run through who has what, by when. */
  isRecap: boolean;
  deadline?: Deadline;
  priority: Priority | null;
}

export const speechesBefore = ({ prompt }: Sentence, count: number): Sentence[][] =>
  count > 0 && prompt[0] ? [...speechesBefore(prompt[0], count - 1), prompt] : [];

/** The one before it in its speech. */
export const sentenceBefore = ({ speech, place }: Sentence) => speech.find((one) => one.place === place - 1);

/** The sentence and what follows it in its speech. */
export const onwardsFrom = ({ speech, place }: Sentence): Sentence[] => speech.filter((one) => one.place >= place);

export const byPlace = (a: Sentence, b: Sentence): number => a.place - b.place;

export const anyOf = (sentences: Sentence[], cue: RegExp): boolean => sentences.some(({ folded }) => cue.test(folded));

export const setsTerms = ({ deadline, priority }: Sentence): boolean => Boolean(deadline || priority);

/** Who is being talked to: the one who answers, or else the one who spoke before. */
export const partnersOf = ({ replies, prompt, speaker }: Sentence): string[] =>
  [replies[0]?.speaker, prompt[0]?.speaker].flatMap((name) => (name && name !== speaker ? name : []));
