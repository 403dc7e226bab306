// Turns a talk's lines into sentences that know what was said around them.
import { findDeadlines } from "@/lib/language/deadlines";
import { fold } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import type { Line, Meeting } from "../meeting";
import { AGREEMENT, CHANGE, COMMITMENT, cue, QUESTION, RECOLLECTION, VOLUNTEERING } from "./cues";
import { messagesIn } from "./messages";
import { anyOf, type Sentence } from "./sentence";
import { deadlineSetIn, prioritySetIn } from "./terms";
import { clausesOf, utteranceOf } from "./utterance";

const LONGEST_SENTENCE = 160;
const REPLY_TURNS = 2;
const AFTERMATH_TURNS = 4;
/** In a monologue the turn never changes, so it is taken in stretches of this many sentences. */
const LONGEST_SPEECH = 12;
/** Speech recognition writes the P of a priority as a character that sounds like it. */
const MISHEARD_P = /(?<=^|[，。,是算按为定个级])(?<!一个)[批屁皮劈](?=[零一二](?:[，。,？]|不[动变]|$))/g;
const TERMS_ONLY = /^(?:还是|就是|算)? ?(?:p ?[0-2零一二]|[\d一二三四五六七八九十月]+号)(?:不变)?\P{L}*$/u;
const LEADER = cue`组长|负责人|主管|主任|导师|总监|队长|(?<!产品|客户)经理|\b(?:lead|head|director)\b`;
/** Two clauses that each name something and end in its day. */
const DATED_LIST = cue`(?:[^,。下这本那就月\d一二三四五六七八九十]{2}[下这本]?(?:(?:周|礼拜).|[\d一二三四五六七八九十]{1,3}号|月底)之?前?[,。;][^。]*?){2}`;

/** The team's leader, if they speak at least half as often as anybody; or else whoever speaks most often. */
function chairOf(speeches: Sentence[][], { people }: Meeting): string | undefined {
  const turns = new Map<string, number>();
  for (const [first] of speeches) if (first?.speaker) turns.set(first.speaker, (turns.get(first.speaker) ?? 0) + 1);
  const leaders = people.filter(({ role }) => LEADER.test(fold(role))).map(({ name }) => name);
  const say = ([name, count]: [string, number]) => (leaders.includes(name) ? 2 * count : count);
  return [...turns].sort((a, b) => say(b) - say(a))[0]?.[0];
}

const isRecap = (folded: string): boolean =>
  DATED_LIST.test(folded) && ![CHANGE, RECOLLECTION, QUESTION].some((one) => one.test(folded));

/** In a recap, one sentence runs through several pieces of work, each up to its date and priority. */
function itemsOf(recap: string, { day, nextMeeting }: Meeting): string[] {
  const items: string[] = [];
  const isDated = (words: string) => findDeadlines(words, { saidOn: day, nextMeeting }).length > 0;
  for (const clause of clausesOf(recap)) {
    const last = items.pop() ?? "";
    items.push(...(isDated(last) && !TERMS_ONLY.test(fold(clause)) ? [last, clause] : [last + clause]));
  }
  return items;
}

/** A speaker's own "right" is no yes, unless a promise comes with it: then one label is covering two people. */
const promises = (folded: string): boolean => AGREEMENT.test(folded) && COMMITMENT.test(folded);

function speechesIn(lines: Line[], meeting: Meeting, inChat: boolean): Sentence[][] {
  const speeches: Sentence[][] = [];
  let place = 0;
  for (const line of lines) {
    const parts = sentencesOf(line.words, LONGEST_SENTENCE).flatMap((part) =>
      isRecap(fold(part)) ? itemsOf(part, meeting).map((part) => ({ part, isRecap: true })) : { part, isRecap: false },
    );
    for (const [at, { part, isRecap }] of parts.entries()) {
      const words = part.trim().replace(MISHEARD_P, "P");
      const said = utteranceOf({ ...line, words, quoted: at === 0 ? line.quoted : undefined }, meeting);
      const last = speeches.at(-1) ?? [];
      const isApart = inChat || promises(said.folded);
      const isSameTurn = last[0]?.turn === line.turn && (last[0].line === line.line || !isApart);
      const speech = isSameTurn && last.length < LONGEST_SPEECH ? last : [];
      if (speech !== last) speeches.push(speech);
      const around = { speech, prompt: speeches.at(-2) ?? [], replies: [], aftermath: [], byChair: false };
      speech.push({ ...said, ...around, isRecap, inChat, place: place++, priority: prioritySetIn(said) });
    }
  }
  return speeches;
}

const givesWork = ({ isRecap, priority, folded, byChair, speech, prompt }: Sentence): boolean =>
  Boolean(isRecap || priority) || CHANGE.test(folded) || (byChair && anyOf([...prompt, ...speech], VOLUNTEERING));

export function sentencesIn(lines: Line[], meeting: Meeting, inChat: boolean): Sentence[] {
  const speeches = speechesIn(inChat ? messagesIn(lines) : lines, meeting, inChat);
  const chair = chairOf(speeches, meeting);
  for (const [at, speech] of speeches.entries()) {
    const { speaker, turn = 0 } = speech[0] ?? {};
    const next = (turns: number) => speeches.slice(at + 1, at + 1 + turns).flat();
    const soon = inChat ? next(LONGEST_SPEECH).filter((one) => one.turn <= turn + REPLY_TURNS) : next(REPLY_TURNS);
    const replies = soon.filter((one) => one.speaker !== speaker || (!inChat && promises(one.folded)));
    const around = { replies, aftermath: next(inChat ? 1 : AFTERMATH_TURNS), byChair: speaker === chair };
    for (const sentence of speech) {
      Object.assign(sentence, around);
      sentence.deadline = deadlineSetIn(sentence, () => inChat || givesWork(sentence));
    }
  }
  return speeches.flat();
}
