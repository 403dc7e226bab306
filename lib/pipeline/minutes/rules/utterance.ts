import { fold, matchesOf } from "@/lib/language/fold";
import { termsOf } from "@/lib/language/likeness";
import { numberOf } from "@/lib/language/numbers";
import { distinctQuotes, evidenceOf } from "../../evidence";
import { type Finding, finding, textOf } from "../finding";
import { VERBATIM } from "../flags";
import type { Line, Meeting } from "../meeting";

/** A line in the spelling that cues are written in. */
export interface Utterance extends Line {
  folded: string;
  meeting: Meeting;
}

export const utteranceOf = (line: Line, meeting: Meeting) => ({ ...line, folded: fold(line.words), meeting });

/** A line shorter than this only points at what was said before it. */
export const SELF_CONTAINED_LENGTH = 12;

const LEAD_IN =
  /^(?:(?:那么?|然后|还有|另外|就是|对了?|好的?|行|嗯|哦|啊|所以|so|and|okay|ok|right|well|yeah|then)(?:[，,。.]\s*| (?=\w))|那(?=你|我|就|这)|然后|还有就是|另外)+/i;

/** The words without what only leads into them. */
export const plainly = (words: string): string => words.replace(LEAD_IN, "").trim() || words;

/** A finding in the talk's own words. */
export const lifted = (kind: Finding["kind"], lines: Utterance[], rest: Partial<Finding> = {}): Finding =>
  finding({
    kind,
    origin: "talk",
    detail: plainly(lines.map(({ words }) => words).join(" ")).replace(/(?<=[。！？；]) /g, ""),
    evidence: distinctQuotes(evidenceOf(lines)),
    ...rest,
    flags: [VERBATIM, ...(rest.flags ?? [])],
  });

export const clausesOf = (words: string): string[] =>
  words.split(/(?<=[，。！？；!?;]|[,.] |\p{Script=Han},)/u).filter((part) => part.trim());

/** Without a roster, only its place in the sentence shows that a word is a name. */
const PLAINLY_A_NAME =
  /(?<=(?:^|\s)@)[^\s，,：:]+|(?<=^|[，,：:；由\s])(?![你我他她谁这那由])\p{Script=Han}{2,3}(?=负责(?![人任]))/gu;

export interface Named {
  /** A name that fits several people is given as written. */
  name: string;
  before: string;
  after: string;
}

const mentions = new WeakMap<Utterance, Named[]>();

/** Those named in the line, other than its speaker, with the words on either side. */
export function mentionsIn(line: Utterance): Named[] {
  const kept = mentions.get(line);
  if (kept) return kept;
  const { words, folded, speaker, meeting } = line;
  const known = meeting.names.mentions(words);
  const plain = () =>
    matchesOf(words, PLAINLY_A_NAME).map(({ 0: written, index }) => ({ written, index, names: [written] }));
  const found = (known.length > 0 ? known : plain())
    .map(({ written, index, names: [name, rival] }) => ({
      name: name && !rival ? name : written,
      before: folded.slice(0, index),
      after: folded.slice(index + written.length),
    }))
    .filter(({ name }) => name !== speaker);
  mentions.set(line, found);
  return found;
}

const SMALL_WORDS =
  /之前|以后|现在|今天|可以|然后|时候|[的了是在我你他她它们这那把和就都也要还不没有个吗吧呢啊给先再说刚才一下]|\b(?:the|an?|to|of|and|we|i|you|it|that|this|is|for|on|in|will|can|let|s|ll)\b/gi;

const NUMERAL = /[零一二两三四五六七八九十百千万]{2,}/g;

const topicSets = new WeakMap<Finding | Utterance, Set<string>>();

/** The terms that carry meaning. A number is one term, so that twelve is not found in three hundred and twelve. */
export function topicTerms(said: Finding | Utterance): Set<string> {
  const kept = topicSets.get(said);
  if (kept) return kept;
  const plain = ("words" in said ? said.words : textOf(said))
    .replace(NUMERAL, (number) => ` ${numberOf(number)} `)
    .replace(SMALL_WORDS, " ");
  const terms = new Set(termsOf(plain).filter((term) => term.length > 1));
  topicSets.set(said, terms);
  return terms;
}

export const sharedTopics = (a: Finding | Utterance, b: Finding | Utterance): number =>
  [...topicTerms(b)].filter((term) => topicTerms(a).has(term)).length;
