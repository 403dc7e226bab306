import { fold } from "@/lib/language/fold";
import { likeness } from "@/lib/language/likeness";
import * as cues from "./cues";
import { HAN } from "./naming";
import type { Sentence } from "./sentence";
import { isWork, SHORTEST, stripped, tidy, weightOf } from "./subject";
import { clausesOf } from "./utterance";

const SAME_WORDS = 0.7;
const RESULT = /完(?:[，。]|$)|[到出回]来|[压降升做跑]到|以[内上下]|\d/;
const REMARK = /^(?:既然|因为)|我[^,]{0,4}不|也不/;
/** Clauses about who has the work, until when, and why. */
const ASIDES = [cues.QUESTION, cues.HANDOVER, cues.CHANGE, cues.YOU_TWO, cues.VOLUNTEERING, cues.NO_HURRY, REMARK];

/** What the sentences ask for beyond the title. Work that has a goal in writing takes only a result to reach. */
export function goalOf(sentences: Sentence[], title: string, isKnown: boolean): string {
  const [first] = sentences;
  if (!first) return "";
  const { meeting } = first;
  const clauses = sentences.flatMap((sentence) => {
    const dueWords = sentence.deadline?.words ?? "";
    const clauses = clausesOf(sentence.words);
    const due = clauses.findLastIndex((clause) => clause.includes(dueWords));
    return clauses.map((clause, at) => (at === due ? clause.replace(dueWords, "") : clause));
  });
  const namesIt = (clause: string) => {
    const words = tidy(stripped(clause, meeting));
    return words.length > 1 && likeness(title, words) >= SAME_WORDS;
  };
  // What comes before the work is named only leads up to it.
  const from = isKnown ? 0 : Math.max(0, clauses.findIndex(namesIt));
  return clauses
    .filter((clause, at) => {
      const rest = stripped(clause, meeting);
      if (namesIt(clause) || weightOf(rest) < SHORTEST || ASIDES.some((cue) => cue.test(fold(clause)))) return false;
      return isKnown ? !/[你我您]/.test(rest) && (isWork(rest) || RESULT.test(rest)) : at >= from || isWork(rest);
    })
    .map((clause) => clause.replace(/^(?:那(?![个些]))?(?:[你我]们?)?[就先再]?|[\s，。！；,.!;]+$/g, ""))
    .join(HAN.test(title) ? "，" : ", ");
}
