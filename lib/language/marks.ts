import { fold, matchesOf, pattern } from "./fold";
import type { Priority, Status } from "./work";

const NEGATED = /(?:不是|不算|不用|不再是|并非|算不上|谈不上|\bnot(?: an?)?|n't(?: an?)?|no longer(?: an?)?) ?$/;
/** In 修复 3 个 P0 缺陷 the level is the bug's, not the work's. */
const SEVERITY = /^ ?级?别?的? ?(?:bug|缺陷|用例|告警|case|test)/;
const REPLACED = /^ ?(?:[降升调改提](?:级|低|整)?[为到成至]|->|→|to p)/;
const LEVEL = /(?<![a-z\d])p ?-?([0-4](?![\da-z]|\.\d)|[零〇一二](?![十百下起些]))/g;

const PRIORITY_SIGNS: [Priority, RegExp][] = [
  ["P0", /🔴|最高优先?级?|优先级[: 是为]{0,2}最高|\b(?:top|highest) priority|priority[: ]{1,2}(?:highest|critical)/u],
  [
    "P1",
    /🟠|🟡|高优先级|优先级[: 是为]{0,2}[高中]|中优先级|\b(?:high|medium) priority|priority[: ]{1,2}(?:high|medium)/u,
  ],
  ["P2", /🟢|低优先级|优先级[: 是为]{0,2}最?低|\blow priority|priority[: ]{1,2}low/u],
];

const isNegated = (text: string, index: number): boolean => NEGATED.test(text.slice(Math.max(0, index - 16), index));

/** The priority that a text states. A written level beats a colour, and anything below P2 is P2. */
export function priorityIn(text: string): Priority | null {
  const folded = fold(text);
  for (const { 0: words, 1: level = "", index } of matchesOf(folded, LEVEL)) {
    const after = folded.slice(index + words.length);
    if (isNegated(folded, index) || REPLACED.test(after) || (index > 0 && SEVERITY.test(after))) continue;
    return /[0零〇]/.test(level) ? "P0" : /[1一]/.test(level) ? "P1" : "P2";
  }
  const stated = PRIORITY_SIGNS.find(([, sign]) => sign.test(folded) && !isNegated(folded, folded.search(sign)));
  return stated?.[0] ?? null;
}

const FINISH =
  "(?:完成|[做写改跑修测弄干]完|搞定|上线|解决|修复|修好|交付|合入|合并|发布|提交|通过|结束|关闭|结项|办结|收工|完工|完事儿?)";
/** 暂停 and 推迟 tell a state only at the end of a clause: 实现暂停功能 is not paused. */
const LAST = "(?=[了中]?(?:[,。;:)\\]】| ]|$))";
const STUCK = "(?:阻塞|受阻|卡住|卡点|阻碍)";

/** Status words that say nothing of the work's state: labels, hopes, obstacles that are gone or were the bug itself. */
const BESIDE_THE_POINT = pattern("g")`
  完成(?:情况|时间|日期|标准)|(?:预计|计划|原定|本[应该]|争取|打算|准备|预期|目标|希望|将于|才能|(?<![提目之此当])前(?![端台]))[^,。;已]{0,14}?${FINISH}(?!了)
  |(?:无|没有?|不再?|未|非|解除了?)被?${STUCK}|${STUCK}(?:问题|点)?已经?(?:解除|解决|排除)|阻塞(?:队列|式|调用)
  |${STUCK}(?<=(?:修复|解决|排查|优化)[^,。;(:\n]{2,18})(?!中)|\b(?:not|no longer|un) ?blocked|\bno blockers?
  |\b(?:will|should|to|once|when) (?:be |it's |it is )?(?:done|finished|completed?|merged|shipped|fixed)`;

/** In order of precedence: work that is partly done and partly stuck is stuck. */
const STATUS_SIGNS: [Status, RegExp][] = [
  [
    "blocked",
    pattern(
      "u",
    )`${STUCK}|卡在|被[^,。]{0,8}卡|(?:暂停|搁置|挂起)${LAST}|停[工滞摆]|(?:无法|没法)(?:推进|继续|往下|开展)|推不动|(?<![移拖])[动干]不了|[推做]不下去|只能干?等|(?:卡死了|(?<=[,:]|\) ?)卡死)(?=[,。]|$)|^等待中|等对方|⛔|🚫|\b(?:blocked|stuck|on hold|waiting (?:on|for))\b`,
  ],
  // Unfinished, but under way.
  [
    "in_progress",
    /还没有?[做写改跑修测弄干]完|(?:没有?|未)(?:完成|[做写改跑修测弄干]完)[\s\S]{0,200}(?:[还仍正]在|还[差剩])/,
  ],
  [
    "not_done",
    pattern("u")`
      (?:未能?|没有?|没能|没来得及|无法|不能)(?:按时|按期|全部|完全)?(?:完成|[做写改跑修测弄干]完|搞定|开始|启动|开展|动手)|没(?:来得及|赶上|顾上|时间做)|[未没][做动](?![\p{L}])|还没[做动]|待(?:开始|启动|完成)
      |(?:待办|延期|推迟|顺延)(?:${LAST}|[到至\d一两])|❌
      |(?:\bnot|n't|\bnever) (?:yet |been |fully )?(?:done|finish(?:ed)?|completed?|start(?:ed)?|get to)\b|\b(?:to ?do|incomplete|unfinished|postponed|delayed|slipped)\b`,
  ],
  [
    "in_progress",
    pattern("u")`
      (?:进行|开发|推进|测试|联调|处理|排查|调研|评审|编写|修复|设计|验证|优化|跟进|审核|整理|灰度|review ?)中(?![心台间文的])|正在|[还仍]在(?=\p{L})|在做|还[差剩]|[,;。]剩(?![余下]?的?(?:时间|精力|[也都]))|一半|过半|(?:部分|基本|初步|大致|快|即将)${FINISH}|差不多
      |(?:未能?|没有?|待)${FINISH}|(?:进[度展]|完成[度率了]?|做[了到]|progress)[: 约到]{0,3}(?:\d\d?(?:\.\d+)? ?%|[一二三四五六七八九]成|百分之[^百一])|(?:^|\()(?:\d\d? ?%|[一二三四五六七八九]成)(?:\)|$)|^[^率比到至降升增减占%]{1,40}[ :]\d\d?%$
      |(?:等待?|待)(?:评审|审核|review|联调|测试|验收)|(?<!\d)\d\d?% (?:done|complete)|🚧|🔄|⏳
      |\b(?:in[ _-]progress|wip|doing|ongoing|underway|working on|in review|(?:almost|nearly|partly|partially|mostly|half) (?:done|complete|finished))
      |(?:\bnot|n't) (?:yet |been )?(?:merged|shipped|fixed|released|deployed|resolved)`,
  ],
  [
    "done",
    pattern(
      "u",
    )`完成|完毕|[做写改跑修测弄干]完|[搞换装讲切刷搬迁]完了|搞定|已经?(?:全[部量面]|正式|顺利|成功|按[时期]|于[^,。]{1,8})?${FINISH}|${FINISH}[了啦]|已经?(?:收尾|全量|验收|[结关](?![\p{L}]))|通过验收|验收[也都已]?(?:通过|过了)|告一段落|(?:^|[,:;。]|\) ?)(?:完了?|毕|(?:可以)?结项|ok ?了?)(?:[,。!]|$)|已于[^,。]{1,12}(?:全量|${FINISH})|(?:进[度展][: ]{0,2}|^(?:[^率比到至降升增减占%]{1,40}[ :])?|\()100 ?%(?:[),。]|$)|[✅✔☑✓√]|\[x\]
      |\b(?:done|completed|finished|shipped|merged|fixed|released|deployed|resolved|closed)\b|\bcomplete(?:[.)]|$)`,
  ],
  ["in_progress", /^(?:继续|持续|推进|跟进|开始)|^(?:continu(?:e|ed|ing)|started)\b/],
  // A verb's result is often that of one step, so it tells the state of the whole only when nothing is said to remain.
  [
    "done",
    /^(?![\s\S]*(?:还没|尚未|[差剩待等但]|不过))[\s\S]*?(?:[做写改修弄换装调配搭建补]好了|[跑调打]通了|出去了|已经?(?:达[到标成]|定稿|归档|入库)|做到了[,。!])/,
  ],
];

/** The state of a piece of work, as a text about it gives it. */
export function statusIn(text: string): Status | null {
  const folded = fold(text).trim().replace(BESIDE_THE_POINT, " ");
  return STATUS_SIGNS.find(([, sign]) => sign.test(folded))?.[0] ?? null;
}

const HEDGE = pattern("")`
  尽量|尽可能|尽力|原则上|争取|力争|暂定|初步定|大概率|(?<!不)可能(?!性)|也许|或许|不一定|不保证|看情况|视情况|(?:有空|有时间|来得及|顺利|可以)的话|如果来得及|试试看?
  |\b(?:try(?:ing)? to|if possible|if time (?:permits|allows)|in principle|tentatively|hopefully|ideally|maybe|probably|might|best effort)\b`;

/** The first words, verbatim, that make a promise less than firm. */
export function hedgeIn(text: string): string | null {
  const hedge = HEDGE.exec(fold(text));
  return hedge && text.slice(hedge.index, hedge.index + hedge[0].length);
}
