import { fold, pattern } from "@/lib/language/fold";
import { confirms } from "./about";
import { ASSIGNMENT, QUESTION } from "./cues";
import type { Matter } from "./matter";
import { HAN, tellingTerms } from "./naming";
import { type Phrase, phrasesIn } from "./phrases";
import { onwardsFrom, type Sentence, speechesBefore } from "./sentence";
import { NAME, SHORTEST, stripped, tidy, weightOf } from "./subject";
import { clausesOf, type Utterance } from "./utterance";

/** Work that changes hands later than this keeps the title it had. */
const NAMING_TURNS = 10;
/** How far back the words for the work are looked for, and how far back they may have been used before. */
const LEAD_UP_SENTENCES = 6;
const DISCUSSED_TURNS = 14;

const PADDING = /^(?:帮[他她]们?|捎带手?|抽空|有空|给我)|给[它我](?=..$)|(?<=[写列画搭建加找补出做])一?个(?=..)/g;
const CALL = /^..?，|@[^\s，]{1,12}[\s，]/g;
const WHO_DOES_IT = pattern(
  "g",
)`${NAME}|(?<![给跟和找帮])[你我](?![们的])(?:自己)?(?:[来去再先在]?[写做弄]?$|[来去再先])?|[给发][我您他她]$|顺[便手]|最好|得?有人|有空的|谁有空|^(?:话说|对了)`;
/** 把脚本改一下 and 把证书换掉: an object, its verb, and what comes of it. */
const OBJECT_FIRST = pattern("")`
  ^把(?:[这那][个些]?)?(.{2,}?)(?:都|全部?|给)?
  (?:([整清梳处]理|[排检]查|核对|更新|汇总|统计|确认|优化|[改写查测跑量修])一[下遍]|([补加配换删改修写开接关停][掉上好完])|([取画写列拉]出?)[出过]来)$`;

/** As a heading would have it, and not as it is spoken: 把脚本改一下 is 改脚本. */
function asHeading(spoken: string): string {
  const words = spoken.replace(PADDING, "");
  const [, object, ...verb] = OBJECT_FIRST.exec(words) ?? [];
  return object ? verb.join("") + object : words.replace(/^把(?:[这那]个?)?|(?<=..)一下|出来$|试试$/g, "");
}

const ofKind = (kind: Phrase["kind"]) => (phrase: Phrase) => phrase.kind === kind;
const isFull = ({ words }: Phrase): boolean => weightOf(words) >= SHORTEST;

/** A title for a line by itself. */
export function titleOf(line: Utterance): string {
  const phrases = phrasesIn(line);
  const best = phrases.find(ofKind("name")) ?? phrases.find(ofKind("action")) ?? phrases[0];
  return best ? asHeading(best.words) : line.words;
}

/** The sentences that give the work out, the one likeliest to name it first. */
function givingOut(matter: Matter, lead: Sentence): Sentence[] {
  const { sentences, taken, offer } = matter;
  const near = sentences.filter(({ turn }) => turn - lead.turn <= NAMING_TURNS);
  const answers = near.filter((one) => one === taken || one.prompt === lead.speech);
  const others = [...near.filter((one) => confirms(one, matter)), ...onwardsFrom(lead).slice(1, 3), ...answers];
  return [offer ?? lead, lead, ...others.filter(({ folded }) => !QUESTION.test(folded) && !ASSIGNMENT.test(folded))];
}

const phrasesOf = (sentence: Sentence) => phrasesIn(sentence).map((phrase) => ({ ...phrase, sentence }));

/** A message is about as short as a title, once who and when are taken out. */
function typedTitle({ words, meeting }: Utterance): string {
  const whatIn = (clause: string) => asHeading(tidy(tidy(stripped(clause, meeting)).replace(WHO_DOES_IT, "")));
  return clausesOf(words.replace(CALL, "")).map(whatIn).filter(weightOf).slice(0, 2).join("，");
}

/** New work's title and the sentences that say what it is. Words that are used in other turns too are likelier its name. */
export function wordingOf(matter: Matter, lead: Sentence): { title: string; from: Sentence[] } {
  if (lead.inChat && HAN.test(lead.words) && typedTitle(lead)) {
    const isVague = weightOf(typedTitle(lead)) < SHORTEST || /[个张份件]$/.test(typedTitle(lead));
    const from = [...lead.prompt.filter((one) => isVague && one.turn === lead.turn && typedTitle(one)), lead];
    return { title: from.map(typedTitle).join("："), from };
  }
  const earlier = [...speechesBefore(lead, DISCUSSED_TURNS).flat(), ...lead.speech.slice(0, lead.speech.indexOf(lead))];
  const given = givingOut(matter, lead).flatMap(phrasesOf);
  const before = (lead.inChat ? [] : earlier).slice(-LEAD_UP_SENTENCES).reverse().flatMap(phrasesOf);
  const around = [...earlier, ...matter.sentences, ...lead.replies];
  const isEchoed = ({ words, sentence }: (typeof given)[number]) => {
    const others = around.flatMap(({ speech, folded }) => (speech === sentence.speech ? [] : folded)).join();
    return tellingTerms(fold(words)).some((term) => others.includes(term));
  };
  const [names, actions] = [given.filter(ofKind("name")), given.filter(ofKind("action"))];
  // In order of preference.
  const [best] = [
    ...names.filter(isFull).filter(isEchoed),
    ...names.filter(({ sentence }) => [lead, matter.offer].includes(sentence) || sentence.byChair),
    ...actions.filter(isEchoed),
    ...actions,
    ...[...given, ...before].filter(ofKind("name")),
    ...given.filter(isFull).filter(isEchoed),
    ...before.filter(ofKind("action")),
    ...[...given, ...before].filter(isFull),
    ...given,
  ];
  if (!best) return { title: lead.words, from: [lead] };
  // A name of two or three characters needs what is to be done about it.
  const action = actions.find(({ sentence }) => !isFull(best) && onwardsFrom(best.sentence).includes(sentence));
  const title = [best, ...(action ? [action] : [])].map(({ words }) => asHeading(words)).join("：");
  return { title, from: [...new Set([best.sentence, matter.offer ?? lead])] };
}
