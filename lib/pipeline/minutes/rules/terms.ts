import { type Deadline, findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { priorityIn } from "@/lib/language/marks";
import type { Priority } from "@/lib/language/work";
import type { Meeting } from "../meeting";
import * as cues from "./cues";
import { clausesOf, type Utterance } from "./utterance";

/** A clause with no more than this beside its date is an answer to "when?". */
const BARE_DATE_LENGTH = 7;

const settingClauses = ({ words }: Utterance): string[] =>
  clausesOf(words).filter((clause) => !cues.RECOLLECTION.test(fold(clause)));

/** The last deadline that the line sets. Days that are only talked about, or already past, set none. */
export function deadlineSetIn(line: Utterance, { day, nextMeeting }: Meeting): Deadline | undefined {
  const saidOn = line.day ?? day;
  return settingClauses(line)
    .flatMap((clause) => {
      const folded = fold(clause);
      return findDeadlines(clause, { saidOn, nextMeeting }).filter(
        ({ words }) =>
          clause.length - words.length <= BARE_DATE_LENGTH || cues.DUE.test(folded) || cues.WORK.test(folded),
      );
    })
    .findLast((deadline) => !deadline.day || deadline.day >= saidOn);
}

export const prioritySetIn = (line: Utterance): Priority | null => priorityIn(settingClauses(line).join(""));
