import { fold } from "@/lib/language/fold";
import { bestOf } from "../same-work";
import { accepts } from "./answers";
import { CHANGE, cue, LOOKING_BACK, QUESTION, SHELVING, SLIPPING, TAKING_BACK } from "./cues";
import { isAgreed, JUST_NOW, type Matter, turnsSince } from "./matter";
import { isPointedAt, isTopic, runIn, tellingTerms, WHOLE_NAME } from "./naming";
import { type Sentence, sentenceBefore, speechesBefore } from "./sentence";
import { stripped } from "./subject";
import { calledIn } from "./takers";
import { clausesOf } from "./utterance";

/** These call off work, whatever it is. */
const CALLING_OFF = cue`
  (?<!不)算了(?:[,。吧]|$)|(?:不[用要必]?|别|甭)再?[做弄搞写]了|(?:不[用必]|(?:^那?|[周,])不)再?[做弄搞写][,。]|先[别不][做弄搞]|(?:不用|不必|不需要|用不着|别|甭)(?!管|操心|[等忘误太]|.?复杂|.?[错晚砸大乱漏丢混多]了)[^,。]{0,3}了(?:$|[,。啊吧])
  |[砍划][了掉]|[拿停]掉了?(?:$|[,。啊吧])|作罢|叫停|搁置|就免了|拉倒吧|到此为止|没必要|(?:^|,)省了|(?:[这那][条项]|上)[删去]掉|不[要看查试]了|取消|撤(?:[了掉销]|回(?!了))|作废了?(?:$|[,。啊])|当我没[说提]
  |\b(?:scratch that|never ?mind|don't bother|forget (?:about|that|the)|cancel(?:led)?|(?:drop|scrap|skip) (?:it|that|this|the)|no (?:longer )?need(?:ed)?)\b`;
/** 不比了 has the work's own verb, whatever that is. */
const NO_MORE = cue`(?<![是都])不[用要必]?再?[^行早少多错是在能了,。][^,。]?了(?:$|[,。啊吧])`;
const ANY_CUE = cue`${CALLING_OFF.source}|${SHELVING.source}|${TAKING_BACK.source}|${NO_MORE.source}`;
/** Takes work from a person, or forbids stopping it. */
const NOT_OFF = cue`(?:别|不[用要]|甭)(?:管|操心)|不[能许会可](?:取消|停|砍|撤)|${SLIPPING.source}`;
/** With a suffix, one character of a name is a word: 那个架子. */
const SUFFIXED = /[这那]个(.)[子儿]/;

/** How surely words are about a piece of work. */
const FIT = { not: 0, itsOwnerIsTold: 1, justSpokenOf: 2, inTheSentence: 3, inTheClause: 4 };

const termsBesideCue = (folded: string): string[] => tellingTerms(folded.split(ANY_CUE).join());

const leadUpIn = (said: Sentence): string => (sentenceBefore(said)?.folded ?? "") + said.folded.split(ANY_CUE)[0];

/** Work is called off by the chair, or by whoever asked for it. Its owner needs the chair's yes. */
function mayCallOff({ byChair, speaker, replies }: Sentence, { raised, owners }: Matter): boolean {
  const isOwner = owners.includes(speaker ?? "");
  return byChair || (isOwner ? replies.some((one) => one.byChair && accepts(one)) : speaker === raised?.by.speaker);
}

/** Work that stands in writing goes only by its name, in plain words. */
function fitOfKnown({ name }: Matter, clause: string, sentence: Sentence): number {
  const run = runIn(termsBesideCue(clause).length > 0 ? clause : leadUpIn(sentence), name);
  return CALLING_OFF.test(clause) && run > 2 ? run : FIT.not;
}

/** How many of a clause's words are the work's: those of its name, or any from the asking that is pointed at. */
function wordsShared({ name, raised }: Matter, clause: string): number {
  const asked = raised?.by.speech.map(({ folded }) => folded).join() ?? "";
  const isPointed = (term: string) => asked.includes(term) && isPointedAt(term, clause);
  const noun = SUFFIXED.exec(clause)?.[1];
  const shared = termsBesideCue(clause).filter((term) => name.terms.includes(term) || isPointed(term));
  return shared.length + Number(name.terms.some((term) => noun && term.endsWith(noun)));
}

/** Work that was only asked for in this talk goes more easily, since it is set aside and can be restored. */
function fitOfNew(matter: Matter, clause: string, sentence: Sentence): number {
  const { name, ranked, owners } = matter;
  const { folded, speech, place } = sentence;
  const isPlain = CALLING_OFF.test(clause) || SHELVING.test(clause);
  // It takes plain words, or the whole name, to undo what was given a priority.
  const isTooWeak = !isPlain && (ranked || !NO_MORE.test(clause));
  if (isTooWeak) return runIn(folded, name) >= WHOLE_NAME ? FIT.inTheClause : FIT.not;
  const shared = wordsShared(matter, clause);
  if (shared > 0) return FIT.inTheClause + shared;
  const isAboutIt = (words: string) => runIn(words, name) > 2 || name.terms.some((term) => isTopic(term, words));
  const isBare = termsBesideCue(clause).length === 0;
  if ((isBare || !ranked) && isAboutIt(ranked ? leadUpIn(sentence) : folded)) return FIT.inTheSentence;
  if (!isBare || !isPlain) return FIT.not;
  const lately = [...speechesBefore(sentence, JUST_NOW).flat(), ...speech.filter((one) => one.place < place)];
  if (lately.some((one) => isAboutIt(one.folded)) || turnsSince(matter, sentence) <= 1) return FIT.justSpokenOf;
  const isTold = LOOKING_BACK.test(folded) && calledIn(sentence).some((one) => owners.includes(one));
  return isTold ? FIT.itsOwnerIsTold : FIT.not;
}

/** The work that a sentence calls off, if any. */
export function calledOffBy(sentence: Sentence, matters: Matter[]): Matter | undefined {
  const { folded, speech } = sentence;
  if (!ANY_CUE.test(folded) || QUESTION.test(folded) || NOT_OFF.test(folded)) return undefined;
  // "Friday is off; Monday" changes the work.
  if (CHANGE.test(folded) && speech.some(({ deadline }) => deadline)) return undefined;
  const clauses = clausesOf(fold(stripped(sentence.words, sentence.meeting)));
  const clause = clauses.filter((one) => ANY_CUE.test(one)).join("");
  return bestOf(matters, (matter) => {
    const { known, finished, raised, taken } = matter;
    const isJustGiven = raised?.by.speech === speech || taken?.speech === speech;
    if (finished || isJustGiven || !isAgreed(matter) || !mayCallOff(sentence, matter)) return FIT.not;
    return (known ? fitOfKnown : fitOfNew)(matter, clause, sentence);
  });
}
