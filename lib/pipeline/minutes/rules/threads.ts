// A chat runs several threads at once, and comes back to each by a single word or a quote.
import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { bestOf } from "../same-work";
import { CHANGE, cue, HANDOVER, QUESTION, SLIPPING, VOLUNTEERING } from "./cues";
import { JUST_NOW, type Matter, type Move, turnsSince } from "./matter";
import { tellingTerms } from "./naming";
import type { Sentence } from "./sentence";
import { hasSubject, isBare } from "./subject";
import { calledIn } from "./takers";

const FINISHED = cue`(?<!不)[完好掉妥]了[,。]|已经?[^在是有开催问知收经,。]|\b(?:sent|filed|booked|ordered|submitted|signed|posted|paid|is (?:live|out|up))\b`;
const UNFINISHED = cue`还[没差在有剩要得]|没[有弄做]|[才就再等]|\b(?:not|yet|still|once|when|will)\b|n't`;

/** In words for that, or with 了 after a verb of the asking. */
export function saysFinished({ folded, deadline }: Sentence, work?: Matter): boolean {
  const verb = /(?<![不没别])([^不,。])(?:[出过上]去|[上过])?了[,。]/.exec(folded)?.[1];
  const isOver = statusIn(folded) === "done" || FINISHED.test(folded) || (verb && work?.raised?.by.text.includes(verb));
  return Boolean(isOver) && !deadline && ![QUESTION, UNFINISHED, SLIPPING].some((one) => one.test(folded));
}

/** The work that a message is about. One that gives out work is about earlier work only if it changes that. */
export function threadOf(sentence: Sentence, move: Move | null, raised: Matter[], inHand?: Matter): Matter | undefined {
  const { folded, deadline, quoted, speaker, prompt } = sentence;
  const open = raised.filter((one) => !one.delivered && !one.cancelled);
  const own = open.filter(({ owners }) => owners.includes(speaker ?? ""));
  const words = folded + fold(quoted?.text ?? "");
  const named = bestOf([...open, ...own], ({ name }) => name.terms.filter((term) => words.includes(term)).length);
  const isTaking = VOLUNTEERING.test(folded) && (!deadline || named?.owners.length === 0);
  const isChange = isTaking || CHANGE.test(folded) || HANDOVER.test(folded.replace("你来", ""));
  if (named && (!move || (move === "unowned" && named.owners.length === 0) || isChange || isBare(sentence)))
    return named;
  if (SLIPPING.test(folded)) return bestOf(own, (one) => 1 / (1 + turnsSince(one, sentence)));
  const isEchoed = ({ raised }: Matter) => tellingTerms(folded).some((term) => raised?.by.folded.includes(term));
  if (saysFinished(sentence) && own.some(isEchoed)) return own.findLast(isEchoed);
  if (!inHand || turnsSince(inHand, sentence) > JUST_NOW || !(move || deadline || saysFinished(sentence))) return;
  const isOther = hasSubject(sentence) || calledIn(sentence).some((name) => !inHand.owners.includes(name));
  return isChange || !isOther || (move === "terms" && inHand.taken?.speech === prompt) ? inHand : undefined;
}
