import { fold } from "@/lib/language/fold";
import { overlap, termsOf } from "@/lib/language/likeness";
import { type Finding, shareOwner, textOf } from "./finding";

const SAME_TITLE = 0.6;

function termSetsOf(one: Finding) {
  const title = new Set(termsOf(one.title));
  const telling = [...title].filter((term) => term.length > (/^[a-z]+$/.test(term) ? 3 : 1));
  return { title, telling, whole: new Set(termsOf(textOf(one))) };
}

const termSets = new WeakMap<Finding, ReturnType<typeof termSetsOf>>();

/** Kept, because every finding is compared with every other each time the draft is shown. */
export function termsIn(one: Finding) {
  const sets = termSets.get(one) ?? termSetsOf(one);
  termSets.set(one, sets);
  return sets;
}

const MEASURE =
  /(?<![\d./a-z-])\d+(?:\.\d+)? ?(?:%|[a-z]{1,3}\b|毫秒|秒|分钟|小时|[厘毫]?米|度|并发|万)|(?<![\d./-])\d{2,} ?[条次个份张页台项]/g;

const measuresIn = (one: Finding): string[] =>
  (fold(textOf(one)).match(MEASURE) ?? []).map((words) => words.replace(" ", ""));

/** A report that cites the very figure of a promise's goal is about that promise, whatever it calls it. */
const citesGoal = (promise: Finding, update: Finding): boolean =>
  promise.kind === "open" &&
  update.kind === "update" &&
  measuresIn(promise).some((measure) => measuresIn(update).includes(measure));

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
  return titles >= SAME_TITLE || reworded || citesGoal(a, b) ? 0.1 + titles + overlap(left.whole, right.whole) / 2 : 0;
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

const UNPLANNED = /临时|新[增加提接来的]|插[入了进队]|突发|紧急|\b(?:new|unplanned|urgent|ad[ -]hoc|incident)\b/;

/**
 * Each open task with the entry that reports on it. When a person is left with one promised P0 and one reported P0,
 * or only two of them have a word in common, they are the same work reworded, unless the report calls its own new.
 */
export function reportedOn(open: Finding[], updates: Finding[]): [Finding, Finding][] {
  const firsts = pairUp(open, updates, sameWork);
  // Each of a task's owners may report on it.
  const seconds = pairUp(
    firsts,
    updates.filter((entry) => !firsts.flat().includes(entry)),
    ([task, first], entry) => (shareOwner(task, entry) && !shareOwner(first, entry) ? sameWork(task, entry) : 0),
  );
  const pairs = [...firsts, ...seconds.map(([[task], entry]): [Finding, Finding] => [task, entry])];
  const paired = new Set(pairs.flat());
  const onlyLeft = (all: Finding[], beside: Finding) => {
    const left = all.filter((one) => one.priority === "P0" && !paired.has(one) && shareOwner(one, beside));
    const akin = left.length > 1 ? left.filter((one) => overlap(termsIn(one).whole, termsIn(beside).whole) > 0) : left;
    return akin.length === 1 ? akin[0] : undefined;
  };
  const lone = open.flatMap((task): [Finding, Finding][] => {
    const entry = onlyLeft(updates, task);
    if (!entry || onlyLeft(open, entry) !== task || UNPLANNED.test(fold(textOf(entry)))) return [];
    return open.some((one) => sameWork(one, entry)) ? [] : [[task, entry]];
  });
  return [...pairs, ...lone];
}

/** The candidate that scores highest above 0; the later one on a tie. */
export function bestOf<T>(candidates: T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.lastIndexOf(best)] : undefined;
}
