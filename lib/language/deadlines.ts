import { datesIn } from "./dates";
import { type Day, daysBetween } from "./days";
import { type Occasion, PHRASES, type Placing, type Setting } from "./deadline-phrases";
import { fold, matchesOf, pattern } from "./fold";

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
  ^(?: ?\((?:(?:周|星期)[一二三四五六日]|\d\d?(?: ?[日号]|[./]\d\d?))\))?
  (?: ?(?:一早|早上|上午|中午|下午|傍晚|晚上| (?:morning|afternoon|evening|night|noon)\b))?
  (?:[,、 吧啊的]{0,3}(?:[那当]天)?,?[赶在]?下班(?=[之以]?前)| ?下班|,? (?:(?:by|at|before) )?(?:eod|cob|(?:the )?end of (?:the )?day|close of business)\b(?! (?:on )?(?:mon|tue|wed|thu|fri|tomorrow|next)))?
  (?: ?(?:(?:\d\d?|[一二两三四五六七八九十]{1,3}) ?点[半钟]?|\d\d?:\d\d))?
  (?<limit> ?(?:[之以]?前(?![端台后面])|为止|截止|之内))?`;
const LABEL = /(?:截止|截至|期限|最晚|最迟|预计|不晚于|deadline|due|ddl|eta)(?:日期|时间| date)?[到于是在: ]{0,3}$/;
const ALREADY = /^(?:就|我|我们)?(?:已经?(?![定确])|[发交做改修]过)/;

function candidatesIn(folded: string): Candidate[] {
  const phrases = PHRASES.flatMap(([phrase, place]) =>
    matchesOf(folded, phrase).map((match) => ({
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

type DatePhrase = Deadline & Pick<Setting, "marked">;

const WEEKDAY_ALONE = /^[,、 是吧啊就也]{0,5}(?:(?:周|星期|礼拜)[一二三四五六日天]|(?:that's |an? )*\w+day)/;

/** In 二十八号，周四 the weekday tells what day the date is. It is not the coming Thursday. */
const isWeekdayOf = (date: Day, day: Placing, words: string): boolean =>
  Boolean(day && WEEKDAY_ALONE.test(words) && daysBetween(day, date) % 7 === 0);

function datePhrasesIn(text: string, occasion: Occasion): DatePhrase[] {
  const folded = fold(text);
  const found: DatePhrase[] = [];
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
    const placed = place({ ...occasion, before, after, marked });
    const date = /[\d号]|月.|(?:st|nd|rd|th)$/.test(found.at(-1)?.words ?? "") && found.at(-1)?.day;
    const day = date && isWeekdayOf(date, placed, folded.slice(taken, end)) ? date : placed;
    const start = Math.max(taken, index - lead.length);
    taken = end + rest.length - after.length;
    const words = text.slice(start, taken);
    const gone = /^(?:by |before )?(?:上|last|past|previous)/i.test(words) || (!marked && ALREADY.test(after));
    if (day !== false && !gone) found.push({ words, index: start, day, marked });
  }
  return found;
}

/** Figures such as 5/10 that would be a date further off than this are taken for something else. */
const FIGURES_REACH_DAYS = 60;

function liesAhead({ words, day, marked }: DatePhrase, saidOn: Day): boolean {
  if (!day) return true;
  // A date that is written out may be overdue and still be the deadline.
  if (day < saidOn) return marked && /\d|月.+[日号號]/.test(words);
  return marked || !/^\d\d?[./-]\d\d?$/.test(words) || daysBetween(saidOn, day) <= FIGURES_REACH_DAYS;
}

/** Every deadline of a text, in order, counted from the day it was said. */
export const findDeadlines = (text: string, occasion: Occasion): Deadline[] =>
  datePhrasesIn(text, occasion)
    .filter((phrase) => liesAhead(phrase, occasion.saidOn))
    .map(({ words, index, day }) => ({ words, index, day }));

/** Any day would do, as long as a 29 February lies ahead. */
const UNKNOWN_DAY: Occasion = { saidOn: "2024-01-01", nextMeeting: null };

/** The words alone, for a text whose day is not known. Those that are marked say that they are a deadline. */
export const deadlineWordsIn = (text: string): Omit<DatePhrase, "day">[] => datePhrasesIn(text, UNKNOWN_DAY);
