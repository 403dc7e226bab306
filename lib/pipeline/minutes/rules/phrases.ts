// The words in a sentence that could name a piece of work.
import { fold, pattern } from "@/lib/language/fold";
import { sentencesOf } from "@/lib/language/sentences";
import { estimateTokens } from "@/lib/language/tokens";
import * as cues from "./cues";
import { HAN } from "./naming";
import { isWork, NAME, SHORTEST, stripped, tidy, weightOf } from "./subject";
import { clausesOf, type Utterance } from "./utterance";

/** A `name` stands where speech puts the name of a piece of work; an `action` says what is to be done. */
export interface Phrase {
  kind: "name" | "action" | "other";
  words: string;
}

const LONGEST_TOKENS = 36;
const VAGUE_LENGTH = 24;
/** Speech puts the work first and then who has it: 接口文档你来写, or 接口文档，林岚. */
const WHO_HAS_IT = pattern("u")`
  (?:[这那][个边]|这块儿?|[这那][件桩]?事[儿情]?|的事[儿情]?)?就?(?:还?是)?(?:(?<!回)归|[交转挪][给到]|包?在|[算由给照按])?(?:总?[得要]有一?个?人|你们?|我(?!们)|谁|${NAME})+`;
const WHO_FOLLOWS = pattern("u")`^[就还是这个]{0,2}(?:你[们俩来去负把就再先做写]|归|我来|交给|${NAME})`;
const POINTED_AT = /^你?(?:那个|这个).{3,12}，$|^.{3,12}(?:这[件桩]?事[儿情]?|这块儿?)，$|嘛[，。]$/;
/** 一份接口清单: what is to be made is the best name for the work. */
const PRODUCT = /(?:一[张套版场封篇]|[一有]份|[做弄搞整攒]一?个)(.{4,14})$/;
const NO_NOUN = /[了是在就都也要没有你我他她]|[这那](?!个.)|^[这那]|[以之][前后为]|^[把不别一]|[不跟和给对让]$/;
const GIVING = [cues.VOLUNTEERING, cues.TO_YOU, cues.YOU_TWO, cues.UNOWNED];
const ASKING = [cues.SOMETHING_NEW, cues.WORK, cues.REQUEST, cues.ASSIGNMENT, cues.INTENTION];
/** Clauses on when, and on who. */
const NO_PHRASE = [cues.WHEN_DUE, cues.NO_HURRY, /^[和跟与]|^(?:既然|因为|反正|但是)|^.{0,3}负责$|我已经|没空|想起来/];

const isNoun = (words: string, least: number): boolean =>
  HAN.test(words) && weightOf(words) >= least && !NO_NOUN.test(words) && words.search(cues.SOMETHING_NEW) !== 0;

/** Speech without stops has no clauses, so a phrase starts at its verb. */
function aroundWork(clause: string): string {
  if (estimateTokens(clause) <= LONGEST_TOKENS) return clause;
  const rest = clause.slice(Math.max(0, fold(clause).search(cues.WORK)));
  return sentencesOf(rest, (LONGEST_TOKENS * rest.length) / estimateTokens(rest))[0] ?? rest;
}

/** The work that stands before its owner, with the verb that follows if that is brief. */
function topicOf(words: string, clause: string): string | undefined {
  const owner = WHO_HAS_IT.exec(words);
  if (!owner) return undefined;
  const topic = tidy(words.slice(0, owner.index));
  const isGiven = GIVING.some((cue) => cue.test(fold(clause))) || /^[这那的]/.test(owner[0]);
  const isAssigned = isGiven || isWork(clause) || words !== tidy(clause) || /[照按算由归人]/.test(owner[0]);
  if (!isAssigned || !isNoun(topic, isGiven ? 2 : SHORTEST - 1)) return undefined;
  const verb = tidy(words.slice(owner.index + owner[0].length).replace(/^给|了$/g, ""));
  const isBrief = verb.length > 1 && verb.length <= 2 * SHORTEST;
  return isBrief && isWork(verb) && !cues.YOU_TWO.test(fold(clause)) ? topic + verb : topic;
}

/** `rest` and `next` are the clause and the one after it, stripped of dates and names. */
function phraseOf(clause: string, rest: string, next: string, { meeting }: Utterance): Phrase[] {
  const product = PRODUCT.exec(rest)?.[1]?.replace(/出来$/, "") ?? "";
  const name = topicOf(rest, clause) ?? (isNoun(product, SHORTEST) && !product.includes(NAME) && product);
  if (name) return [{ kind: "name", words: name }];
  // The names that are left are part of the work: whom to send it to, or to ask.
  const left = meeting.names.mentions(clause).slice(1 - rest.split(NAME).length);
  const words = left.reduce((named, { written }) => named.replace(NAME, written), rest).replaceAll(NAME, "");
  const folded = fold(clause);
  if (weightOf(words) < 2 || NO_PHRASE.some((cue) => cue.test(folded) || cue.test(words))) return [];
  const isPut = WHO_FOLLOWS.test(next) || POINTED_AT.test(clause);
  if (isPut && isNoun(words, SHORTEST - Number(next.startsWith(NAME)))) return [{ kind: "name", words }];
  const isVague = weightOf(words) < SHORTEST || (words.length < VAGUE_LENGTH && cues.POINTS_BACK.test(fold(words)));
  return [{ kind: !isVague && ASKING.some((cue) => cue.test(folded)) ? "action" : "other", words }];
}

export function phrasesIn(line: Utterance): Phrase[] {
  const clauses = clausesOf(line.words);
  const rests = clauses.map((clause) => stripped(aroundWork(clause), line.meeting));
  return clauses.flatMap((clause, at) => phraseOf(clause, tidy(rests[at] ?? ""), rests[at + 1] ?? "", line));
}

/** Whether a sentence has work of its own to give: 接口文档你来写, as against 你来写. */
export const hasTopic = (line: Utterance): boolean =>
  phrasesIn(line).some(({ kind, words }) => kind === "name" && weightOf(words) >= SHORTEST);
