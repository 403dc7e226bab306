import { pattern } from "@/lib/language/fold";

// A cue is a pattern for folded text: lower case, half-width and Simplified. Here are those that several rules share.

/** Unicode mode makes a pattern several times slower, so only those with a property class get it. */
export const cue = (template: TemplateStringsArray, ...parts: string[]) =>
  pattern(template.raw.join().includes("\\p{") ? "u" : "")(template, ...parts);

// What work is, and how it is asked for.
/** Verbs that leave something behind, unlike those of running a call or of small talk. */
export const WORK = cue`
  负责|跟进|跟一下|牵头|推进|整理|梳理|调研|排查|评估|确认|核对|对接|联系|协调|准备|安排|申请|提交|更新|补充|完成|处理|解决|修复|优化|部署|上线|发布|验证|测试|设计|开发|实现|汇总|统计|输出|复现|迁移|接入|配置
  |重[写做构]|清[理点]|盘点|重[新跑画]|采购|制定|编写|起草|审核|检查|替换|升级|扩容|列(?:个|一[个份下]|出)
  |沟通|研究|试试|收尾|盯[着一]|打电话|找[^,。]{1,6}[批签谈]|给我(?:一?个|一[份版]|看|讲)|催|去找|(?:一起|一块儿?|接着|继续|[你我]来)[做弄搞写改]|[写修补改测查做弄搞跑交](?:一下|一份|一版|一个|个|完|好|掉|出来|下)|把.{1,24}[写修补改测查做弄搞跑交发加接取换删整装开建画送签]|出(?:个|一[个份版])|发(?:给|我|到|出)|(?:再|里)[补加]|(?<=[你去])[^说讲看等听想来]一下
  |\b(?:send|(?:re)?write|(?:re)?submit|draft|prepare|fix|update|review|check|test|ship|deploy|finish|investigate|look into|follow up|set up|schedule|book|create|build|add|merge|publish|share|email|file|handle|own|take care|work(?:ing)? on|migrate|document|put together)\b`;
/** Work that makes something which was not there. */
export const SOMETHING_NEW = cue`(?<![只没])[写做弄搞加出建搭画列补找配](?:一?[个份套]|一[版次])(?![人事])|(?<=[你您][^,。我]{1,4})(?<![有是这那哪的了])一[份张套封篇场]|(?:得|要|需要)有一?个(?!人)|整理成|调研`;
/** The work is what has just been talked about, or the rest of it. */
export const POINTS_BACK = cue`^[^,。]{0,2}(?:这[个块事张条]|那个)(?:[^,。]{0,3}[我你就还是算,。]|$)|[把将](?:它|[这那]个.{0,2}(?:[,。]|$))|剩下|余下|其余|接着|继续|\b(?:it|that|this)\b`;
export const REQUEST = cue`
  (?:你们?|您)俩?[^,。?!;你]{0,8}?(?:把|负责|来[做写弄搞跟负出改]|去[做写查跟找问确]|帮|跟进|牵头|接手|接过|(?:[再就先得来给]|一起|一块儿?|回头|抓紧|接着|继续)[去给]?[做写弄搞补改出查测发整](?![的了过得])|提[前到高])
  |[^,。]{4}你们[俩两几三]个?人?(?:一起|一块)|你[就先]?去(?![过了年哪的不])|你就[^。?你我]{0,16},把
  |(?:给|发给?|交给)我(?:就行|吧|$|[,。])
  |(?<![^,。: 就那再还也]|^.{60,})(?:请|麻烦|辛苦|劳烦)(?![问假求了的吗,。]|大家)|(?<!不)(?:交给|安排给|分给)你|@\S+ |(?:^|[,。?])[^,。?]{0,4}你[^。?!我他]{0,40}[补写做出弄]一?[个份版下]
  |\b(?:(?:can|could|would|will) you|please|pls|i(?:'d| would)? (?:like|need|want) you to|you(?:'ll| will| should| need to| have to|'re gonna|'re going to| are going to))\b`;
/** So plainly an assignment that it needs no answer. */
export const ASSIGNMENT = cue`
  ^[^\p{L}\d]*\[ \]|^[^\p{L}\d]*(?:待办|行动项|todo|action(?: item)?) ?:|由[^,。]{2,8}负责
  |(?<!\b(?:we|i|it|that|they) ?)(?:\bwill|'ll|(?:\bis |\bare |'re )(?:going to|gonna)) (?:be )?(?:work(?:ing)? on|look(?:ing)? into|thinking about|responsible for|in charge of|prepar(?:e|ing))\b`;

// Who has it.
export const COMMITMENT = cue`
  我(?!们|觉得|想|看|说|记得|以为|不|没)[^,。?!;你他]{0,10}?(?:来[做写弄搞跟改处负出吧]|(?<=我)来(?:$|[,。])|负责|去[做写查跟找问确催谈]|把|[发交给出写做改修补测弄](?![好完过]?了|[过的得])|(?<=[号日天前一二三四五]).完(?:$|[,。]))|(?<!回)归我
  |\b(?:i'll|i will|i'm (?:going to|gonna)|i can(?!')|let me take)\b`;
