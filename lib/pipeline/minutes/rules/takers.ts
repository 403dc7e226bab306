// Who a sentence gives work to.
import { fold } from "@/lib/language/fold";
import { accepts } from "./answers";
import { COMMITMENT, cue, HANDOVER, TO_YOU, VOLUNTEERING, YOU_TWO } from "./cues";
import { partnersOf, type Sentence } from "./sentence";
import { mentionsIn, type Named } from "./utterance";

/** A sentence without one of these gives nothing to anybody, which spares most the search for names. */
const GIVING =
  /[归给由让请换转挪落顶接俩两]|[你几]个人|(?<![起出下过回原本后上进])来|去[做写弄办]|[写做弄跟办][。,吧]|算你|负责|牵头|一[起块]|共同|配合|合作|搭档|就你|就是..{1,2}的|\b(?:you|together)\b/;
const PROMISE = cue`${COMMITMENT.source}|${VOLUNTEERING.source}`;
const TOGETHER = cue`一起|一块|共同|配合|合作|搭档|两个|\btogether\b`;

// What stands right before a name, and right after it.
const GIVEN = /(?:(?<!不)归|[交转派分让]给|[转挪落]到|改?由|换成?|(?:^|[,。])那?就?[让请])$/;
const SPOKEN_OF = /(?:[给跟和找问比]|告诉)$/;
const TAKING =
  /^[,\s]{0,2}你?你?[就先也]?(?:来(?!说|讲)|负责|牵头|接[手过替管]|承担|顶上|(?:能不能|能)?接[。,吧吗?]|去[做写弄办]|[写做弄跟办][。,吧])/;
const RELIEVED = /^[,\s]{0,2}你?就?(?:不用|不要|别|甭|顾不|排不开|忙不过|手上)/;

/** To quote a promise is not to make it. */
export const promiserOf = ({ quoted, speaker }: Sentence): string[] =>
  [quoted && PROMISE.test(fold(quoted.text)) ? quoted.speaker : speaker].flatMap((name) => name ?? []);

export const isUnnamed = (speaker: string | null, { meeting }: Sentence): boolean =>
  meeting.names.match(speaker ?? "").length === 0;

/** Those whom the sentence calls on by name, and does not just speak of. */
export const calledIn = (sentence: Sentence): string[] =>
  mentionsIn(sentence).flatMap((one) => (SPOKEN_OF.test(one.before) || RELIEVED.test(one.after) ? [] : one.name));

/** The one whose name stands right before "you". */
export const addressedIn = (sentence: Sentence): string[] =>
  mentionsIn(sentence)
    .filter(({ after }) => /^[啊呀]?[,\s]*(?:[这那][个块])?[你您]/.test(after) && !RELIEVED.test(after))
    .slice(-1)
    .map(({ name }) => name);

/** "You two" are those who are named, who say yes, or who have just been talking, in that order. */
function bothOf(sentence: Sentence): string[] {
  const { replies, prompt, speaker, folded } = sentence;
  const named = mentionsIn(sentence).map(({ name }) => name);
  const around = [...replies.filter(accepts), ...prompt, ...(prompt[0]?.prompt ?? []), ...replies];
  const own = /我[跟和与]/.test(folded) ? promiserOf(sentence) : [];
  const others = around.flatMap((one) => (one.speaker && one.speaker !== speaker ? one.speaker : []));
  return [...new Set([...own, ...named, ...others])].slice(0, Math.max(2, named.length));
}

const isGivenIt = ({ before, after }: Named): boolean =>
  GIVEN.test(before) || TAKING.test(after) || (/(?<![发交说讲送])给$/.test(before) && /^[吧了]?[,。]/.test(after));

/** However the shares are worded, two who are named together and both say yes have the work together. */
function isShared(sentence: Sentence): boolean {
  const { byChair, priority, replies, folded } = sentence;
  if (!byChair || !priority || HANDOVER.test(folded)) return false;
  const named = [...new Set(mentionsIn(sentence).map(({ name }) => name))];
  return named.length === 2 && named.every((name) => replies.some((one) => one.speaker === name && accepts(one)));
}

/** Who the sentence says in so many words is to do the work. */
export function takersIn(sentence: Sentence): string[] {
  const { folded, quoted } = sentence;
  if (VOLUNTEERING.test(quoted && accepts(sentence) ? fold(quoted.text) : folded)) return promiserOf(sentence);
  if (isShared(sentence)) return bothOf(sentence);
  if (!GIVING.test(folded)) return [];
  const mentions = mentionsIn(sentence);
  const isPair = mentions.slice(1).some(({ before }) => /[和跟与、]$/.test(before));
  const isJoint = TOGETHER.test(folded) && (isPair || /[你我][跟和与]/.test(folded));
  if (isJoint || YOU_TWO.test(folded)) return bothOf(sentence);
  const given = mentions.findLast(isGivenIt);
  if (given) return isPair && TAKING.test(given.after) ? bothOf(sentence) : [given.name];
  return TO_YOU.test(folded) ? [...addressedIn(sentence), ...partnersOf(sentence)].slice(0, 1) : [];
}
