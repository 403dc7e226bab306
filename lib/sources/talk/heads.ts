import { DAY_LINE, type HeadPattern, type Layout, OPENINGS } from "./layouts";
import { type Line, matchesShort } from "./lines";
import { dropLookAlikes } from "./look-alikes";
import { couldBeName, displayName, isLabel, isSystemSender, looksPersonal } from "./speakers";
import { CLOCK, DATE } from "./stamps";

/** Where a message begins. `first` and `last` index the lines that its head takes up. */
export interface Head {
  first: number;
  last: number;
  speaker: string | null;
  system: boolean;
  /** As written, in the head or in the day's opening line. */
  date: string | undefined;
  clock: string | undefined;
  /** Words on the head's own line. */
  rest: string;
}

export function findHeads(lines: Line[], layout: Layout): Head[] {
  const heads: Head[] = [];
  let day: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const free = (heads.at(-1)?.last ?? -1) + 1;
    const head = headAt(lines, at, layout, free);
    if (!head) continue;
    const above = head.first > free ? (lines[head.first - 1]?.text ?? "") : "";
    // A bare date that is a message's only words is an answer, not the start of a day.
    const isAnswer = head.first === free + 1 && heads.at(-1)?.rest === "" && /^\w/.test(above);
    const opening = DAY_LINE.exec(above) ?? layout.dayLine?.exec(above);
    const date = isAnswer || layout.kind !== "chat" ? undefined : opening?.groups?.date;
    day = date ?? day;
    if (date) head.first--;
    head.date ??= day;
    heads.push(head);
  }
  return heads.length > 0 ? dropLookAlikes(heads, lines, layout) : heads;
}

const ENDS_IN_STAMP = new RegExp(` (?=\\d)${DATE} ${CLOCK}$`, "u");
const ONLY_A_STAMP = new RegExp(`^ ${DATE} \\d+:\\d\\d:\\d\\d$`, "u");

/** A plain layout would take the date in another's head for part of the name, or for words. */
function isFullerHead(text: string, rest: string, below: Line | undefined, { pattern }: HeadPattern): boolean {
  if (!rest) return matchesShort([ENDS_IN_STAMP], text);
  // With no words below it, the date is somebody's answer.
  return ONLY_A_STAMP.test(rest) && !!below && !looksPersonal(pattern.exec(below.text)?.groups?.name ?? "");
}

/** `free` is the first line that no earlier head has taken. */
function headAt(lines: Line[], at: number, layout: Layout, free: number): Head | undefined {
  const line = lines[at];
  if (!line) return;
  for (const form of layout.heads) {
    const match = form.indented && !line.indented ? null : form.pattern.exec(line.text);
    if (!match || (form.nameAbove && at - 1 < free)) continue;
    const { name, date, clock } = match.groups ?? {};
    const written = (form.nameAbove ? lines[at - 1]?.text : name?.trim()) || undefined;
    if (written && !isName(written, layout, form)) continue;
    const rest = line.text.slice(match[0].length);
    if (layout.mark !== "stamp" && !date && isFullerHead(line.text, rest, lines[at + 1], form)) continue;
    if (free === 0 && matchesShort(OPENINGS, form.nameAbove ? (written ?? "") : line.text)) return;
    const doubled = form.nameAbove && (free === 0 || at - 2 > free) && lines[at - 2]?.text === written;
    return {
      first: at - (form.nameAbove ? 1 : 0) - (doubled ? 1 : 0),
      last: at,
      speaker: written ? displayName(written) || written : null,
      system: form.system ?? isSystemSender(written ?? ""),
      date,
      clock,
      rest,
    };
  }
}

function isName(written: string, layout: Layout, form: HeadPattern): boolean {
  if (written.length > 80 || isLabel(written) || /^(?:[-*•] |\d+[.、] ?\D)/.test(written)) return false;
  if (layout.mark !== "stamp") return couldBeName(written);
  return !form.nameAbove || !/[:：。]$/.test(written) || /\s:[\w+-]+:$/.test(written);
}