export const INTENTION = cue`我(?:得|要|先|再|回头|打算|准备)把|(?:^|[,。])那我把|我还?(?:想|打算|准备)(?:给|[做写加搭建攒出]一?[个份套])|^(?:[^,。]{0,2},?)我还?想把`;
export const VOLUNTEERING = cue`我来(?:[做写弄搞跟改处负出吧接管要借催盯约订,。]|$)|[^,。那就]{2}(?<![让帮给替是叫教要])我(?:来[^了过的说讲看问猜,。]|[弄做写])[,。]|(?:^|,)那?我[^走看说想们是的,]吧|我接[过手了]|我自己来|(?<=那[儿边]|[这的]事儿?)我去[^过了年的]|^那?就?我来?[呗吧。]|(?:^|,)(?:要不然?|那|[^,。发你]{2,6}(?<![号前天一二三四五六日]))?给我吧|我接吧|我负责|由我(?!们)|(?:拿过来|我自己)我?来?[写做弄](?:[,。吧]|$)|^[好行那][^,。]?,?我去[,。吧]|(?<![不回])归我(?![看们的管])|算我的|包?[记在]我[头身]上|(?<=^[^,。你]{2,12})(?<![前号天一二三四五六日午上再儿起])交给我|我去(?:[催找谈问要办推跟借领约订]|沟通|协调|联系|对接|申请)
  |\bi(?:'ll| can| will) (?:take|handle|own)\b`;
export const UNOWNED = cue`(?:^|[,。]|[个事儿块])谁(?:来|能|可以|去|有空)?(?:负责|跟|接|管|认领|处理|整理)|(?<!由)谁来(?!了|过|的|说|讲)|\bwho (?:can|will|wants to) (?:take|own|handle)\b
  |(?:得|要|需要|必须)(?:有|找)一?个?人(?:[来去]?[^,。?]{0,3}(?:[把跟盯做管看查改写]|负责|处理)|[^。]{0,6}(?:谁|哪一?位))|\b(?:someone|somebody) (?:needs to|has to|should|must)\b`;
/** Typed to the whole group, these leave work for whoever will. */
export const ANYBODY = cue`(?:最好|得|要)有人|有空的[^话时]|谁有空|还没人|(?:^|,)谁(?:能|帮|去|找个)[^,。?]{2,}[走掉下][,。?]|\b(?:we should\b.*\banyone|anyone (?:want|able|free) to)\b`;
export const WHO = cue`谁(?:来|能|可以|去|愿意)[做弄搞接管]|谁有(?:空|时间)|\b(?:any (?:volunteers|takers)|who(?:'s| is| has) (?:free|time))\b`;
/** Gives the work to whoever is spoken to. */
export const TO_YOU = cue`(?<!不)(?:归|[交转派分]给)你|你你?(?:来(?![说讲看了的得过一])|负责|牵头|接[手过])|算你的|记你[头身]上|就你了|\byou take (?:it|this|over|the)\b`;
export const YOU_TWO = cue`你们?(?:俩|[两二][个位]人?|[几三]个人?)(?![别不]|的(?!了))|[请由][两二]位|两个?人(?:一起|一块|共同|都|[担做来负])|\b(?:both of you|you two)\b`;
export const HANDOVER = cue`接手|接过[去来]|[转让]给|交给(?!我)|改由|(?<![更替切])换成?你|你来|(?<![不回])归(?!我)|(?:别|不[用要]|甭)(?:管|做|弄|写)了|\b(?:take (?:it )?over|you take|hand(?:ing)? (?:it )?(?:over|to))\b`;

// Its day and its priority.
/** Words without one of these hold no date, which spares most of them the search for one. */
export const CALENDAR = cue`[明周天日号月年早晚午内前后快期会度\d]|礼拜|[a-z]{3}`;
/** Nobody asks this about a favour that takes a moment. */
export const WHEN_DUE = cue`(?:什么|啥)时候(?:[要交给完好出]|能|可以)|(?:几天|多久|多长时间|哪天|几号|几时)(?:能|可以|[要交给完])|[要得](?:几天|多久)|(?:给我|报)一?个日[子期]|(?:哪天|几号)[呢啊]?\?|[急着]急?吗|\b(?:by when|when do you (?:need|want))\b`;
/** A date or a priority in such a clause is being recalled, not set. */
export const RECOLLECTION = cue`周报|写的|排的|原来|原先|本来|之前说|上[周次回个]|昨天|已经|到今天|\b(?:last (?:week|time)|yesterday|originally|already|was|were)\b`;
export const CHANGE = cue`[放推改延挪提调降升顺移][到成至为]|改(?!一?下(?![周个礼星月午]))(?=[下本这周礼星明后\d一二三四五六七八九十])|提[前早]|赶[在到]|[早晚][一两]天|推迟|顺延|往[前后][头面]?[拉挪提放推让赶顺延拖]|延[期后]|推后|等不[到了]|不算数?了|不行了|不是[^,。]{2,4}了|作废|来不及|\b(?:instead|move|push)\b`;
export const SLIPPING = cue`(?<!提)[做干写弄搞交出定改发赶给去跑]不[了完出上]|不了了|顾不[上过]|来不及|排不开|\b(?:won't (?:make|be)|can't (?:make|finish|get to)|(?:not|isn't) happening|not started)\b`;
export const STILL = cue`(?:还是|还算|仍[是旧然按]是?|照旧|继续|依然是?|保持) ?p ?[0-2零一二]|(?:p ?[0-2零一二]|级别|优先级) ?(?:不[变动]|照旧|接着|继续)`;
/** Only work is said to have no deadline. */
export const NO_DATE = cue`(?:不[^,。是]{0,3}|没有? ?)(?:日子|日期|期限|截止|deadline|ddl)|不[定设限卡]时间|时间(?:不[定限卡]|你自己)|没有?时间要求`;
export const NO_HURRY = cue`${NO_DATE.source}|不(?:着|算|是)?急|不催|(?:有空|得空|闲了)[就再]|抽空|时候[^,。]{0,3}(?:都行|算[啥什])|不[^,。]{0,3}要时间|[得有]空的时候|慢慢[做写弄]|\bno (?:rush|hurry|deadline)\b`;

