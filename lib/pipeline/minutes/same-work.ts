import { overlap, termsOf } from "@/lib/language/likeness";
import { type Finding, shareOwner, textOf } from "./finding";

const SAME_TITLE = 0.6;

const termSets = new WeakMap<Finding, { title: Set<string>; whole: Set<string> }>();

/** Kept, because every finding is compared with every other each time the draft is shown. */
export function termsIn(one: Finding) {
  const sets = termSets.get(one) ?? { title: new Set(termsOf(one.title)), whole: new Set(termsOf(textOf(one))) };
  termSets.set(one, sets);
  return sets;
}

/**
 * How surely two findings are about one piece of work; 0 for not. Titles decide, but a title can be reworded
 * entirely, so one person's two P0s with like details count too.
 */
export function sameWork(a: Finding, b: Finding): number {
  const [left, right] = [termsIn(a), termsIn(b)];
  const titles = overlap(left.title, right.title);
  if (!shareOwner(a, b)) {
    const handedOver = a.origin !== b.origin || a.origin === "talk";
    return handedOver && titles >= 0.9 ? titles : 0;
  }
  const bothP0 = a.priority === "P0" && b.priority === "P0";
  const inDetail = Math.max(overlap(left.title, right.whole), overlap(right.title, left.whole));
  const shared = [...left.whole].filter((term) => right.whole.has(term)).length;
  const isClose = bothP0 || titles >= 0.3 || inDetail >= SAME_TITLE;
  const reworded = shared >= (isClose ? 2 : titles > 0 ? 4 : Number.POSITIVE_INFINITY);
  return titles >= SAME_TITLE || reworded ? 0.1 + titles + overlap(left.whole, right.whole) / 2 : 0;
}

/** The surest pairs first, each finding in at most one. */
export function pairUp<A, B>(left: A[], right: B[], score: (a: A, b: B) => number): [A, B][] {
  const taken = new Set<A | B>();
  return left
    .flatMap((a) => right.map((b) => ({ a, b, score: score(a, b) })))
    .filter((pair) => pair.score > 0)
    .sort((x, y) => y.score - x.score)
    .flatMap(({ a, b }) => {
      if (taken.has(a) || taken.has(b)) return [];
      taken.add(a).add(b);
      return [[a, b]];
    });
}

/** The candidate that scores highest above 0; the later one on a tie. */
export function bestOf<T>(candidates: T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.lastIndexOf(best)] : undefined;
}
