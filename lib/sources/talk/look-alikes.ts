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
  const uses = new Map<string | null, number>();
  for (const { speaker } of heads) uses.set(speaker, (uses.get(speaker) ?? 0) + 1);
  const mostly = (test: (head: Head) => boolean) => heads.filter(test).length >= heads.length * 0.6;
  const setOff = (head: Head) => lines[head.first]?.afterBlank ?? false;
  const spaced = mostly(setOff);
  const numbered = mostly((head) => isNumbered(head.speaker ?? ""));

  return heads.filter((head, i) => {
    const { speaker } = head;
    const next = heads[i + 1];
    const empty = !head.rest && layout.mark !== "stamp" && head.last + 1 === (next?.first ?? lines.length);
    if (speaker === null) return !empty;
    // A full stamp before a name and words is never an accident.
    if (isNumbered(speaker) || head.system || (layout.mark === "stamp" && head.rest)) return true;
    const support = Number((uses.get(speaker) ?? 0) > 1) + Number(looksPersonal(speaker));
    if (support === 2) return true;
    const doubts = [
      empty,
      spaced && i > 0 && !setOff(head) && !(head.rest && support > 0),
      isOutOfOrder(heads[i - 1], head, next, layout.kind === "chat"),
      layout.mark === "name" && support === 0 && (numbered || isPhrase(speaker, head.rest)),
    ];
    return doubts.filter(Boolean).length <= support;
  });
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
