import { fold } from "@/lib/language/fold";
import { likeness } from "@/lib/language/likeness";
import { clausesOf, withoutStop } from "./cues";
import { inOrder, type WorkRecord } from "./records";

const MARKED =
  /^(?:更正|纠正|订正|勘误|(?:之前|前面|上面|刚才)?(?:写|说|记)错了?|[哦啊噢]?,?不对(?=,)|correction)(?:一下)?[:, ]*/;
/** Each gives the wrong words and the right ones. */
const SWAPS = [
  /不是\s*(?<wrong>[^，,]+?)[，,\s]*(?:而|应该|其实)?是\s*(?<right>[^，,]+)/,
  /是\s*(?<right>[^，,]+?)[，,\s]*而?不是\s*(?<wrong>[^，,]+)/,
  /(?<wrong>[^\s，,]+)\s*(?:应为|应该是|改为|改成)\s*(?<right>[^，,]+)/,
  /(?<right>\S+),? not (?<wrong>[^,]+)/,
];
const SAME_FACT = 0.6;

export const isCorrection = (text: string): boolean => MARKED.test(fold(text));

const withoutFigures = (text: string) => text.replace(/[\d.%]+/g, " ");

/** 12 is not found in 120. */
const standingAlone = (words: string) =>
  new RegExp(`(?<![\\d.])${words.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?!\\.?\\d)`);

/** A figure, and the two characters that lead up to it. */
const FIGURE = /(\p{L}{2}) ?(\d+(?:\.\d+)?)/gu;

/** “降到 65” corrects the one figure that also follows 降到. */
function withFigureOf(correction: string, earlier: string): string | null {
  const [given, ...others] = correction.matchAll(FIGURE);
  const alike = [...earlier.matchAll(FIGURE)].filter(([, lead]) => lead === given?.[1]);
  const [old] = alike;
  if (!given || !old || others.length > 0 || alike.length > 1) return null;
  return earlier.slice(0, old.index) + given[0] + earlier.slice(old.index + old[0].length);
}

/** The earlier text with only the contradicted words replaced, or null when the correction is not about it. */
function amended(earlier: string, correction: string): string | null {
  for (const swap of SWAPS) {
    const { wrong, right } = swap.exec(correction)?.groups ?? {};
    const found = wrong && standingAlone(wrong);
    if (found && right && found.test(earlier)) return earlier.replace(found, () => right.trim());
  }
  const clauses = clausesOf(earlier);
  const scores = clauses.map((clause) => likeness(withoutFigures(clause), withoutFigures(correction)));
  const best = Math.max(...scores);
  if (best < SAME_FACT) return withFigureOf(correction, earlier);
  const replaced = (clause: string) => correction + clause.slice(clause.trimEnd().search(/[，,；;。.]?$/));
  return withoutStop(clauses.map((clause, at) => (at === scores.indexOf(best) ? replaced(clause) : clause)).join(""));
}

/** Works each correction into the earlier record that it is about. One that fits none stands as a record. */
export function corrected(records: WorkRecord[]): WorkRecord[] {
  const result: WorkRecord[] = [];
  for (const record of inOrder(records)) {
    const words = record.text.slice(MARKED.exec(fold(record.text))?.[0].length ?? record.text.length);
    const [target] = (words ? result.toReversed() : [])
      .filter(({ text }) => amended(text, words) !== null)
      .sort((a, b) => likeness(b.text, words) - likeness(a.text, words));
    const text = target && amended(target.text, words);
    if (target && text)
      result[result.indexOf(target)] = { ...target, text, evidence: [...target.evidence, ...record.evidence] };
    else result.push(record);
  }
  return result;
}
