import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { sentencesOf } from "@/lib/language/sentences";
import { evidenceOf } from "../../evidence";
import { type Finding, finding, ofKind, shareOwner } from "../finding";
import type { Line, Meeting } from "../meeting";
import { bestOf, reportedOn } from "../same-work";
import * as cues from "./cues";
import { lifted, toneOf } from "./remarks";
import { clausesOf, plainly, refersTo, type Utterance } from "./utterance";

const ANSWER_LINES = 4;
const LONGEST_SENTENCE = 200;
const WONDERING = /哪|怎么|什么|是不是|\b(?:where|how|what|whether)\b/i;

const sentencesIn = (text: string) => sentencesOf(text, LONGEST_SENTENCE).map((sentence) => sentence.trim());

/** A status word further on than the next clause is as likely to be about a part of the work, or about other work. */
function statusAfterName(sentence: string, known: Finding) {
  const clauses = clausesOf(sentence);
  const naming = clauses.findIndex((clause) => refersTo({ folded: fold(clause) }, known) > 0);
  return naming < 0 ? null : statusIn(clauses.slice(naming, naming + 2).join(""));
}

/** How far known work has got, in its owner's own words: in a sentence that names it, or in their answer to one. */
export function updatesIn(lines: Utterance[], work: Finding[], { names }: Meeting): Finding[] {
  return lines.flatMap((line, at) => {
    const named = work.filter((one) => refersTo(line, one) > 0);
    if (named.length === 0 || toneOf(line)) return [];
    return sentencesIn(line.words).flatMap((sentence) => {
      const known = bestOf(named, (one) => refersTo({ folded: fold(sentence) }, one));
      if (!known) return [];
      const { title, owners } = known;
      const isOwners = ({ speaker }: Utterance) => owners.includes(names.spelled(speaker ?? ""));
      if (!cues.QUESTION.test(fold(sentence))) {
        const status = isOwners(line) ? statusAfterName(sentence, known) : null;
        return status ? lifted("update", [line], { title, owners, status, detail: plainly(sentence) }) : [];
      }
      const answer = lines
        .slice(at + 1, at + ANSWER_LINES)
        .find((one) => isOwners(one) && !cues.QUESTION.test(one.folded) && statusIn(one.words));
      const detail = sentencesIn(answer?.words ?? "").find((one) => statusIn(one) && !WONDERING.test(one));
      if (!answer || !detail) return [];
      return lifted("update", [line, answer], { title, owners, status: statusIn(detail), detail: plainly(detail) });
    });
  });
}

/** Prose runs several pieces of work into one paragraph. An open task that is named inside one gets its own entry. */
export function buriedIn(entries: Finding[], lines: Line[], open: Finding[]): Finding[] {
  const updates = ofKind(entries, "update");
  const reported = reportedOn(open, updates).map(([task]) => task);
  const unreported = open.filter((task) => !reported.includes(task));
  return updates.flatMap((entry) =>
    sentencesIn(entry.detail).flatMap((sentence) => {
      const mention = (task: Finding) =>
        shareOwner(task, entry) ? refersTo({ folded: fold(sentence) }, task) - 0.5 : 0;
      const known = bestOf(unreported, mention);
      if (!known) return [];
      const own = evidenceOf(lines.filter(({ text }) => text.includes(sentence)));
      return finding({
        kind: "update",
        origin: "report",
        title: known.title,
        detail: sentence,
        owners: entry.owners,
        status: statusIn(sentence) ?? entry.status,
        evidence: own.length > 0 ? own : entry.evidence,
      });
    }),
  );
}
