import type { Head } from "./heads";
import type { Layout } from "./layouts";
import type { Line } from "./lines";
import { isNumbered, looksPersonal } from "./speakers";
import { secondsOf } from "./stamps";

/**
 * Leaves out lines of a message that only look like heads, such as `Break  10:30`.
 * A line goes when more speaks against it (its place, its time) than for it (its name).
 */
export function dropLookAlikes(heads: Head[], lines: Line[], layout: Layout): Head[] {
  const supportOf = supportIn(heads);
  // Look-alikes must not vouch for each other, so habits and order are taken from the likelier heads.
  const supported = heads.filter((head) => supportOf(head) > 0);
  const anchors = supported.length > 1 ? supported : heads;
  const mostly = (test: (head: Head) => boolean) => anchors.filter(test).length >= anchors.length * 0.6;
  const setOff = (head: Head) => lines[head.first]?.afterBlank ?? false;
  const spaced = mostly(setOff);
  const numbered = mostly((head) => isNumbered(head.speaker ?? ""));

  let passed = 0;
  return heads.filter((head, i) => {
    const before = anchors[passed - 1];
    if (anchors[passed] === head) passed++;
    const { speaker, rest } = head;
    const empty = !rest && layout.mark !== "stamp" && head.last + 1 === (heads[i + 1]?.first ?? lines.length);
    if (speaker === null) return !empty;
    const support = supportOf(head);
    // A full stamp before a name and words is never an accident.
    if (support === 2 || head.system || (layout.mark === "stamp" && rest)) return true;
    const doubts = [
      empty,
      spaced && i > 0 && !setOff(head) && !(rest && support > 0),
      isOutOfOrder(before, head, anchors[passed], layout.kind === "chat"),
      layout.mark === "name" && support === 0 && (numbered || isPhrase(speaker, rest)),
    ];
    return doubts.filter(Boolean).length <= support;
  });
}

/** A point for a name that comes again, and one for a name that looks like a person's. */
function supportIn(heads: Head[]): (head: Head) => number {
  const uses = new Map<string, number>();
  for (const { speaker } of heads) if (speaker) uses.set(speaker, (uses.get(speaker) ?? 0) + 1);
  const points = new Map<string | null, number>();
  for (const [name, count] of uses) {
    points.set(name, isNumbered(name) ? 2 : Number(count > 1) + Number(looksPersonal(name)));
  }
  return (head) => points.get(head.speaker) ?? 0;
}

/** Long Chinese nicknames are common, so length counts only where words follow on the same line. */
const isPhrase = (name: string, rest: string): boolean =>
  /\s\p{Ll}+(?:\s|$)/u.test(name) || (rest !== "" && /^\p{sc=Han}{4,}$|\s\d+$/u.test(name));

/** Whether the neighbours agree with each other, and this head with neither. */
function isOutOfOrder(before: Head | undefined, head: Head, after: Head | undefined, wallClock: boolean): boolean {
  if (!before?.clock || !head.clock) return false;
  if (after && after.date !== before.date) return false;
  if (head.date !== before.date) return after !== undefined;
  const [from, at] = [secondsOf(before.clock, wallClock), secondsOf(head.clock, wallClock)];
  const to = after?.clock ? secondsOf(after.clock, wallClock) : Number.POSITIVE_INFINITY;
  // Messages that cross in flight are a few seconds out of order.
  return from <= to && (at < from - 20 || at > to + 20);
}
