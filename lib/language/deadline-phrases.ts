import {
  addMonths,
  addWorkingDays,
  dayOfMonth,
  dayOfWeek,
  endOfMonth,
  endOfWeek,
  monthNumberOf,
  monthsUntil,
} from "./calendar";
import { MONTH_NAME, monthOf } from "./dates";
import { addDays, type Day, daysBetween, nextWeekday } from "./days";
import { pattern } from "./fold";
import { NTH, numberOf, ordinalOf } from "./numbers";

export interface Occasion {
  saidOn: Day;
  nextMeeting: Day | null;
}

/** A phrase in its sentence. */
export interface Setting extends Occasion {
  before: string;
  after: string;
  /** Said to be a deadline (前, by, 截止), or standing alone as in a table cell. */
  marked: boolean;
}

/** A day; null for a deadline that cannot be placed; false for words that are no deadline. */
export type Placing = Day | null | false;
type Place = (parts: string[], setting: Setting) => Placing;

const g = pattern("g");
const N = String.raw`(?:\d{1,3}|[一二两三四五六七八九十]{1,3})`;
const START = String.raw`(?<![\d第一二两三四五六七八九十百.])`;
const WEEK = "(?:周|星期|礼拜)";
/** Between the parts of one date, as it is spoken: 下周吧，周三. A comma alone may end a clause. */
const PAUSE = "(?:的|[吧啊],?)? ?";
const WHICH = "(上{1,3}|下{1,3}|本|这)一?个? ?";
const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WEEKDAY = String.raw`((?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri)\b(?!'s)`;
const COUNT = String.raw`(\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten)`;
const MONTH_END = `(?:(?:${PAUSE}月)?[底末]|的?最后一天)`;
/** A year-end report is not due at the year's end. */
const NO_NOUN = "(?<!the [a-z]+-end(?= [a-z]))";

/** How many weeks or months away 下下, 本 or "last" is. */
function offsetOf(which = ""): number {
  if (/^(?:上|last|past|previous)/.test(which)) return -1;
  return which.startsWith("下") ? which.length : Number(/next|following/.test(which));
}

function weekday(which: string | undefined, name: string, { saidOn }: Setting): Placing {
  const number = /[日天]/.test(name) ? 7 : WEEKDAYS.indexOf(name.slice(0, 3)) + 1 || numberOf(name);
  return which ? dayOfWeek(saidOn, offsetOf(which), number) : nextWeekday(saidOn, number);
}

function period(count: number, unit: string, { saidOn }: Setting): Day {
  if (/工作日|working|business/.test(unit)) return addWorkingDays(saidOn, count);
  if (/月|month/.test(unit)) return addMonths(saidOn, count);
  if (/小时|hour/.test(unit)) return addDays(saidOn, Math.floor(count / 24));
  return addDays(saidOn, count * (/[天日]|day/.test(unit) ? 1 : 7));
}

function monthAndDay(month: number, date: number, { saidOn }: Setting): Placing {
  return (month >= 1 && month <= 12 && dayOfMonth(saidOn, monthsUntil(saidOn, month), date)) || false;
}

/** 23号 is the next 23rd, unless one has only just passed and nothing says that a deadline is meant. */
function dayAlone(date: number, { saidOn, marked }: Setting): Placing {
  const day = dayOfMonth(saidOn, 0, date);
  if (day && daysBetween(saidOn, day) >= (marked ? 0 : -10)) return day;
  return dayOfMonth(saidOn, 1, date) ?? false;
}

const AFTER_A_DAY =
  /^(?:\P{Script=Han}|$|[之以]?[前后内]|[上中下]午|[早晚凌那当周礼星左截为到是的了吧啊呢呗哈嘛行能就要得把我你他她咱再才可必一给交发出上下完做搞弄拿提开去来回定跑写改验])/u;

/** Machines and rooms have low numbers: 二号手套箱. */
const isNumberedThing = (number: number, { after, marked }: Setting) =>
  number < 10 && !marked && !AFTER_A_DAY.test(after);

const QUANTITY_BEFORE =
  /(?:版本?|升级?[到至]?|[率比分值占了]|进度|完成|通过|[¥$v]|version|release|score[ds]?|passed)[: ]{0,2}$/;
const QUANTITY_AFTER =
  /^ ?(?:[%个条项次倍秒分万亿元人台天周年版的]|小时|毫秒|通过|[kmg]?b\b|m?s\b|x\b|of\b|[a-z]+(?:s|ed)\b)/;
const DELIVERY = /^ ?(?:上线|完成|交付?|提测|提交|发|给|出)/;

