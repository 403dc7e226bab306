import { fold, pattern } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import { estimateTokens } from "@/lib/language/tokens";
import type { Meeting } from "../meeting";
import { type Sentence, speechesBefore } from "./conversation";
import * as cues from "./cues";
import type { Matter } from "./matter";
import { HAN, tellingTerms } from "./naming";
import { hasSubject, isWork, NAME, SHORTEST, stripped, tidy, weightOf } from "./subject";
import { quotesPromise } from "./takers";
import { clausesOf } from "./utterance";

/** Speech puts the work first and then who has it: 接口文档你来写, or 接口文档，林岚. */
const TOPIC_END = pattern("u")`
  (?:这个|那个|这块儿?|[这那]件?事儿?|的事儿?)?就?(?:还?是)?(?:归|[交转挪][给到]|[算由给照按])?(?:总?[得要]有一?个?人|你们?|我(?!们)|谁|${NAME})+`;
const WHO_FOLLOWS = pattern("u")`^[就还是这个]{0,2}(?:[你归]|我来|交给|${NAME})`;
const POINTED_NOUN = /^你?(?:那个|这个)[^了是在不没]{3,12}，$|^[^了是在不没]{3,12}(?:这件?事儿?|这块儿?)，$/;
/** 一份接口清单: what is to be made is the best name for the work. */
const PRODUCT = /(?:一[张套版]|[一有]份)(?!.*[了是在就都也要不没有这那你我])(.{4,14})$/;
const GIVING = [cues.VOLUNTEERING, cues.TO_YOU, cues.YOU_TWO, cues.UNOWNED];
const ASKING = [cues.SOMETHING_NEW, cues.WORK, cues.REQUEST, cues.UNOWNED, cues.ASSIGNMENT];
const LONGEST = 36;
/** Two clauses are joined only into a title as short as this. */
const BRIEF = 22;
/** The score of words that stand where speech puts the name of a piece of work. */
const NAMING = 4;
/** Work that changes hands later than this keeps the title it had. */
const NAMING_TURNS = 10;

/** Words that were also said within so many turns before are what the talk is about, and gain this much. */
const DISCUSSED_TURNS = 14;
const ECHO = [0, 1.25, 1.5, 1.75];
/** The weight of words that only surround the giving of the work. */
const ASIDE = 0.35;

interface Candidate {
  title: string;
  score: number;
}

/** Speech without stops has no clauses, so a title starts at its verb. */
function aroundWork(clause: string): string {
  if (estimateTokens(clause) <= LONGEST) return clause;
  const rest = clause.slice(Math.max(0, fold(clause).search(cues.WORK)));
  return sentencesOf(rest, (LONGEST * rest.length) / estimateTokens(rest))[0] ?? rest;
}

/** The work that stands before its owner, with the verb that follows if that is brief. */
function topicOf(rest: string, clause: string): Candidate | undefined {
  const end = TOPIC_END.exec(rest);
  if (!end || !HAN.test(rest)) return undefined;
  const [topic, folded] = [tidy(rest.slice(0, end.index)), fold(clause)];
  const isGiven = GIVING.some((cue) => cue.test(folded));
  const isNoun = !/^把|[了是在不没]$/.test(topic) && fold(topic).search(cues.SOMETHING_NEW) !== 0;
  if (!isNoun || weightOf(topic) < (isGiven || /^[这那的]/.test(end[0]) ? 2 : SHORTEST - 1)) return undefined;
  const verb = tidy(rest.slice(end.index + end[0].length).replace(/^给|了$/g, ""));
  const isAction = isWork(verb) && verb.length > 1 && verb.length <= 2 * SHORTEST && !cues.YOU_TWO.test(folded);
  const isAssigned = isGiven || isWork(clause) || rest !== tidy(clause);
  return { title: isAction ? topic + verb : topic, score: isAssigned ? NAMING : NAMING / 2 };
}

/** What a clause would make as a title, and how well. `rest` and `next` are it and the next, stripped. */
function candidateOf(clause: string, rest: string, next: string, { names }: Meeting): Candidate {
  const topic = topicOf(rest, clause);
  if (topic) return topic;
  const product = PRODUCT.exec(rest)?.[1];
  if (product && !product.includes(NAME)) return { title: product, score: NAMING + 1 };
  // The names that are left are part of the work: whom to send it to, or to ask.
  const left = names.mentions(clause).slice(1 - rest.split(NAME).length);
  const words = left.reduce((named, { written }) => named.replace(NAME, written), rest).replaceAll(NAME, "");
  const folded = fold(clause);
  const made = fold(words).search(cues.SOMETHING_NEW);
  const title = made > 0 && /^.{0,5}[空给就再]$/.test(words.slice(0, made)) ? words.slice(made) : words;
  const onlySaysWho = /^[和跟与]|^.{0,3}负责$/.test(title) || (cues.YOU_TWO.test(folded) && !cues.WORK.test(title));
  if (weightOf(title) < 2 || onlySaysWho || cues.WHEN_DUE.test(folded) || cues.NO_HURRY.test(folded))
    return { title, score: 0 };
  const isNoun =
    weightOf(title) >= SHORTEST - Number(next.startsWith(NAME)) && !/[了是在就都也要不没有这那]/.test(title);
  if (isNoun && (WHO_FOLLOWS.test(next) || POINTED_NOUN.test(clause))) return { title, score: NAMING + 1 };
  if (isNoun && /嘛[，。]$/.test(clause)) return { title, score: NAMING };
  const isVague = cues.POINTS_BACK.test(fold(title)) || weightOf(title) < SHORTEST;
  return { title, score: (1 + Math.min(2, ASKING.filter((cue) => cue.test(folded)).length)) * (isVague ? 0.3 : 1) };
}

