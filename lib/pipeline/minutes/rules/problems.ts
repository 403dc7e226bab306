import { fold } from "@/lib/language/fold";
import { translator } from "@/lib/language/phrase";
import { type Finding, finding, ofKind, shareOwner } from "../finding";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import * as cues from "./cues";
import { cue } from "./cues";
import type { Sentence } from "./sentence";
import { titleOf } from "./title";
import { clausesOf, lifted, plainly, SELF_CONTAINED_LENGTH, sharedTopics } from "./utterance";

const PROBLEM = cue`^(?:问题|风险|problem|risk|blocker) ?:|(?:现在|目前|主要|最大)的?(?:问题|风险|瓶颈)(?:就?是|在于)|\b(?:the|our) (?:main |only |big(?:gest)? )?(?:problem|issue|risk|blocker) (?:is|here is)\b`;
const BAD_NEWS = cue`(?:有|说|报|提)一?个(?:新|小|比较)?(?:情况|问题|麻烦|风险|隐患|坏消息|事儿?(?![想我])|不太?好的)`;
const TROUBLE = cue`报错|出错|失败|超时|超标|异常|故障|崩|挂了|积压|丢|漏|泄|[很太特]慢|[快要得]满|不够|不准|不一致|对不上|投诉|重复`;
const MOST_SENTENCES = 3;

/** A problem that is called one, or that a member announces and then describes as something going wrong. */
export function problemIn(speech: Sentence[]): Finding | undefined {
  const stated = speech.find(
    ({ folded }) => PROBLEM.test(folded) && folded.length > 2 * SELF_CONTAINED_LENGTH && !cues.QUESTION.test(folded),
  );
  if (stated && !cues.SUPPOSITION.test(stated.folded)) {
    const from = stated.words.slice(stated.folded.search(PROBLEM));
    return lifted("problem", [stated], { title: titleOf({ ...stated, words: clausesOf(from).slice(0, 2).join("") }) });
  }
  const at = speech.findIndex(({ folded, byChair }) => !byChair && BAD_NEWS.test(folded));
  const told = at < 0 ? [] : speech.slice(at, at + MOST_SENTENCES).filter(({ folded }) => !cues.QUESTION.test(folded));
  const clauses = told.flatMap(({ words }) => clausesOf(words)).filter((clause) => !BAD_NEWS.test(fold(clause)));
  const trouble = clauses.findIndex((clause) => TROUBLE.test(fold(clause)));
  const [first] = told;
  if (!first || trouble < 0) return undefined;
  // The first clause says where the trouble is, even when a later one says what it is.
  const title = [...new Set([clauses[0], clauses[trouble]])].map((clause) =>
    plainly(clause ?? "").replace(/^就是|\P{L}+$/gu, ""),
  );
  const { owners } = ownersOf(first.speaker ? [first.speaker] : [], first.meeting);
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
