import { type Deadline, findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { priorityIn } from "@/lib/language/marks";
import type { Priority } from "@/lib/language/work";
import type { Meeting } from "../meeting";
import { bestOf } from "../same-work";
import { anyOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { clausesOf, mentionsIn, type Utterance } from "./utterance";

/** A clause with no more than these beside its date is an answer to "when?". */
const PARTICLES =
  /[那就是都还行不能吗么再给我你吧啊呀呗哦嗯好对的可以得要到在算这个先\P{L}]|\b(?:ok|okay|then|say|so)\b/gu;
const GIVING = [cues.CHANGE, cues.SOMETHING_NEW];
const ASKING = [cues.WORK, cues.REQUEST];
const ON_TERMS = [cues.WHEN_DUE, cues.NO_DATE];
const NOD = /^[^不没啊哈别?]{1,7}$/;
const BRIEF_CLAUSE = 5;
const NEGATED = /(?:(?<![要行能])不(?![晚迟超])|别)[^,]{0,2}$|\bnot (?:by |until )?$/;
const STARTING = /^[^,。]{0,3}(?:开始|起|动手|以后|之后)/;
/** 周三 is as likely to be the last as the next, and only its verb tells. */
const EITHER_WAY = /^这?(?:周|星期|礼拜)|[号日]/;
const HAPPENED =
  /(?<![行好以够成]|[来赶]得[及上]|[就能得要][^,。]{0,6})(?:了|的[,。]|[做上发交改合写跑弄修]的|过(?![一去来]))/;
/** In 两个 P0 and P0 的事, the level is what some work is called. */
const MENTIONED_LEVEL = /(?:(?<![这那算给定])个|[的些俩]) ?p ?[0-2零一二]|p ?[0-2零一二] ?的/;

const settingClauses = ({ words }: Utterance): string[] =>
  clausesOf(words).filter((clause) => !cues.RECOLLECTION.test(fold(clause)));

/** From 0 for a day that is only talked about, through one that work is named with, to 3 for one given as the limit. */
function firmness({ words, index, day }: Deadline, clause: string, saidOn: string, assigns: boolean): number {
  const [before, after] = [clause.slice(0, index), clause.slice(index + words.length)];
  if ((day && day < saidOn) || NEGATED.test(before) || STARTING.test(after)) return 0;
  const isMoved = cues.MOVING.test(before);
  if (!isMoved && EITHER_WAY.test(fold(words)) && !/[前下]/.test(words) && HAPPENED.test(after)) return 0;
  const isBare = day !== saidOn && (!(before + after).replace(PARTICLES, "") || cues.SETTLING.test(before));
  if (isMoved || isBare) return day ? 3 : 1;
  if (cues.DUE.test(clause)) return day ? 2 : 1;
  const isAhead = day && day > saidOn && !EITHER_WAY.test(fold(words)) && (before + after).length <= BRIEF_CLAUSE;
  return Number(cues.WORK.test(clause) || cues.COMMITMENT.test(clause) || Boolean(isAhead || (day && assigns)));
}

const deadlines = new WeakMap<Utterance, Deadline | undefined>();

/** The last of the firmest deadlines that the words set. */
export function deadlineSetIn(line: Utterance & Partial<Sentence>, { day, nextMeeting }: Meeting) {
  if (deadlines.has(line)) return deadlines.get(line);
  const saidOn = line.day ?? day;
  const dates = (cues.CALENDAR.test(line.folded) ? settingClauses(line) : [])
    .filter((clause) => cues.CALENDAR.test(fold(clause)) && !cues.MISGIVING.test(fold(clause)))
    .flatMap((clause) => findDeadlines(clause, { saidOn, nextMeeting }).map((deadline) => ({ deadline, clause })));
  const inTalk = (line.byChair && line.speech?.concat(line.prompt ?? [])) || [line];
  const isGiving = () => anyOf(inTalk, cues.VOLUNTEERING) || GIVING.some((cue) => cue.test(line.folded));
  const assigns = dates.length > 0 && Boolean(line.isRecap || isGiving() || prioritySetIn(line));
  const firmest = bestOf(dates, ({ deadline, clause }) => firmness(deadline, fold(clause), saidOn, assigns));
  deadlines.set(line, firmest?.deadline);
  return deadlines.get(line);
}

export function prioritySetIn(line: Utterance): Priority | null {
  if (!priorityIn(line.words)) return null;
  const clauses = settingClauses(line).filter((clause) => !MENTIONED_LEVEL.test(fold(clause)));
  return priorityIn(clauses.join(""));
}

export const accepts = ({ folded }: Utterance): boolean =>
  !cues.REFUSAL.test(folded) &&
  (cues.AGREEMENT.test(folded) || (cues.COMMITMENT.test(folded) && !cues.QUESTION.test(folded)));

/** The reply that says yes: in so many words, by saying the date again, or by asking how soon or how urgent. */
export function yesTo(sentence: Sentence, meeting: Meeting): Sentence | undefined {
  const days = sentence.speech.flatMap((one) => deadlineSetIn(one, meeting)?.day ?? []);
  const echoes = (reply: Sentence) => days.some((day) => day === deadlineSetIn(reply, meeting)?.day);
  const isAsked = (who: string | null) =>
    ASKING.some((cue) => cue.test(sentence.folded)) && mentionsIn(sentence, meeting).some(({ name }) => name === who);
  // Every region has its own yes, but whoever is asked by name and has an objection makes it in more words than this.
  const nods = ({ folded, speaker, speech }: Sentence) =>
    /^嗯+。?$/.test(folded) || (speech.length === 1 && NOD.test(folded) && isAsked(speaker));
  const agrees = (reply: Sentence) =>
    accepts(reply) || echoes(reply) || prioritySetIn(reply) || ON_TERMS.some((cue) => cue.test(reply.folded));
  return sentence.replies
    .filter((reply) => reply.speech.indexOf(reply) < 2)
    .find((reply) => agrees(reply) || (days.length > 0 && reply.turn === sentence.turn + 1 && nods(reply)));
}
