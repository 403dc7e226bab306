import { fold, pattern } from "@/lib/language/fold";

/** `work` is this week's, done or not. A `summary` is work too, unless the report has a list of work besides. */
export type Section = "work" | "done" | "doing" | "problems" | "next" | "summary" | "other";

const THIS_WEEK = /(?:本|这|上)一?个?双?(?:周|星期|礼拜|期|阶段)|今日|今天|昨日|(?:this|last|past) week/;
const NEXT_WEEK = /下一?个?双?(?:周|星期|礼拜|期|阶段)|明日|next week|coming week/;

/** The first that fits decides. */
const SECTIONS: [Section, RegExp][] = [
  ["work", /(?:本|上)周(?:工作)?(?:计划|目标|任务)(?:完成|回顾|进展|达成)|(?:本|这)周.{0,8}[与及和&].{0,2}下周/],
  ["next", NEXT_WEEK],
  [
    "other",
    /点评|评语|心得|感[想悟受]|思考|体会|反思|收获|备注|附件|图片|其[他它]$|其[他它](?:事项|说明)|(?:数据|指标|结果)$|请假|说明|参考|碎碎念|闲话|题外|^建议$|learnings|notes?$|misc|other$|metrics|links|kudos|fyi|time off/,
  ],
  ["work", /(?:进展|工作|完成情况|总结)[与及和、/]|(?:解决|修复|处理)了?的问题|问题(?:修复|排查|处理)/],
  [
    "problems",
    /问题|待解决|风险|困难|难点|阻塞|受阻|阻碍|障碍|卡[点住]|求助|协调|协助|帮[助忙]|(?<!技术|业务|日常)支持$|需.{0,4}支持|疑[问惑点]|[不没][搞弄想]?(?:懂|明白|清楚)|^bugs?$|挑战|坑|麻烦|烦恼|难处|头疼|难题|隐患|痛点|故障$|不太?(?:顺|对|足|理想)|[所还]缺|缺[口少的啥什]|lowlight|block|risk|issue|problem|challenge|help|concern|impediment|stuck|asks/,
  ],
  ["doing", /进行中|正在|在做|未完成|没做完|推进中|手头|in progress|ongoing|doing|wip|working on|in flight/],
  [
    "next",
    /计划|规划|安排|打算|下一?步|接下来|后续|待办|展望|未来|[往今之以]后|将要|(?<![主模])[要想待拟将][做干办]|^拟|排期|to ?-?do|plan|next|upcoming|ahead/,
  ],
  [
    "done",
    /完成(?!情况|度)|做[完成好]|成果|产出|搞定|交付|已做|done|complete|accomplish|achieve|shipped|wins|finished/,
  ],
  ["summary", /总结|小结|概[述况览]|summary|overview|tl;?dr/],
  [
    "work",
    new RegExp(`${THIS_WEEK.source}|工作|进展|进度|完成情况|回顾|[做干]了|progress|highlights|updates|work|did`),
  ],
];

/** A label made only of these words is a heading wherever it stands. */
const VOCABULARY = pattern("g")`
  ${THIS_WEEK.source}|${NEXT_WEEK.source}|工作|主要|重点|核心|具体|内容|情况|事项|任务|项目|学习|科研|实验|结果|个人|当前|目前|已经?|完成|做完|成果|产出|搞定|交付|进展|进度|回顾|总结|小结|概[述况览]|汇报|如下|以下
  |进行中?|正在|在做|推进中|手头上?|未|没|计划|规划|安排|打算|准备|目标|下一?步|接下来|后续|待办?|展望|遇到|碰到|存在|遗留|问题|风险点?|困难|难点|阻塞[项点]?|受阻|阻碍|障碍|卡[点住]|求助|需要?|所需|协调|协助|帮[助忙]|支持|资源
  |疑[问惑点]|拟|解答|解决|方案|措施|挑战|导师|点评|心得|感[想悟受]|思考|体会|反思|收获|建议|备注|附件|图片|其[他它]|什么|哪些|[我的了与及和或要做干啥事]
  |\b(?:what|i|i'm|we|am|is|my|for|and|on|up|in|key|open|current(?:ly)?|work(?:ing|ed)?|tasks?|items?|done|did|completed?|accomplish(?:ed|ments)|achievements|shipped|wins|finished|progress|highlights|updates|summary|ongoing|doing|wip
  |plan(?:s|ned)?|next|steps|upcoming|coming|looking|ahead|goals|priorities|focus|to ?-?dos?|block(?:ers?|ed)|risks?|bugs?|issues?|problems?|challenges|concerns|impediments|help|need(?:ed|s)?|asks|notes?|misc|other|learnings)\b|'s`;

const MAX_LABEL = 60;

/** Without what only dresses a heading: remarks in brackets, dates, emoji and signs. */
const bare = (label: string): string =>
  fold(label)
    .replace(/(?<=.)\([^()]*\)|第.{1,3}周|(?:周|日期|时间):(?= ?\d)|\d[\d年月日号]*/g, " ")
    .replace(/[^\p{L}'&、/;-]+/gu, " ")
    .replace(/^[ /-]+|[ /-]+$/g, "");

/** What a heading of any wording announces. */
export function sectionOf(heading: string): Section | null {
  const words = heading.length > MAX_LABEL ? "" : bare(heading);
  return SECTIONS.find(([, sign]) => sign.test(words))?.[0] ?? null;
}

/** The same, for words that may just as well be an item: only a heading's usual words will do. */
export function labelOf(words: string): Section | null {
  if (words.length > MAX_LABEL || /\p{L}/u.test(bare(words).replace(VOCABULARY, ""))) return null;
  return sectionOf(words);
}

export const namesWeek = (label: string): boolean => THIS_WEEK.test(fold(label)) || NEXT_WEEK.test(fold(label));

export const namesLastWeek = (label: string): boolean => /上个?(?:周|星期|礼拜)|last week/.test(fold(label));

export const saysNothing = (text: string): boolean =>
  /^(?:(?:本周|目前|暂时?)?(?:无|没有?)(?:问题|风险|阻塞|明显.{2,4}|特殊.{2}|计划|请假|其[他它](?:事项)?)?|none(?: (?:so far|this week))?|n\/?a|nil|no(?:thing| blockers?| issues?| risks?)?|)[。.!\s/—-]*$/.test(
    fold(text).trim(),
  );
