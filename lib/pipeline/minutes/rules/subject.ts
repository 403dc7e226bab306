import { findDeadlines } from "@/lib/language/deadlines";
import { fold, pattern } from "@/lib/language/fold";
import type { Meeting } from "../meeting";
import { CALENDAR, POINTS_BACK, SOMETHING_NEW, WORK } from "./cues";
import type { Utterance } from "./utterance";

/** Stands where a name was. */
export const NAME = "\u{fffc}";
/** Fewer characters than this say too little to stand as a title. */
export const SHORTEST = 4;

const ADDRESS = pattern("i")`
  ^(?:[-*\s，,:：、]|${NAME}[啊呀]?|\[ \]|p ?[0-2零一二]\b|结论|打算|想(?=[给把做])|谁|待办|行动项|就是|那么|那(?![个些])|另外|还有|然后|所以|请|麻烦|辛苦(?:一下)?|你们?|您|咱们的|我(?!们|的)|回头|顺[手便]|要[不么]|[就再先来去嗯呃也]
  |(?:得|需要|必须)(?:有个?人|有(?=一?个)|(?=把))|这样[，,]?$|好的?(?=.{0,3}我)|帮我|帮忙|负责(?=..)
  |(?:and|also|pls)\b|(?:(?:and|so|then|as) )*the (?=${NAME})|(?:(?:is|are) )?(?:going to|gonna)\b|(?:todo|action(?: item)?|can you|could you|would you|will you|please|you(?:'ll| will| should| need to|'re gonna|'re going to)|i(?:'ll| will| can)|will|be|to)\b)+`;
const LOOSE_END = pattern("")`
  (?:[\s，。！？；,.!?;]|[吧啊呗哈呀哦啦咯嘛呢]|[这那]件?事[儿情]?|的事儿?|好吗|行吗|可以吗|就[行好]了?|([行好成得中])不\1|可不可以)+$`;
const POINTER = /^(?:[把将]?(?:那个|这个)|一?个)(?=.{2})/;
/** Words about who, when and how urgent, as against what. */
const TERMS_TALK = pattern("gu")`
  p ?[0-2零一二]|优先级|级别|不变|照旧|可以|没问题|来得及|下班|[上下]午|谁|之前|时间|日子|负责|一起|一块|一下|两个人|[加有说]一?[件个]事|知道|明白|记[下住上]|收到|谢谢|正好|应该|自然
  |完成|能?[搞做弄][完好]|搞定|事儿|哪一?[位个]|[请您在]|\b(?:it|is|fine|works|then|ok(?:ay)?|thanks|next|the|by)\b
  |[好行对嗯哦呃啊吧呀呢吗了的得就还是算那这个样你我们给交来去也都先再按要不归]|\P{L}`;

/** The words without their dates, and with a mark for each name. */
export function stripped(words: string, { names, day, nextMeeting }: Meeting): string {
  const dates = CALENDAR.test(fold(words)) ? findDeadlines(words, { saidOn: day, nextMeeting }) : [];
  const unnamed = names.mentions(words).reduce((rest, { written }) => rest.replace(written, NAME), words);
  return dates.reduce((rest, date) => rest.replace(date.words, ""), unnamed).replace(/(?:^|\s)@\S+\s/, "");
}

/** How many characters say what the work is. */
export const weightOf = (words: string): number => fold(words).replace(TERMS_TALK, "").length;

/** The words without the address before them and the particles after. */
export const tidy = (words: string): string => words.replace(ADDRESS, "").replace(POINTER, "").replace(LOOSE_END, "");

export const isWork = (words: string): boolean => WORK.test(fold(words)) || SOMETHING_NEW.test(fold(words));

/** Whether a sentence says what is to be done, and not just by whom and by when. */
export const hasSubject = ({ words, meeting }: Utterance): boolean => weightOf(stripped(words, meeting)) >= SHORTEST;

/** Whether a sentence leaves it to what came before to say what the work is. */
export const isBare = (line: Utterance): boolean => !hasSubject(line) || POINTS_BACK.test(line.folded);
