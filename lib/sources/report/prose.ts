import { fold, pattern } from "@/lib/language/fold";
import { priorityIn, statusIn } from "@/lib/language/marks";
import { sentencesOf } from "@/lib/language/sentences";
import type { Section } from "./labels";
import { announcedIn } from "./signs";

/** Sentences of a paragraph that are about one thing. */
export interface Passage {
  section: Section;
  text: string;
}

const MAX_SENTENCE = 400;
const ONLY_COUNTS = /^[^，：]{2,12}[两三四五几]件事。$/;
const TURNING =
  /(?<=[，,；;] ?)(?=下个?(?:[周週]|星期|礼拜)(?![一二三四五六日会前内])|接下来|另外|此外|(?:遇到|目前|现在)的?(?:问题|困难)|next week)|(?<=(?:完|完成|搞定|上线)了，)/;

const THIS_WEEK = /^(?:我们?)?(?:本|这|上)个?(?:周|星期|礼拜)|^(?:this|last) week/;

const ANOTHER =
  /^(?:另外|此外|其次|同时|再[有就者]|还[想要做有]|顺[手便]|第[二三四]|[二三四]是|also\b|i also\b|besides\b)/;
/** Sentences that only announce, greet or sign off. */
const NO_CONTENT = pattern("")`
  ^(?:(?:下个?周|[本这]周|接下来|问题|困难|风险|主要|计划|做了|遇到|[的有就了]|[一两二三四几][个件点项]|事情?|方面|如下)+
  |(?:各位|大家|老师|领导|.{1,2}(?:[总哥姐工]|老师|经理|主任))[^,。]{0,3}好|(?:.{1,6}好[,!])?(?:我是.{2,4},)?(?:这是我[本这上]周|(?:以下|下面)是|(?:[向跟给].{1,4})?汇报一?下|[向跟给].{1,4}汇报)[^,。:]{0,24}|以上.{0,16}|谢谢.{0,4}|祝.{1,4}|此致|敬礼|(?:妥否|当否),?.{0,6}|请[您领导]{0,2}(?:[阅批]示|指正|审阅)|(?:别的|其他|其它).{0,3}[没无].{0,2}|(?:暂时|目前)?(?:没有?|暂?无)(?:什么|遇到)?(?:问题|困难|风险)|完|(?:hi|hello|hey|dear)\b[\w ]{0,20}|(?:thanks|regards|best|cheers)\b[\w ,]{0,20}|that's (?:all|it)|(?:sent from my |发自我的)[\w ]{2,12}|no blockers)[。.!:,~ ]*$`;

export const isSmallTalk = (text: string): boolean => text.length < 40 && NO_CONTENT.test(fold(text).trim());

function opensPassage(sentence: string, section: Section, last: Passage): boolean {
  if (last.section !== section || ANOTHER.test(fold(sentence))) return true;
  if (section === "problems") return false;
  if (section === "next") return !/^(?:目标|预计|争取|大概|这个|it\b|this\b|p\d)/.test(fold(sentence));
  const [clause = ""] = sentence.split(/[，,]/);
  const hasSubject = !/^(?:目前|现在|已经?|还|剩|当天|it\b|this\b|that\b)/i.test(clause);
  const state = statusIn(/^.{4,}(?:因为|由于)/.test(clause) ? sentence : clause);
  return Boolean(priorityIn(clause) || (hasSubject && state && statusIn(last.text.slice(-MAX_SENTENCE))));
}

/** Cuts a paragraph where it turns to another thing. The passages are verbatim. */
export function passagesOf(paragraph: string): Passage[] {
  const passages: Passage[] = [];
  let section: Section = "work";
  for (const sentence of sentencesOf(paragraph, MAX_SENTENCE).flatMap((one) => one.split(TURNING))) {
    section = announcedIn(sentence) ?? (THIS_WEEK.test(fold(sentence).trim()) ? "work" : section);
    const last = passages.at(-1);
    if (isSmallTalk(sentence) || ONLY_COUNTS.test(sentence)) passages.push({ section: "other", text: sentence });
    else if (last && !opensPassage(sentence, section, last)) last.text += sentence;
    else passages.push({ section, text: sentence });
  }
  return passages.map(({ section, text }) => ({ section, text: text.trim() }));
}
