import { fold } from "@/lib/language/fold";
import { likeness } from "@/lib/language/likeness";
import type { Meeting } from "../meeting";
import { CHANGE, HANDOVER, NO_HURRY, QUESTION, VOLUNTEERING, YOU_TWO } from "./cues";
import { HAN } from "./naming";
import type { Sentence } from "./sentence";
import { isWork, SHORTEST, stripped, tidy, weightOf } from "./subject";
import { clausesOf } from "./utterance";

const SAME_WORDS = 0.7;
const RESULT = /完(?:[，。]|$)|[到出回]来|[压降升做跑]到|以[内上下]|\d/;
const REMARK = /^(?:既然|因为)|我[^,]{0,4}不|也不/;
/** Clauses about who has the work, until when, and why. */
const ASIDES = [QUESTION, HANDOVER, CHANGE, YOU_TWO, VOLUNTEERING, NO_HURRY, REMARK];

/** What the sentences ask for beyond the title. Work that has a goal in writing takes only a result to reach. */
export function goalOf(sentences: Sentence[], title: string, isKnown: boolean, meeting: Meeting): string {
  const clauses = sentences.flatMap(({ words, deadline }) => clausesOf(words.replaceAll(deadline?.words ?? "", "")));
  const namesIt = (clause: string) => likeness(title, tidy(stripped(clause, meeting))) >= SAME_WORDS;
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
