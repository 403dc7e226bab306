import { fold } from "@/lib/language/fold";
import { translator } from "@/lib/language/phrase";
import { type Finding, finding, ofKind, shareOwner } from "../finding";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { anyOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { titleOf } from "./title";
import { clausesOf, lifted, plainly, SELF_CONTAINED_LENGTH, sharedTopics } from "./utterance";

const MOST_SENTENCES = 3;

/** A problem that is called one, or that a member announces and then describes as something going wrong. */
export function problemIn(speech: Sentence[], meeting: Meeting): Finding | undefined {
  const stated = speech.find(
    ({ folded }) =>
      cues.PROBLEM.test(folded) && folded.length > 2 * SELF_CONTAINED_LENGTH && !anyOf([{ folded }], cues.QUESTION),
  );
  if (stated && !cues.SUPPOSITION.test(stated.folded)) {
    const from = stated.words.slice(stated.folded.search(cues.PROBLEM));
    return lifted("problem", [stated], { title: titleOf(clausesOf(from).slice(0, 2).join(""), meeting) });
  }
  const at = speech.findIndex(({ folded, byChair }) => !byChair && cues.BAD_NEWS.test(folded));
  const told = at < 0 ? [] : speech.slice(at, at + MOST_SENTENCES).filter(({ folded }) => !cues.QUESTION.test(folded));
  const clauses = told.flatMap(({ words }) => clausesOf(words)).filter((clause) => !cues.BAD_NEWS.test(fold(clause)));
  const trouble = clauses.findIndex((clause) => cues.TROUBLE.test(fold(clause)));
  if (trouble < 0) return undefined;
  // The first clause says where the trouble is, even when a later one says what it is.
  const title = [...new Set([clauses[0], clauses[trouble]])].map((clause) =>
    plainly(clause ?? "").replace(/^就是|\P{L}+$/gu, ""),
  );
  const { owners } = ownersOf(told[0]?.speaker ? [told[0].speaker] : [], meeting);
  return lifted("problem", told, { title: title.join("，"), owners });
}

/** Blocked work is a problem, whether or not its report lists it as one as well. */
export function obstaclesIn(findings: Finding[], { language }: Meeting): Finding[] {
  const isListed = (entry: Finding) =>
    ofKind(findings, "problem").some((problem) => shareOwner(problem, entry) && sharedTopics(problem, entry) > 0);
  const blocked = ofKind(findings, "update").filter(({ status }) => status === "blocked");
  const t = translator(language);
  const isFirst = (entry: Finding) =>
    entry === blocked.find((one) => shareOwner(one, entry) && sharedTopics(one, entry) > 0);
  const unlisted = blocked.filter((entry) => !isListed(entry) && isFirst(entry));
  return unlisted.map(({ origin, title, detail, owners, evidence, flags }) =>
    finding({ kind: "problem", origin, title: title + t("受阻", " is blocked"), detail, owners, evidence, flags }),
  );
}
