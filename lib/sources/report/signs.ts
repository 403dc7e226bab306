import { deadlineWordsIn } from "@/lib/language/deadlines";
import { fold, pattern } from "@/lib/language/fold";
import { priorityIn, statusIn } from "@/lib/language/marks";

export type Leaning = "work" | "problems" | "next";

/** An item's signs stand near its start. */
const HEAD = 400;

const PLAN_OPENING = pattern("")`
  ^(?:至于|展望|然后|另外,?)?(?:我们?)?(?:下一?个?(?:周|星期|礼拜|期|阶段)|接下来|下一步|后续|往后|[之今]后(?=我?(?:打算|准备|计划|想))|计划(?!任务|表)|打算)|^(?:for )?next(?: week|,| up)|^(?:i|we)(?:'ll| will| plan to)|\bnext week\.?$
  |^[[【] ?(?:todo|plan|next|计划|待办) ?[\]】]`;

const PROBLEM_OPENING = pattern("")`
  ^(?![^,。]*(?:解决|修复|修了|处理了|没有?|无))(?:[^,。:]{0,8}(?:问题|困难|风险|卡点|麻烦|烦恼|难处|难题|隐患)(?:[是:,。在有]|[一两二三几]|$)|遇到|碰到|(?:目前|现在)?卡在|需要.{0,10}(?:协调|帮忙|支持))
  |^[^,。]{0,6}(?:不太?(?:顺|好|理想|满意|确定).?|麻烦|头[疼痛]|棘手|难办|担心|发愁|困扰我?|苦恼)(?:的(?:是|地方|在于|一点)|:)
  |^(?:(?:the|one|my|a|an) (?:\w+ )?)?(?:problem|issue|blocker|risk)s?(?: is|:)|^(?:i'm|i am|we're|we are) (?:still )?(?:blocked|stuck)
  |^[[【] ?(?:bug|issue|risk|问题|风险|缺陷|求助) ?[\]】]`;

const TARGET = pattern("")`
  争取|力争|打算|预计|(?<![模虚草])拟(?![合人])|将[于在要]|我[会要想将]|准备(?![好了工])|待定|再定|之?前(?:完成|交|给|上线)
  |\b(?:will|aim(?:ing)? (?:to|for)|plan(?:ning)? to|going to|intend to|tbd)\b`;

const OBSTACLE = pattern("u")`
  失败|报错|出错|异常|故障|崩溃|宕机|泄漏|超标|丢|漏(?!斗)|误(?!差)|不(?:稳定?|准|够|足|一致|兼容|收敛|达标)|无法|[\p{L}]不[了动通上出](?![错少])|缺[少乏人]|投诉|失效|老是|太慢
  |\b(?:fail(?:s|ing|ures?)|crash(?:es|ing)|broken|flaky|can(?:no|')t|unable|keeps? \w+ing|too slow|shortage)\b`;
const REMEDY =
  /修复|修了|解决|排查|处理|优化|治理|改进|避免|防止|不再|没有?再|\b(?:fix|resolv|investigat|debug|handl|prevent)/;

const PAST = /(?<![为除不该])了(?!解)|已|[试做查测看跑]过|^(?:i |we )?(?:[a-z]{3,}ed|wrote|built|made|ran|met|sent)\b/;

const headOf = (text: string): string => fold(text.slice(0, HEAD)).trim();

/** Whether words tell of something that has happened, which is not to say that it is finished. */
export const isPast = (text: string): boolean => PAST.test(headOf(text));

/** Whether words tell of an aim. */
export const isTarget = (text: string): boolean => TARGET.test(headOf(text)) && !isPast(text);

/** What a text announces itself to be, whatever it stands under. */
export function announcedIn(text: string): Leaning | null {
  const head = headOf(text);
  return PLAN_OPENING.test(head) ? "next" : PROBLEM_OPENING.test(head) ? "problems" : null;
}

/** What an item's own wording makes it, for when no known heading tells. */
export function leaningOf(text: string): Leaning | null {
  const head = headOf(text);
  const announced = announcedIn(head);
  if (announced) return announced;
  const [status, priority, dates] = [statusIn(head), priorityIn(head), deadlineWordsIn(head)];
  if (status && (status !== "blocked" || priority)) return "work";
  const isDue = dates.some(({ marked }) => marked) || (priority && dates.length > 0);
  if (!PAST.test(head) && (isDue || TARGET.test(head))) return "next";
  if (status || (!priority && OBSTACLE.test(head) && !REMEDY.test(head))) return "problems";
  return PAST.test(head) ? "work" : null;
}
