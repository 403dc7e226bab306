import { findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import { estimateTokens } from "@/lib/language/tokens";
import type { Meeting } from "../meeting";
import * as cues from "./cues";
import { clausesOf } from "./utterance";

const ADDRESS =
  /^(?:[-*\s，,:：]|\[ \]|p[0-2]\b|结论|打算|谁|待办|行动项|那(?![个些])|请|麻烦|辛苦(?:一下)?|你们?|您|我(?!们|的)|回头|要不|[就再先来去嗯呃]|这样[，,]?$|好的?(?=我)|帮我|帮忙|(?:todo|action(?: item)?|can you|could you|would you|will you|please|you(?:'ll| will| should| need to|'re gonna|'re going to)|i(?:'ll| will| can)|will|be|to)\b)+/i;
const LOOSE_END = /(?:[\s，。！？；,.!?;]|[吧啊呗哈呀]|好吗|行吗|可以吗|([行好成得中])不\1|可不可以)+$/;
/** Fewer characters than this say too little to stand as a title. */
const SHORTEST = 8;
const LONGEST = 36;
const HAND_IN = /^[^把将]{0,8}(?:给|告诉)我$/;
const BOTH_OF_YOU = /(?<=.{4})就?你们[俩两几三]个?人?(?:一起|一块儿?)来?.?$/;
const POINTER = /^[把将]?(?:那个|这个)(?=.{4})/;

/** Speech without stops has no clauses, so a title starts at its verb. */
function aroundWork(clause: string): string {
  if (estimateTokens(clause) <= LONGEST) return clause;
  const rest = clause.slice(Math.max(0, fold(clause).search(cues.WORK)));
  return sentencesOf(rest, (LONGEST * rest.length) / estimateTokens(rest))[0] ?? rest;
}

/** The clause that names the work, less who is asked and by when: a title in the speaker's own words. */
export function titleOf(words: string, { names, day, nextMeeting }: Meeting, unowned = false): string {
  const bare = (clause: string) => {
    const [first] = names.mentions(clause);
    const called = first && /^[\s@那请]*$/.test(clause.slice(0, first.index));
    let rest = (called ? clause.slice(first.index + first.written.length) : clause).replace(
      /(?:^|\s)@\S+\s|^-\S+\s/,
      "",
    );
    for (const deadline of findDeadlines(rest, { saidOn: day, nextMeeting })) rest = rest.replace(deadline.words, "");
    return rest.replace(ADDRESS, "").replace(POINTER, "").replace(LOOSE_END, "").replace(BOTH_OF_YOU, "");
  };
  const clauses = clausesOf(words).map(aroundWork);
  // A clause that is only "you do it" or "hand it to me" asks for work without naming any.
  const tellsWhat = (clause: string) => bare(clause).length >= SHORTEST / 2 && !HAND_IN.test(bare(clause));
  const at = [
    cues.UNOWNED,
    ...(unowned ? [cues.OBLIGATION] : []),
    cues.ASSIGNMENT,
    cues.REQUEST,
    cues.WORK,
    cues.COMMITMENT,
  ]
    .map((cue) => clauses.findIndex((clause) => cue.test(fold(clause)) && (cue !== cues.REQUEST || tellsWhat(clause))))
    .find((index) => index >= 0);
  const [own = "", next] = clauses
    .slice(at ?? 0)
    .map(bare)
    .filter(Boolean);
  const before = at ? bare(clauses[at - 1] ?? "") : "";
  const isWhole = own.length >= SHORTEST && cues.WORK.test(fold(own));
  if (before && own.endsWith("负责")) return before;
  const parts = isWhole ? [own] : next ? [own, next] : [before, own];
  return parts.filter(Boolean).join(/\p{Script=Han}/u.test(own) ? "，" : ", ") || words;
}