/** 11/24 and 9.10 may as well be a ratio and a version, so they need a sentence that reads as a date's. */
function figures([month = "", sign, date = ""]: string[], setting: Setting): Placing {
  const { before, after, marked } = setting;
  const day = monthAndDay(Number(month), Number(date), setting);
  if (!day || (!before && !after) || (sign === "-" && month.startsWith("0"))) return day;
  const product = /[a-z] ?$/.test(before) && !/\b(?:by|on|due|before|until|eta|ddl|deadline|is|for) ?$/.test(before);
  if ((product && sign === ".") || /(?:版本?|v|version) ?$/.test(before)) return false;
  if (marked) return /^ ?[%倍秒万x]/.test(after) ? false : day;
  if (QUANTITY_BEFORE.test(before) || QUANTITY_AFTER.test(after)) return false;
  const isSimpleFraction = Number(month) < Number(date) && Number(date) <= 5;
  if (/(?<![a-z\d])p[0-4][ ,|、;)]+$/.test(before)) return day;
  const bracketed = before.endsWith("(") && after.startsWith(")");
  return (DELIVERY.test(after) || (sign === "/" ? !isSimpleFraction : bracketed)) && day;
}

const never: Place = () => false;
const unplaced: Place = () => null;
const inDays =
  (count: number): Place =>
  (_, { saidOn }) =>
    addDays(saidOn, count);
const atNextMeeting: Place = (_, { nextMeeting }) => nextMeeting;
const yearEnd: Place = ([next], { saidOn }) => endOfMonth(saidOn, (next ? 24 : 12) - monthNumberOf(saidOn));

function quarterEnd([which]: string[], { saidOn }: Setting): Day {
  return endOfMonth(saidOn, 3 * offsetOf(which) + ((12 - monthNumberOf(saidOn)) % 3));
}

