import { fold } from "@/lib/language/fold";
import type { Meeting } from "../meeting";
import { partnersOf, type Sentence } from "./conversation";
import * as cues from "./cues";
import { accepts, prioritySetIn } from "./terms";
import { mentionsIn, type Utterance } from "./utterance";

export const quotesPromise = ({ quoted }: Utterance) => Boolean(quoted && cues.COMMITMENT.test(fold(quoted.text)));

/** To quote a promise is not to make it. */
export const promiserOf = (line: Utterance): string[] =>
  [quotesPromise(line) ? line.quoted?.speaker : line.speaker].flatMap((name) => name ?? []);

export const isUnnamed = (speaker: string | null, { names }: Meeting): boolean =>
  names.match(speaker ?? "").length === 0;

/** A sentence without one of these gives nothing to anybody, which spares most the search for names. */
const GIVING =
  /[归给由让请换转挪接俩两]|[你几]个人|(?<![起出下过回原本后上进])来|去[做写弄办]|[写做弄跟办][。,吧]|算你|负责|牵头|一[起块]|共同|配合|合作|搭档|就你|就是..{1,2}的|\b(?:you|together)\b/;
const GIVEN = /(?:(?<!不)归|[交转派分让]给|[转挪]到|改?由|换成?|(?:^|[,。])那?就?[让请])$/;
const TAKING =
  /^[,\s]{0,2}你?你?[就先也]?(?:来(?!说|讲)|负责|牵头|接[手过替管]|承担|(?:能不能|能)?接[。,吧吗?]|去[做写弄办]|[写做弄跟办][。,吧])/;
const RELIEVED = /^[,\s]{0,2}你?就?(?:不用|不要|别|甭|顾不|排不开|忙不过|手上)/;

/** Those whom the sentence calls on by name, and does not just speak of. */
export const calledIn = (sentence: Utterance, meeting: Meeting): string[] =>
  mentionsIn(sentence, meeting).flatMap(({ name, before, after }) => {
    const isSpokenOf = /(?:[给跟和找问搁比]|告诉)$/.test(before) || /^的|^那[儿边]/.test(after);
    return RELIEVED.test(after) || (isSpokenOf && !before.includes("@")) ? [] : name;
  });

/** The one whose name stands right before "you". */
export const addressedIn = (sentence: Utterance, meeting: Meeting): string[] =>
  mentionsIn(sentence, meeting)
    .filter(({ after }) => /^[啊呀]?[,\s]*(?:[这那][个块])?[你您]/.test(after) && !RELIEVED.test(after))
    .slice(-1)
    .map(({ name }) => name);

/** "You two" are those who are named, who say yes, or who have just been talking, in that order. */
function bothOf(sentence: Sentence, meeting: Meeting): string[] {
  const { replies, prompt, speaker, folded } = sentence;
  const named = mentionsIn(sentence, meeting).map(({ name }) => name);
  const around = [...replies.filter(accepts), ...prompt, ...(prompt[0]?.prompt ?? []), ...replies];
  const own = /我[跟和与]/.test(folded) ? promiserOf(sentence) : [];
  const others = around.flatMap((one) => (one.speaker && one.speaker !== speaker ? one.speaker : []));
  return [...new Set([...own, ...named, ...others])].slice(0, Math.max(2, named.length));
}

/** Who the sentence says in so many words is to do the work. */
export function takersIn(sentence: Sentence, meeting: Meeting): string[] {
  const { folded, quoted } = sentence;
  if (cues.VOLUNTEERING.test(quoted && accepts(sentence) ? fold(quoted.text) : folded)) return promiserOf(sentence);
  const willing = sentence.byChair ? sentence.replies.filter(accepts).map(({ speaker }) => speaker) : [];
  if (willing.length < 2 && !GIVING.test(folded)) return [];
  const mentions = mentionsIn(sentence, meeting);
  // However the shares are worded, two who are named together and both say yes have the work together.
  const named = [...new Set(mentions.map(({ name }) => name))];
  const isOnePiece = named.length === 2 && prioritySetIn(sentence) && !cues.HANDOVER.test(folded);
  if (isOnePiece && named.every((name) => willing.includes(name))) return named;
  const isPair = mentions.some(
    ({ after }, at) => /^[和跟与、]/.test(after) && mentions[at + 1]?.before.match(/[和跟与、]$/),
  );
  if (cues.YOU_TWO.test(folded) || (cues.TOGETHER.test(folded) && (isPair || /[你我][跟和与]/.test(folded))))
    return bothOf(sentence, meeting);
  const given = mentions.filter(
    ({ before, after }) =>
      GIVEN.test(before) ||
      TAKING.test(after) ||
      (before.endsWith("就是") && /^的了?[,。]/.test(after)) ||
      (/(?<![发交说讲])给$/.test(before) && /^[吧了]?(?:[,。]|$)/.test(after)),
  );
  if (given.length > 0) return isPair ? bothOf(sentence, meeting) : given.slice(-1).map(({ name }) => name);
  if (!cues.TO_YOU.test(folded)) return [];
  return [...addressedIn(sentence, meeting), ...partnersOf(sentence)].slice(0, 1);
}
