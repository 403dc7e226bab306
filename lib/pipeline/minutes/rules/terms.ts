// The terms that a sentence puts on work: its deadline and its priority.
import { type Deadline, findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { priorityIn } from "@/lib/language/marks";
import type { Priority } from "@/lib/language/work";
import { bestOf } from "../same-work";
import { CALENDAR, cue, RECOLLECTION, SLIPPING, WORK } from "./cues";
import { clausesOf, type Utterance } from "./utterance";

const DUE = cue`前|[放推改延挪提]到|顺延|吧|给[我你您他她]|交|截止|完成|完|之?内|上线|发|出|看[到见]|搞定|就行|为止|说法|结[果论]|答复|回话|报上|办[掉下妥]|\b(?:by|before|due|until|deadline)\b`;
/** Right before a date, these move a deadline to it. */
const MOVING = cue`(?:[放推改延挪提调换顺移]|提前|推迟|顺延|宽限|给你)[到成至为]|赶在|顺延|改$`;
/** Right before a date, these settle on it or ask for it. */
const SETTLING = cue`(?:就先?[说定算是]?|定在|[要得]到?|目标是?|最[晚迟]) ?$`;
/** A date in such a clause is being turned down, or is not the work's own. */
const MISGIVING = cue`^(?:只要|一旦|要是|如果)|[是对]吧\?|(?:再|接着)[说聊议谈]|(?<!行)不行|来不及|够呛|${SLIPPING.source}|太[晚迟早赶紧]|不算|做不到|赶不[上及]|作废|悬|不在|[请休]假|出差|\b(?:too (?:late|soon|early)|won't|can't)\b`;
/** A clause with no more than these beside its date is an answer to "when?". */
const PARTICLES =
  /[那就是都还行不能吗么再给我你吧啊呀呗哦嗯好对的可以得要到在算这个先\P{L}]|\b(?:ok|okay|then|say|so)\b/gu;
const BRIEF_CLAUSE = 5;
const NEGATED = /(?:(?<![要行能])不(?![晚迟超])|别)[^,]{0,2}$|\bnot (?:by |until )?$/;
const STARTING = /^[^,。]{0,3}(?:开始|起|动手|以后|之后)/;
/** 周三 is as likely to be the last as the next, and only its verb tells. */
const EITHER_WAY = /^这?(?:周|星期|礼拜)|[号日]/;
const HAPPENED =
  /(?<![行好以够成]|[来赶]得[及上]|[就能得要][^,。]{0,6})(?:了|的[,。]|[做上发交改合写跑弄修]的|过(?![一去来]))/;
/** In 两个 P0 and P0 的事, the level is what some work is called. */
const MENTIONED_LEVEL = /(?:(?<![这那算给定])个|[的些俩]) ?p ?[0-2零一二]|p ?[0-2零一二] ?的/;

/** How firmly a clause makes a deadline of its date. */
const FIRMNESS = { talkedAbout: 0, besideWork: 1, due: 2, settled: 3 };

const settingClauses = ({ words }: Utterance): string[] =>
  clausesOf(words).filter((clause) => !RECOLLECTION.test(fold(clause)));

function firmnessOf({ words, index, day }: Deadline, clause: string, saidOn: string, givesWork: boolean): number {
  const [before, after] = [clause.slice(0, index), clause.slice(index + words.length)];
  const isEitherWay = EITHER_WAY.test(fold(words));
  if ((day && day < saidOn) || NEGATED.test(before) || STARTING.test(after)) return FIRMNESS.talkedAbout;
  if (day && MOVING.test(before)) return FIRMNESS.settled;
  if (isEitherWay && !/[前下]/.test(words) && HAPPENED.test(after)) return FIRMNESS.talkedAbout;
  const isSettled = day !== saidOn && (!(before + after).replace(PARTICLES, "") || SETTLING.test(before));
  if (day && (isSettled || DUE.test(clause))) return isSettled ? FIRMNESS.settled : FIRMNESS.due;
  const isAhead = day && day > saidOn && !isEitherWay && (before + after).length <= BRIEF_CLAUSE;
  const isBeside = isSettled || DUE.test(clause) || WORK.test(clause) || isAhead || (day && givesWork);
  return isBeside ? FIRMNESS.besideWork : FIRMNESS.talkedAbout;
}

/** The last of the firmest deadlines that the words set. Where work is being given out, any day ahead will do. */
export function deadlineSetIn(line: Utterance, givesWork: () => boolean): Deadline | undefined {
  if (!CALENDAR.test(line.folded)) return undefined;
  const { day, nextMeeting } = line.meeting;
  const saidOn = line.day ?? day;
  const dates = settingClauses(line)
    .filter((clause) => CALENDAR.test(fold(clause)) && !MISGIVING.test(fold(clause)))
    .flatMap((clause) => findDeadlines(clause, { saidOn, nextMeeting }).map((deadline) => ({ deadline, clause })));
  return bestOf(dates, ({ deadline, clause }) => firmnessOf(deadline, fold(clause), saidOn, givesWork()))?.deadline;
}

export function prioritySetIn(line: Utterance): Priority | null {
  if (!priorityIn(line.words)) return null;
  const clauses = settingClauses(line).filter((clause) => !MENTIONED_LEVEL.test(fold(clause)));
  return priorityIn(clauses.join(""));
}