/** Patterns over folded text. Where several match, the first to start wins, and then the longest. */
export const PHRASES: [RegExp, Place][] = [
  [
    g`每个?(?:${WEEK}[一二三四五六日天]|月 ?${N} ?[号日]|月底)|去年[\d月日号底]{0,6}|\b(?:every|each|since) ${WEEKDAY}`,
    never,
  ],
  [
    g`(?<!后的)(?:今天|今日|今晚|今早|今儿个?)(?!的|会|主要|开|就到|先到|讨论)|\b(?:today|tonight|this (?:afternoon|evening))\b(?!'s)`,
    inDays(0),
  ],
  [g`(下{1,3})一?个?${WEEK}的今天`, ([which], { saidOn }) => addDays(saidOn, 7 * offsetOf(which))],
  [g`下班(?=[之以]?前)|\b(?:eod|cob|end of (?:the )?day|close of business)\b`, inDays(0)],
  [g`(?<![说证表声聪])明(?:天|日|早|晚|儿个?)|\b(?:tomorrow|tmrw?)\b`, inDays(1)],
  [g`(?<![然之以最])后(?:天|儿个)|明后两?天|\b(?:the )?day after tomorrow\b`, inDays(2)],
  [g`大后(?:天|儿个)`, inDays(3)],
  [
    g`(?:${WHICH})?(?<![一两几每])${WEEK}(?:${PAUSE}${WEEK})?([一二三四五六日天]|[1-7](?![\d./月号日个]))(?![些起直定共个次]|下(?![午班])|志|报)`,
    ([which, name = ""], setting) => weekday(which, name, setting),
  ],
  [
    g`\b(?:(last|past|previous|this|next)(?: week(?:'s| on)?)? |(?:this )?coming )?${WEEKDAY}(?: (?:of )?(last|this|next) week)?`,
    ([which, name = "", week], setting) => weekday(which ?? week, name, setting),
  ],
  [
    g`(?:下一?次|下个|下回)的?(?:[周例组]会|开会|会议?)|下周的?(?:[周例组]会|开会|会议|会(?=[之以]?前|上))|[周例组]会(?=[之以]?前)`,
    atNextMeeting,
  ],
  [g`\b(?:the |our )?next (?:week's |weekly )?(?:meeting|sync|stand-?up)\b`, atNextMeeting],
  [
    g`(?:${WHICH})?(?:${WEEK})?周末|\b(?:(?:the|(last|this|next)) )weekend\b`,
    ([zh, en], { saidOn }) => dayOfWeek(saidOn, offsetOf(zh ?? en), 7),
  ],
  [
    g`(?:本|这)一?个?${WEEK}(?:[之以]?内|底|结束|(?=[之以]?前|[把给要得就能]|必须|搞定|$))|\bthis week\b(?=[.!]?$)`,
    (_, { saidOn }) => endOfWeek(saidOn, 0),
  ],
  [
    g`(?<![一以线私])(下{1,3})一?个?${WEEK}(?:[之以]?内|底)?(?!的|工作|计划|安排|重点|报|期|边)`,
    ([which], { saidOn }) => endOfWeek(saidOn, offsetOf(which)),
  ],
  [
    g`\b(?:end of (?:the )?(this |next )?week|eow|(next) week(?!'s)|(?<=(?:by|within|later|due) )this week)\b`,
    ([which, next], { saidOn }) => endOfWeek(saidOn, offsetOf(which ?? next)),
  ],
  [
    g`(?:${WHICH})?月${MONTH_END}|(本|这|下)个?月[之以]?内|\b(?:(?:end|last day) of (?:the )?(last |this |next )?month|eom|month[ -]end${NO_NOUN})\b`,
    ([a, b, c], { saidOn }) => endOfMonth(saidOn, offsetOf(a ?? b ?? c)),
  ],
  [
    g`${START}(${N}|元) ?月份?${MONTH_END}|\bend of (${MONTH_NAME})`,
    ([zh, en], { saidOn }) => endOfMonth(saidOn, monthsUntil(saidOn, monthOf(zh ?? en ?? ""))),
  ],
  [g`(?:今|(明))?年(?:底|末)|今年内|\b(?:end of (?:the |this )?year|eoy|year[ -]end${NO_NOUN})\b`, yearEnd],
  [g`(?:${WHICH})?季度(?:底|末|内)`, quarterEnd],
  [g`\bend of (?:the )?(last |this |next )?quarter\b`, quarterEnd],
  [
    g`${START}(${N}) ?个? ?(工作日|天|${WEEK}|小时|(?<=个 ?)月)(?:[之以]?[内后])`,
    ([count = "", unit = ""], setting) => period(numberOf(count), unit, setting),
  ],
  [
    g`(?<=给[我你]们?|宽限)(${N})个?(工作日|天|${WEEK})`,
    ([count = "", unit = ""], setting) => period(numberOf(count), unit, setting),
  ],
  [g`半个?月[之以]?[内后]`, inDays(15)],
  [
    g`\b(?:in|within) ${COUNT} ((?:working |business )?day|week|month|hour)s?\b`,
    ([count = "", unit = ""], setting) => period(numberOf(count), unit, setting),
  ],
  [
    g`\b${COUNT} (day|week|month)s? from (?:now|today)\b`,
    ([count = "", unit = ""], setting) => period(numberOf(count), unit, setting),
  ],
  [
    g`(?:今年 ?|(明年) ?|${START})(${N}|元) ?月份? ?(${N})(?: ?[日号]|(?![\d个条次万%]))`,
    ([next, month = "", date = ""], setting) =>
      next
        ? dayOfMonth(setting.saidOn, 12 + monthOf(month) - monthNumberOf(setting.saidOn), numberOf(date))
        : monthAndDay(monthOf(month), numberOf(date), setting),
  ],
  [
    g`${WHICH}月${PAUSE}(${N}) ?[日号]`,
    ([which, date = ""], { saidOn }) => dayOfMonth(saidOn, offsetOf(which), numberOf(date)),
  ],
  [
    g`${START}(${N}) ?(?:号(?![线楼机位码门桌口房厅库车]|会议|方案|问题|服务|节点|选手|文件| ?bug)|日(?=[之以]?前|$)|(?<=[十\d].|十)日(?=[,。;]|完成|交|上线))`,
    ([date = ""], setting) => !isNumberedThing(numberOf(date), setting) && dayAlone(numberOf(date), setting),
  ],
  [
    g`\b(?:the )?(${NTH}) of (this|next) month\b`,
    ([date, which], { saidOn }) => dayOfMonth(saidOn, offsetOf(which), ordinalOf(date)),
  ],
  [
    g`\b(?<=(?:by|on|before|until|due) )the (?!first|second|third)(${NTH})\b(?! (?!(?:at|and|or|so)\b)[a-z])`,
    ([date], setting) => dayAlone(ordinalOf(date), setting),
  ],
  [
    g`\b(?!may (?:the )?(?:first|second))(${MONTH_NAME})(?: the(?! [a-z-]+ (?!(?:at|and|or|so|for)\b)[a-z]))? ?(${NTH}|\d\d?)\b(?![%:])`,
    ([month = "", date], setting) => monthAndDay(monthOf(month), ordinalOf(date), setting),
  ],
  [
    g`\b(?:the )?(${NTH}|\d\d?)(?: of | (?!may [a-z]))(${MONTH_NAME})`,
    ([date, month = ""], setting) => monthAndDay(monthOf(month), ordinalOf(date), setting),
  ],
  [g`(?<![\d./-])(\d\d?)([./-])(\d\d?)(?![./-]?\d)(?: ?[日号])?`, figures],
  [
    g`尽快|尽早|(?:春节|国庆节?|中秋节?|元旦|五一|过年|放假|假期|(?<![细环调章字季])节|(?<![\d一二两三四五六七八九十几多半] ?)年)[之以]?[前后]
      |(?:上线|发版|发布|验收)[之以]?前|[这过][两几]天|改天|近期|下{1,2}个?${WEEK}[初中]|(?:${WHICH}|${START}${N} ?)?月(?:初|[上中下]旬|中)|下个?月|下个?(?:迭代|版本|季度)
      |\b(?:asap|as soon as possible|in a (?:few|couple of) (?:days|weeks)|(?:early|mid)[ -]next (?:week|month)|next (?:month|sprint|quarter|release))\b`,
    ([which]) => (offsetOf(which) < 0 ? false : null),
  ],
  [g`^(?:待定|tbd)$`, unplaced],
];