// The course of a conversation.
export const QUESTION = cue`[?吗][^\p{L}\d]*$`;
export const AGREEMENT = cue`
  ^(?:[^,。?]{0,8}[,。] ?){0,3}?(?:@\S+ )?那?[也就]?(?:好[的嘞啊呀吧]?|行[啊吧的]?|成|可以[的啊呀]?|没问题|收到|明白了?|了解|知道[了啦]?|同意|照办|赞成|准了|好事|该[做办]|去[做办]吧?|记[着下上][呢了]|ok(?:ay)?|妥了?|得嘞|👌|👍)(?:$|[,。!.~ 那我])
  |^[得中能对],|^能.?。|^那?就(?:这[么样]|按你|依你)|^(?:好的?|行)(?=[下本这周明后\d一二三四五六七八九十].{0,6}我)|^p ?[0-2零一二]|^我来|可以[。!]?$|^(?:sure|yes|yep|yeah|will do|on it|got it|sounds good|great|no problem|alright|can do|go (?:for it|ahead))\b`;
export const REFUSAL = cue`^[^,。]{0,4}(?:(?<!行)不行|做不了|来不及|没空|排不开|不归我)|^[啊哈]\?$|^别[呀啊,。]|^(?:no\b(?! problem)|sorry,? i can't|i can't)`;
export const NEXT_SUBJECT = cue`^(?:[好嗯行][,。]|[哎哦])?(?:还有|另外|对了|下一个|再一个|再说个|第[二三四]个|然后还有|next(?: up| item|,)|moving on|another thing)`;
export const LOOKING_BACK = cue`刚才|刚刚|前面说|之前说|\b(?:earlier|just now)\b`;
export const SUPPOSITION = cue`哪天[^,。?]{0,4}(?:真|有了|有钱)|等[咱我]们?[^,。]{0,2}(?:发了?财|有钱|上市)|要是|假如|假设|如果|万一|比如|开玩笑|[真若][^,。]{1,8}的话|倘若|谁敢|罚[你他她]|\b(?:if (?:we|i|they|only)|imagine|suppose|what if|for example|kidding|joking)\b`;
export const ADVICE = cue`建议你|(?:给你|我[提有])[^,。]{0,3}建议|[送教]你一?[句条招个]|给你(?:支个?招|出个主意)|提醒你|提个醒|你(?:以后|下次|今后)(?:要|得|可以|最好|注意)|\b(?:i(?:'d| would)? (?:suggest|recommend) (?:that )?you|my advice|next time,? (?:you|try|please))\b`;
export const FROM_NOW_ON = cue`(?:^|[,。啊])[^,。]{0,6}?(?:从(?:今天|现在|[本这下]周)(?:起|开始)|从今|往后(?![放挪推让])|今后)|(?:^|[,。啊是])(?:以后|下[次回](?![组周例开会]))`;

// Second thoughts.
/** Takes back words, as against calling off work. */
export const TAKING_BACK = cue`
  收回|不[算作]数|不算了|(?:刚才|前面|之前)[^,。]{0,8}(?:不算|作废|撤回)|(?:决定|结论)[^,。]{0,2}(?:撤|取消)|(?:作废|撤销)了?(?:$|[,。啊])|当我没[说讲]|推翻|改回[去来]|改主意|改口|草率|欠考虑
  |\b(?:scratch that|scrap (?:that|this)|change of plans?|take (?:that|it) back)\b`;
/** Things are to stay as they were. */
export const KEEPING = cue`(?<![你我他])不[^行早少多错算扯说聊提讲念见,。]了(?:[,。啊]|$)|维持|保持(?:原|不变|现)|还是[照按用]?(?:原|以前|现在|照旧)`;
/** Puts something off to no day in particular. */
export const SHELVING = cue`先(?:放一?放|[放搁]着|[放搁]一?下|搁一?搁|缓一?缓|停)|暂[停缓]|不急着|(?:以后|回头|年后|明年|下个?(?:月|季度))再[说议]`;
