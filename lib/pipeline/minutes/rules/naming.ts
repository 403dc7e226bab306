import { fold } from "@/lib/language/fold";
import { termsOf } from "@/lib/language/likeness";
import { soundOf } from "@/lib/language/name-forms";
import { type Finding, textOf } from "../finding";
import { WORK } from "./cues";

/** What a piece of work is called, and the words that go with it. */
export interface Name {
  /** One of these must be heard exactly. */
  terms: string[];
  /** These, or the like in sound, may stand beside it. */
  near: Set<string>;
}

/** So many characters in a row are the work's name. Fewer are a word of it, which may be about anything. */
export const WHOLE_NAME = 4;

/** A name is looked for this many characters to either side of a word of it. */
const REACH = 12;
export const HAN = /[㐀-鿿]/;
const UNIT = /[a-z][a-z\d]*|\d+|[㐀-鿿,。?!;:、]/g;
const GRAMMAR =
  /[的了是在我你咱他她它们这那把和跟就都也要还不没有个吗吧呢啊给先再说,。?!;:、]|^(?:the|and|for|you|can|will|that|this|with|get|have|has|are|was|all|not|but|our|need|just|still|those|from|pls|please)$|^[a-z\d]{1,2}$/;
const EVERYDAY =
  /之前|以后|现在|今天|明天|可以|然后|时[候间]|日子|一下|刚才|东西|问题|[事活][儿情]|[本下上]周|周[一二三四五六日会报]|礼拜|工作|已经|直接|单独|顺便|正好|回头|[人大]家|自己|知道|觉得|[怎什]么|^一.$|^.一$|[出起下过回][来去]|^[零一二两三四五六七八九十][零一二两三四五六七八九十百千万号月]$/;

const CLAUSE_START = /(?:^|[,。:;])(?:那么?|就是|所以|然后|还有|至于|先?说说?|[你我]的?|刚才|把){0,3}.?$/;

export const isEveryday = (term: string): boolean => EVERYDAY.test(term);
const isWord = (unit: string): boolean => /^[a-z\d]/.test(unit);
const unitsOf = (folded: string): string[] => folded.replaceAll("的", "").match(UNIT) ?? [];

/** Latin words and pairs of characters, without those that any sentence has. */
export function tellingTerms(folded: string): string[] {
  const units = folded.match(UNIT) ?? [];
  const terms = units.flatMap((unit, at) => {
    const next = units[at + 1] ?? ",";
    if (GRAMMAR.test(unit)) return [];
    return isWord(unit) ? unit : isWord(next) || GRAMMAR.test(next) ? [] : unit + next;
  });
  return [...new Set(terms)].filter((term) => !isEveryday(term));
}

/** Speech recognition often gets one character of a pair right, and only the sound of the other. */
const soundsOf = (a: string, b: string): string[] => [`${a} ${soundOf(b)}`, `${soundOf(a)} ${b}`];

export function nameOf(titles: string, about = titles): Name {
  const terms = tellingTerms(fold(titles));
  const nouns = terms.filter((term) => !WORK.test(term));
  const pairs = termsOf(titles).filter((term) => term.length > 1 && !isWord(term));
  const near = [...pairs, ...(about === titles ? terms : tellingTerms(fold(about)))];
  const sounds = near.flatMap((term) => (isWord(term) ? term : soundsOf(term.charAt(0), term.charAt(1))));
  return { terms: nouns.length > 0 ? nouns : terms, near: new Set(sounds) };
}

/** How many characters of the name's words stand in a row from the start or the end of a term, going outwards. */
function reachOf(units: string[], from: string, near: Name["near"], isBackwards: boolean): number {
  const joins = (a = ",", b = ",") => (isBackwards ? soundsOf(b, a) : soundsOf(a, b)).some((sound) => near.has(sound));
  const end = units.findIndex(
    (unit, at) => !near.has(unit) && !joins(units[at - 1] ?? from, unit) && !joins(unit, units[at + 1]),
  );
  return units.slice(0, end < 0 ? undefined : end).reduce((sum, unit) => sum + (isWord(unit) ? 2 : 1), 0);
}

/** The longest run of the name's words in a text, in characters; a Latin word counts as two. */
export function runIn(folded: string, { terms, near }: Name): number {
  let longest = 0;
  for (const term of terms) {
    const at = folded.lastIndexOf(term);
    if (at < 0 || (isWord(term) && !unitsOf(folded).includes(term))) continue;
    const before = unitsOf(folded.slice(Math.max(0, at - REACH), at)).reverse();
    const after = unitsOf(folded.slice(at + term.length, at + term.length + REACH));
    const run = reachOf(before, term.charAt(0), near, true) + 2 + reachOf(after, term.slice(-1), near, false);
    longest = Math.max(longest, run);
  }
  return longest;
}

/** 那个限流, 限流这块, or 限流 by itself. */
export function isPointedAt(term: string, folded: string): boolean {
  const at = folded.indexOf(term);
  if (at < 0) return false;
  const [before, after] = [folded.slice(0, at), folded.slice(at + term.length)];
  const standsAlone = CLAUSE_START.test(before) && /^.?[呢啊,。?]/.test(after);
  return (
    standsAlone || /^.?(?:[这那][个块件]|的事)/.test(after) || /(?:[这那][个块]|刚才那.?|\bth(?:e|at) )$/.test(before)
  );
}

/** One word of a name is enough where it is what the clause is about: pointed at, or at its start. */
export const isTopic = (term: string, folded: string): boolean =>
  isPointedAt(term, folded) || (folded.includes(term) && CLAUSE_START.test(folded.slice(0, folded.indexOf(term))));

const names = new WeakMap<Finding, Name>();

export function writtenName(work: Finding): Name {
  const name = names.get(work) ?? nameOf(work.title, textOf(work));
  names.set(work, name);
  return name;
}

/** How surely words speak of a piece of work: by its name, or by one word of it that is pointed at. 0 for not. */
export function refersTo(folded: string, work: Finding): number {
  const name = writtenName(work);
  const run = runIn(folded, name);
  if (run === 0 || run >= Math.min(WHOLE_NAME, work.title.length)) return run;
  return name.terms.some((term) => isPointedAt(term, folded)) ? run : 0;
}
