import { fold } from "@/lib/language/fold";
import { likeness, termsOf } from "@/lib/language/likeness";
import type { Line, Meeting } from "../meeting";

/** A line in the spelling that cues are written in. */
export interface Utterance extends Line {
  folded: string;
}

export const utteranceOf = (line: Line): Utterance => ({ ...line, folded: fold(line.words) });

const LEAD_IN =
  /^(?:(?:那么?|然后|还有|另外|就是|对了?|好的?|行|嗯|哦|啊|所以|so|and|okay|ok|right|well|yeah|then)(?:[，,。.]\s*| (?=\w))|那(?=你|我|就|这)|然后|还有就是|另外)+/i;

/** The words without what only leads into them. */
export const plainly = (words: string): string => words.replace(LEAD_IN, "").trim() || words;

export const clausesOf = (words: string): string[] =>
  words.split(/(?<=[，。！？；!?;]|[,.] )/).filter((part) => part.trim());

/** Those named in the line, other than its speaker. A name that fits several people is given as written. */
export const namedIn = ({ words, speaker }: Line, { names }: Meeting): string[] =>
  names
    .mentions(words)
    .map(({ written, names: [name, rival] }) => (name && !rival ? name : written))
    .filter((name) => name !== (speaker && names.spelled(speaker)));

const POINTING = "(?:这个|那个|这块|那块|\\bthe |\\bthat )";

/** How surely words speak of a piece of work: by much of its title, or by one word of it that is pointed at. */
export function refersTo({ folded }: Utterance, title: string): number {
  const terms = [...new Set(termsOf(title))].filter((term) => term.length > (/^[a-z]+$/.test(term) ? 3 : 1));
  const heard = terms.filter((term) => folded.includes(term));
  const share = heard.length / terms.length;
  if (heard.length >= 2) return share >= 0.25 ? share : 0;
  const [term] = heard;
  return term && new RegExp(`${POINTING}${term}|${term}${POINTING}`).test(folded) ? share : 0;
}

const SMALL_WORDS =
  /[的了是在我你他她它们这那把和就都也要还不没有个吗吧呢啊给先再说刚才一下]|\b(?:the|an?|to|of|and|we|i|you|it|that|this|is|for|on|in|will|can|let|s|ll)\b/gi;

/** Likeness in the words that carry meaning. */
export const topicLikeness = (a: string, b: string): number => {
  const meaningful = (text: string) => termsOf(text.replace(SMALL_WORDS, " ")).filter((term) => term.length > 1);
  return likeness(meaningful(a).join(" "), meaningful(b).join(" "));
};