function candidatesIn(words: string, meeting: Meeting): Candidate[] {
  const clauses = clausesOf(words).map((clause) => ({ clause, rest: stripped(aroundWork(clause), meeting) }));
  return clauses.map(({ clause, rest }, at) => candidateOf(clause, tidy(rest), clauses[at + 1]?.rest ?? "", meeting));
}

/** Whether a sentence has work of its own to give: 接口文档你来写, as against 你来写. */
export const hasTopic = ({ words }: Sentence, meeting: Meeting): boolean =>
  candidatesIn(words, meeting).some(({ title, score }) => score >= NAMING && weightOf(title) >= SHORTEST);

/** The best clause, with the one beside it where that is the work's other half or it says too little alone. */
function joined(candidates: Candidate[], best: Candidate): string {
  const { title, score } = best;
  const at = candidates.indexOf(best);
  const comma = HAN.test(title) ? "，" : ", ";
  const fits = (other: Candidate | undefined) => other?.score && title.length + other.title.length < BRIEF;
  const [before, after] = [candidates[at - 1], candidates.slice(at + 1, at + 3).find(fits)];
  if (score >= NAMING) return weightOf(title) < SHORTEST && after ? `${title}：${after.title}` : title;
  const verbless = title.replace(/(.)一\1/, "").split(cues.WORK);
  const object = title.startsWith("把") ? title : verbless.join("");
  const isThin = weightOf(title) < SHORTEST + Number(isWork(title)) || weightOf(object) < 2;
  if (before && fits(before) && (isThin || isWork(before.title))) return before.title + comma + title;
  return after && (isThin || (isWork(after.title) && title.length < BRIEF / 2)) ? title + comma + after.title : title;
}

const topOf = <C extends Candidate>(candidates: C[]): C | undefined =>
  candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];

/** The clause that names the work, less who is asked and by when: a title in the speaker's own words. */
export function titleOf(words: string, meeting: Meeting): string {
  const candidates = candidatesIn(words, meeting);
  const best = topOf(candidates);
  return best ? joined(candidates, best) : words;
}

/** A new matter's title and the sentences that say what it is. What others say again is likelier to be its name. */
export function wordingOf({ sentences, taken, offer, ranked }: Matter, lead: Sentence, meeting: Meeting) {
  const earlier = [...speechesBefore(lead, 3).flat(), ...lead.speech.slice(0, lead.speech.indexOf(lead))];
  // Of two clauses that are as good, the first is taken, so the nearest comes first.
  const isBare = !hasSubject(lead, meeting);
  const before = earlier.slice(isBare || offer ? -6 : -2).reverse();
  const isNaming = (one: Sentence) =>
    one === taken || (one.byChair && (one === ranked?.by || one.prompt === taken?.speech));
  const telling = sentences.filter((one) => one.turn - lead.turn <= (isNaming(one) ? NAMING_TURNS : 1));
  const discussed = speechesBefore(lead, DISCUSSED_TURNS).flat();
  const candidates = [...before, ...telling].flatMap((sentence) => {
    const words = (quotesPromise(sentence) && sentence.quoted?.text) || sentence.words;
    const around = [...sentences, ...(sentence.turn < lead.turn ? [] : discussed)];
    const others = around.flatMap(({ speech, folded }) => (speech === sentence.speech ? [] : folded)).join();
    // A bare date looks back to what the chair has said of the work; other leads look to themselves and what follows.
    const isMain = isBare && !taken ? before.includes(sentence) && sentence.byChair : !before.includes(sentence);
    const isAside = !(isMain || sentence === offer) || (sentence !== lead && cues.QUESTION.test(sentence.folded));
    const weight = isAside ? ASIDE : isNaming(sentence) || sentence.speech === lead.speech ? 1 : 0.7;
    const isAnswer = isNaming(sentence) && sentence !== taken && sentence !== lead;
    return candidatesIn(words, meeting).map((own) => {
      const echo = ECHO[tellingTerms(fold(own.title)).filter((term) => others.includes(term)).length] ?? 2;
      const share = sentence === lead && own.score >= NAMING ? 1 : isAnswer && own.score < NAMING / 2 ? ASIDE : weight;
      return { ...own, own, sentence, score: own.score && (own.score + echo) * share };
    });
  });
  const best = topOf(candidates);
  if (!best) return { title: lead.words, from: [lead] };
  const { speech, place } = best.sentence;
  const beside = candidates.flatMap(({ sentence, own }) =>
    sentence.speech === speech && sentence.place >= place ? own : [],
  );
  const from = [...new Set([best.sentence, offer ?? lead])];
  return { title: joined(beside, best.own), from };
}
