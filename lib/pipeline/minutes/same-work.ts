import { likeness, termsOf } from "@/lib/language/likeness";
import { type Finding, shareOwner, textOf } from "./finding";

const SAME_TITLE = 0.6;

function sharedTerms(a: string, b: string): number {
  const terms = new Set(termsOf(a));
  return [...new Set(termsOf(b))].filter((term) => terms.has(term)).length;
}

/**
 * How surely two findings are about one piece of work; 0 for not. Titles decide, but a title can be reworded
 * entirely, so one person's two P0s with like details count too.
 */
export function sameWork(a: Finding, b: Finding): number {
  const titles = likeness(a.title, b.title);
  const whole = likeness(textOf(a), textOf(b));
  if (!shareOwner(a, b)) {
    const handedOver = a.origin !== b.origin || a.origin === "talk";
    return handedOver && titles >= 0.9 ? titles : 0;
  }
  const bothP0 = a.priority === "P0" && b.priority === "P0";
  const inDetail = Math.max(likeness(a.title, textOf(b)), likeness(b.title, textOf(a)));
  const reworded = sharedTerms(textOf(a), textOf(b)) >= 2 && (bothP0 || titles >= 0.3 || inDetail >= SAME_TITLE);
  return titles >= SAME_TITLE || reworded ? 0.1 + titles + whole / 2 : 0;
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
