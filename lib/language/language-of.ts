import type { Language } from "./phrase";

const CHINESE_GRAMMAR = /[的了是在我你他她们們这這那把和就都也要还還不没沒有个個吗嗎吧呢给給先再下已到]/g;
const ENGLISH_GRAMMAR =
  /\b(?:the|an?|is|are|was|be|to|of|and|in|on|for|by|with|we|i|you|it|that|this|will|can|not)\b/gi;

const count = (text: string, what: RegExp): number => text.match(what)?.length ?? 0;

/** Terms and names are borrowed but grammar is not, so the small words decide. Without any, the script does. */
export function languageOf(text: string): Language {
  const grammar = count(text, CHINESE_GRAMMAR) - count(text, ENGLISH_GRAMMAR);
  const lead = grammar || count(text, /\p{Script=Han}/gu) - count(text, /[a-z]+/gi) / 2;
  return lead < 0 ? "en" : "zh";
}
