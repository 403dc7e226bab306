import { type Deadline, findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { priorityIn } from "@/lib/language/marks";
import type { Priority } from "@/lib/language/work";
import type { Meeting } from "../meeting";
import * as cues from "./cues";
import { accepts, after, type Exchange } from "./exchanges";
import { clausesOf, type Utterance } from "./utterance";

/** A clause with no more than this beside its date is an answer to "when?". */
const BARE_DATE_LENGTH = 4;
const NEGATED = /(?:(?<![要行能])不(?![晚迟超])|别)[^,]{0,2}$|\bnot (?:by |until )?$/;

const settingClauses = ({ words }: Utterance): string[] =>
  clausesOf(words).filter((clause) => !cues.RECOLLECTION.test(fold(clause)));

/** The last deadline that the line sets. Days that are only talked about, or already past, set none. */
export function deadlineSetIn(line: Utterance, { day, nextMeeting }: Meeting): Deadline | undefined {
  const saidOn = line.day ?? day;
  return settingClauses(line)
    .flatMap((clause) => {
      const folded = fold(clause);
      if (cues.MISGIVING.test(folded)) return [];
      return findDeadlines(clause, { saidOn, nextMeeting }).filter(
        ({ words, index, day: due }) =>
          !NEGATED.test(folded.slice(0, index)) &&
          ((due !== saidOn && clause.length - words.length <= BARE_DATE_LENGTH) ||
            (due !== saidOn && cues.SETTLING.test(folded.slice(0, index))) ||
            cues.DUE.test(folded) ||
            cues.WORK.test(folded)),
      );
    })
    .findLast((deadline) => !deadline.day || deadline.day >= saidOn);
}

export const prioritySetIn = (line: Utterance): Priority | null => priorityIn(settingClauses(line).join(""));

/** When an exchange's work is due, how urgent it is, and who said yes, each by the line that tells. */
export function termsOf(exchange: Exchange, meeting: Meeting) {
  const { lead, lines } = exchange;
  const isAsked = exchange.cue !== "mention";
  // A speaker's own "right" is no yes, unless a promise comes with it: then one label is covering two people.
  const isReply = ({ speaker, folded }: Utterance) =>
    speaker !== lead.speaker || (cues.AGREEMENT.test(folded) && cues.COMMITMENT.test(folded));
  const yes = after(exchange, lead).filter(isReply).find(accepts);
  // Further down an exchange, a date counts only if somebody agrees to it, or has agreed to its speaker's request.
  const binding = lines.filter(
    (line) =>
      (isAsked && (line.turn <= lead.turn || (yes && line.speaker === lead.speaker))) ||
      (exchange.cue === "commitment" && line.turn <= lead.turn + 2) ||
      accepts(line) ||
      after(exchange, line, 1).some(accepts),
  );
  const dated = binding
    .flatMap((line) => ({ line, deadline: deadlineSetIn(line, meeting) }))
    .filter((one) => one.deadline);
  // An answer often echoes the date in other words, or haggles; the one who asks has the say.
  const due = dated.findLast(({ line }) => line.speaker === lead.speaker) ?? dated.at(-1);
  const ranked = lines.findLast((line) => (binding.includes(line) || line === lead) && prioritySetIn(line));
  const answer =
    yes ?? (due && after(exchange, due.line, 1).find((line) => accepts(line) && line.speaker !== due.line.speaker));
  const leadIsDated = due?.line === lead && isNearWork(due.deadline?.words ?? "", lead);
  return { due, ranked, answer, leadIsDated };
}

export type Terms = ReturnType<typeof termsOf>;

/** In a long speech, a verb here and a date there have nothing to do with each other. */
function isNearWork(dueWords: string, { words }: Utterance): boolean {
  const clauses = clausesOf(words);
  const at = clauses.findIndex((clause) => clause.includes(dueWords));
  const near = fold(clauses.slice(Math.max(0, at - 2), at + 2).join(""));
  return (
    [cues.REQUEST, cues.COMMITMENT].some((cue) => cue.test(near)) ||
    (cues.WORK.test(near) && !cues.COMMITMENT.test(fold(words)))
  );
}
