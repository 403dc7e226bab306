import { fold } from "@/lib/language/fold";
import { translator } from "@/lib/language/phrase";
import { type Finding, finding, ofKind, shareOwner } from "../finding";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { cue, QUESTION, SLIPPING, SUPPOSITION } from "./cues";
import { tellingTerms } from "./naming";
import type { Sentence } from "./sentence";
import { hasSubject, tidy } from "./subject";
import { saysFinished } from "./threads";
import { titleOf } from "./title";
import { clausesOf, lifted, plainly, SELF_CONTAINED_LENGTH, sharedTopics } from "./utterance";

const PROBLEM = cue`^(?:问题|风险|problem|risk|blocker) ?:|(?:现在|目前|主要|最大)的?(?:问题|风险|瓶颈)(?:就?是|在于)|\b(?:the|our) (?:main |only |big(?:gest)? )?(?:problem|issue|risk|blocker) (?:is|here is)\b`;
const BAD_NEWS = cue`(?:有|说|报|提)一?个(?:新|小|比较)?(?:情况|问题|麻烦|风险|隐患|坏消息|事(?!儿?[想我])|不太?好的)`;
const TROUBLE = cue`报错|出错|失败|超时|超标|异常|故障|崩|挂了|积压|丢|漏|泄|[很太特]慢|[快要得]满|不够|不准|不一致|对不上|投诉|重复`;
const FAULT = cue`${TROUBLE.source}|坏了|[断缺没]货|闪退|卡[死住着]|欠费|涨[价了]|严重|是错的|[^,。]{2}没过|只够|[^,。]{2}(?:[打连登收搜]不[开上到]|不了)了?[,。]|\b(?:(?:is|are|still|went) (?:down|broken|blocked|stuck)|(?:keeps?|been|is|are) (?:fail|crash|throw|tim)ing|outage|won't (?:load|start|boot|open))\b|(?<=^heads up,? ).`;
const NO_FAULT = cue`[我你]|哈哈|\b(?:i|my|you|lol)\b|[?吗]|${SUPPOSITION.source}|${SLIPPING.source}`;
const MOST_SENTENCES = 3;
const tellerOf = ({ speaker, meeting }: Sentence) => ownersOf(speaker ? [speaker] : [], meeting).owners;

/** A problem that is called one, or that a member announces and then describes as something going wrong. */
export function problemIn(speech: Sentence[]): Finding | undefined {
  const told = speech.filter(({ folded }) => !QUESTION.test(folded) && !SUPPOSITION.test(folded));
  const stated = told.find(({ folded }) => PROBLEM.test(folded) && folded.length > 2 * SELF_CONTAINED_LENGTH);
  if (stated) {
    const from = stated.words.slice(stated.folded.search(PROBLEM));
    return lifted("problem", [stated], { title: titleOf({ ...stated, words: clausesOf(from).slice(0, 2).join("") }) });
  }
  const at = speech.findIndex(({ folded, byChair }) => !byChair && BAD_NEWS.test(folded));
  const news = at < 0 ? [] : speech.slice(at, at + MOST_SENTENCES).filter((one) => told.includes(one));
  const clauses = news.flatMap(({ words }) => clausesOf(words)).filter((clause) => !BAD_NEWS.test(fold(clause)));
  const trouble = clauses.findIndex((clause) => TROUBLE.test(fold(clause)));
  const [first] = news;
  if (!first || trouble < 0) return undefined;
  // The first clause says where the trouble is, even when a later one says what it is.
  const telling = clauses.filter((_, i) => i === 0 || i === trouble);
  const title = telling.map((clause) => plainly(clause).replace(/^就是|\P{L}+$/gu, ""));
  return lifted("problem", news, { title: title.join("，"), owners: tellerOf(first) });
}

/** In a chat nobody announces a problem: they say what is wrong, others join in, and it may be put right. */
export function troublesIn(messages: Sentence[]): Finding[] {
  const told = messages.filter((one) => FAULT.test(one.folded) && !NO_FAULT.test(one.folded) && !saysFinished(one));
  return told.flatMap((one, at) => {
    const terms = tellingTerms(one.folded);
    const isAlike = ({ folded }: Sentence) => terms.some((term) => folded.includes(term));
    const last = messages.findLast((later) => isAlike(later) && (told.includes(later) || saysFinished(later)));
    const isRepeat = told.slice(0, at).some((earlier) => isAlike(earlier) || one.turn - earlier.turn === 1);
    if (isRepeat || !hasSubject(one) || (last && saysFinished(last))) return [];
    const title = tidy(clausesOf(one.words).find((clause) => FAULT.test(fold(clause))) ?? one.words);
    return lifted("problem", [one], { title, owners: tellerOf(one) });
  });
}

/** Blocked work is a problem, whether or not its report lists it as one as well. */
export function obstaclesIn(findings: Finding[], { language }: Meeting): Finding[] {
  const blocked = ofKind(findings, "update").filter(({ status }) => status === "blocked");
  const unlisted = blocked.filter((entry, at) => {
    const listed = [...ofKind(findings, "problem"), ...blocked.slice(0, at)];
    return !listed.some((one) => shareOwner(one, entry) && sharedTopics(one, entry) > 0);
  });
  const t = translator(language);
  return unlisted.map(({ origin, title, detail, owners, evidence, flags }) =>
    finding({ kind: "problem", origin, title: title + t("受阻", " is blocked"), detail, owners, evidence, flags }),
  );
}
