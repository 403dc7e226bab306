import { datesIn } from "./dates";
import type { Day } from "./days";
import { type Occasion, PHRASES, type Placing, type Setting } from "./deadline-phrases";
import { fold, pattern } from "./fold";

export interface Deadline {
  /** Verbatim, with the 前 or "by" that belongs to it. */
  words: string;
  index: number;
  /** Null when the words name no day: 尽快, 节前. */
  day: Day | null;
}

interface Candidate {
  index: number;
  end: number;
  place: (setting: Setting) => Placing;
}

const REACH = 40;
const LEAD =
  /\b(?:no later than|by|before|until|till|due(?: on| by)?) (?:the )?(?:(?:eod|cob|end of day|noon) (?:on )?)?$|\b(?:eod|cob) $/;
const TAIL = pattern("")`
  ^(?: ?\((?:周|星期)[一二三四五六日]\))?
  (?: ?(?:一早|早上|上午|中午|下午|傍晚|晚上|下班| (?:morning|afternoon|evening|night|noon|eod|cob)\b))?
  (?: ?(?:(?:\d\d?|[一二两三四五六七八九十]{1,3}) ?点[半钟]?|\d\d?:\d\d))?
  (?<limit> ?(?:[之以]?前(?![端台后面])|为止|截止|之内))?`;
const LABEL = /(?:截止|截至|期限|最晚|最迟|预计|不晚于|deadline|due|ddl|eta)(?:日期|时间| date)?[到于是在: ]{0,3}$/;
const ALREADY = /^(?:就|我|我们)?(?:已经?(?![定确])|[发交做改修]过)/;

function candidatesIn(folded: string): Candidate[] {
  const phrases = PHRASES.flatMap(([phrase, place]) =>
    [...folded.matchAll(phrase)].map((match) => ({
      index: match.index,
      end: match.index + match[0].length,
      place: (setting: Setting) => place(match.slice(1), setting),
    })),
  );
  const dates = datesIn(folded).map(({ index, end, day }) => ({
    index,
    end: end + Number(/[日号]/.test(folded.charAt(end))),
    place: () => day,
  }));
  return [...dates, ...phrases].sort((a, b) => a.index - b.index || b.end - a.end);
}

/** Every deadline of a text, in order, counted from the day it was said. */
export function findDeadlines(text: string, occasion: Occasion): Deadline[] {
  const folded = fold(text);
  const found: Deadline[] = [];
  let taken = 0;
  for (const { index, end, place } of candidatesIn(folded)) {
    if (index < taken) continue;
    const before = folded.slice(Math.max(0, index - REACH), index);
    const rest = folded.slice(end, end + REACH);
    const [lead = ""] = LEAD.exec(before) ?? [];
    const tail = TAIL.exec(rest);
    const after = rest.slice(tail?.[0].length);
    // In "EOD Friday" the weekday is the deadline, and takes the EOD as its lead.
    if (/^(?:eod|cob|end of day) (?:on )?(?:mon|tue|wed|thu|fri|tomorrow|next)/.test(folded.slice(index, end + 12)))
      continue;
    const marked = Boolean(lead || tail?.groups?.limit) || LABEL.test(before) || !(before + after).trim();
    const day = place({ ...occasion, before, after, marked });
    const start = Math.max(taken, index - lead.length);
    taken = end + rest.length - after.length;
    const words = text.slice(start, taken);
    // A date that is written out may be overdue and still a deadline; 上周五前 only tells of the past.
    const past = day && day < occasion.saidOn && !(marked && /\d|月.+[日号]/.test(words) && !words.startsWith("上"));
    if (day !== false && !past && (marked || !ALREADY.test(after))) found.push({ words, index: start, day });
  }
  return found;
}
