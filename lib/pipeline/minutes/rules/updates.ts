import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { sentencesOf } from "@/lib/language/sentences";
import { evidenceOf } from "../../evidence";
import { type Finding, finding, ofKind, shareOwner } from "../finding";
import type { Line } from "../meeting";
import { bestOf, reportedOn } from "../same-work";
import { QUESTION, SUPPOSITION } from "./cues";
import { refersTo, runIn, WHOLE_NAME, writtenName } from "./naming";
import type { Sentence } from "./sentence";
import { clausesOf, lifted, plainly } from "./utterance";

const LONGEST_SENTENCE = 200;
/** Right after the work's name, and from its owner, these say as much as "finished". */
const OVER = /,(?:已经)?完了。|我(?:已经)?[^,忘丢漏]掉了/;
const WONDERING = /哪|怎么|什么|是不是|\b(?:where|how|what|whether)\b/i;

const tellsState = ({ folded }: Sentence): boolean =>
  ![QUESTION, SUPPOSITION, WONDERING].some((cue) => cue.test(folded));

/** A status word further on than the next clause is as likely to be about a part of the work, or about other work. */
function statusAfterName({ folded }: Sentence, known: Finding) {
  const clauses = clausesOf(folded);
  const naming = clauses.findIndex((clause) => runIn(clause, writtenName(known)) > 0);
  const words = naming < 0 ? "" : clauses.slice(naming, naming + 2).join("");
  return statusIn(words) ?? (OVER.test(words) ? "done" : null);
}

/** Its owner may open with one word of a name, when the state follows at once: 迁移做完了. */
function opensWith({ folded }: Sentence, known: Finding): boolean {
  const [clause = ""] = clausesOf(folded);
  const name = writtenName(known);
  const isLast = name.terms.slice(-1).some((term) => /^.{0,4}$/.test(clause.split(term)[0] ?? clause));
  return runIn(clause, name) === WHOLE_NAME - 1 || (isLast && runIn(clause, name) > 0 && statusIn(clause) !== null);
}

/** How far known work has got, in its owner's own words: in a sentence that names it, or in their answer to one. */
export function updatesIn(sentences: Sentence[], work: Finding[]): Finding[] {
  return sentences.flatMap((sentence) => {
    const { folded, speaker, replies } = sentence;
    const heard = work.filter((one) => writtenName(one).terms.some((term) => folded.includes(term)));
    const own = heard.filter(({ owners }) => owners.includes(speaker ?? ""));
    const known = bestOf(heard, (one) => refersTo(folded, one)) ?? own.find((one) => opensWith(sentence, one));
    if (!known) return [];
    const { title, owners } = known;
    if (!QUESTION.test(folded)) {
      const status = own.includes(known) ? statusAfterName(sentence, known) : null;
      return status ? lifted("update", [sentence], { title, owners, status }) : [];
    }
    const answer = replies
      .slice(0, 2)
      .find((one) => owners.includes(one.speaker ?? "") && tellsState(one) && statusIn(one.words));
    if (!answer) return [];
    const detail = plainly(answer.words);
    return lifted("update", [sentence, answer], { title, owners, status: statusIn(detail), detail });
  });
}

/** Prose runs several pieces of work into one paragraph. An open task that is named inside one gets its own entry. */
export function buriedIn(entries: Finding[], lines: Line[], open: Finding[]): Finding[] {
  const updates = ofKind(entries, "update");
  const reported = reportedOn(open, updates).map(([task]) => task);
  const unreported = open.filter((task) => !reported.includes(task));
  return updates.flatMap((entry) =>
    sentencesOf(entry.detail, LONGEST_SENTENCE).flatMap((sentence) => {
      const fit = (task: Finding) => (shareOwner(task, entry) ? refersTo(fold(sentence), task) + 1 - WHOLE_NAME : 0);
      const [known, detail] = [bestOf(unreported, fit), sentence.trim()];
      if (!known) return [];
      const own = evidenceOf(lines.filter(({ text }) => text.includes(detail)));
      const said = {
        detail,
        status: statusIn(detail) ?? entry.status,
        evidence: own.length > 0 ? own : entry.evidence,
      };
      return finding({ kind: "update", origin: "report", title: known.title, owners: entry.owners, ...said });
    }),
  );
}
