import { pattern } from "@/lib/language/fold";

// Every pattern here is for folded text: lower case, half-width and Simplified.

const cue = pattern("u");

/** Verbs that leave something behind, unlike those of running a call or of small talk. */
export const WORK = cue`
  负责|跟进|跟一下|牵头|推进|整理|梳理|调研|排查|评估|确认|核对|对接|联系|协调|准备|安排|申请|提交|更新|补充|完成|处理|解决|修复|优化|部署|上线|发布|验证|测试|设计|开发|实现|汇总|统计|输出|复现|迁移|接入|配置
  |重[写做构]|清[理点]|采购|制定|编写|起草|审核|检查|替换|升级|扩容|列(?:个|一[个份下]|出)
  |催|去找|(?:一起|一块儿?|接着|继续|[你我]来)[做弄搞写改]|[写修补改测查做弄搞跑交](?:一下|一份|一版|一个|个|完|好|掉|出来|下)|把.{1,24}[写修补改测查做弄搞跑交发加接取换删整装开建画]|出(?:个|一[个份版])|发(?:给|我|到|出)|(?:再|里)[补加]
  |\b(?:send|(?:re)?write|(?:re)?submit|draft|prepare|fix|update|review|check|test|ship|deploy|finish|investigate|look into|follow up|set up|schedule|book|create|build|add|merge|publish|share|email|file|handle|own|take care|work(?:ing)? on|migrate|document|put together)\b`;

export const REQUEST = cue`
  (?:你们?|您)俩?[^,。?!;你]{0,8}?(?:把|负责|来[做写弄搞跟负出改]|去[做写查跟找问确]|帮|跟进|牵头|接手|接过|(?:[再就先得来给]|一起|一块儿?|回头|抓紧|接着|继续)[去给]?[做写弄搞补改出查测发整](?![的了过得])|提[前到高])
  |[^,。]{4}你们[俩两几三]个?人?(?:一起|一块)|你[就先]?去(?![过了年哪的不])|你就[^。?你我]{0,16},把
  |(?:给|发给?|交给)我(?:就行|吧|$|[,。])
  |(?<![^,。: 就那再还]|^.{60,})(?:请|麻烦|辛苦|劳烦)(?![问假求了的吗,。]|大家)|(?<!不)(?:交给|安排给|分给)你|@\S+ |(?:^|[,。?])[^,。?]{0,4}你[^。?!我他]{0,40}[补写做出弄]一?[个份版下]
  |\b(?:(?:can|could|would|will) you|please|i(?:'d| would)? (?:like|need|want) you to|you(?:'ll| will| should| need to| have to|'re gonna|'re going to| are going to))\b`;

/** A request with one of these has an addressee or an object of its own. */
export const NEW_MATTER = cue`[你您@把请]|麻烦|另外|还有|\b(?:you|please|also)\b`;

export const NEXT_SUBJECT = cue`^(?:[好嗯行][,。])?(?:还有|另外|对了|下一个|再一个|第[二三四]个|next(?: up| item|,)|moving on|another thing)`;

/** So plainly an assignment that it needs no answer. */
export const ASSIGNMENT = cue`
  ^[^\p{L}\d]*\[ \]|^[^\p{L}\d]*(?:待办|行动项|todo|action(?: item)?) ?:|由[^,。]{2,8}负责
  |(?<!\b(?:we|i|it|that|they) ?)(?:\bwill|'ll|(?:\bis |\bare |'re )(?:going to|gonna)) (?:be )?(?:work(?:ing)? on|look(?:ing)? into|thinking about|responsible for|in charge of|prepar(?:e|ing))\b`;

export const COMMITMENT = cue`
  我(?!们|觉得|想|看|说|记得|以为|不|没)[^,。?!;你他]{0,10}?(?:来[做写弄搞跟改处负出吧]|(?<=我)来(?:$|[,。])|负责|去[做写查跟找问确催谈]|把|[发交给出写做改修补测弄](?![好完过]?了|[过的得])|(?<=[号日天前一二三四五]).完(?:$|[,。]))|归我
  |\b(?:i'll|i will|i'm (?:going to|gonna)|i can(?!')|let me take)\b`;

export const VOLUNTEERING = cue`我来(?:[做写弄搞跟改处负出吧]|$)|我负责|(?<!不)归我|\bi(?:'ll| can| will) (?:take|handle|own)\b`;

export const UNOWNED = cue`(?:^|[,。]|[个事儿块])谁(?:来|能|可以|去|有空)?(?:负责|跟|接|认领|处理|整理)|谁来(?!了|过|的|说|讲)|\bwho (?:can|will|wants to) (?:take|own|handle)\b
  |(?:得|要|需要|必须)(?:有|找)个?人[来去]?[^,。?]{0,3}(?:跟|盯|负责|处理|做|管|看|查|改|写)|\b(?:someone|somebody) (?:needs to|has to|should|must)\b`;

/** Work that has to be done, by nobody in particular. */
export const OBLIGATION = cue`(?:^|[,。])[^,。?我你他她]{2,16}(?<![觉记不只主重])(?:得|要|必须)(?=[^,。?]{2})|\b(?:needs?|has|have) to be \w+ed\b`;

export const WHO = cue`谁(?:来|能|可以|去|愿意)[做弄搞接管]|谁有(?:空|时间)|\b(?:any (?:volunteers|takers)|who(?:'s| is| has) (?:free|time))\b`;

export const AGREEMENT = cue`
  ^(?:[^,。?]{0,8}[,。] ?){0,3}?(?:@\S+ )?那?[也就]?(?:好[的嘞啊呀吧]?|行[啊吧的]?|成|可以[的啊]?|没问题|收到|明白了?|了解|知道了|ok(?:ay)?|妥了?|得嘞|👌|👍)(?:$|[,。!.~ 那我])
  |^(?:[得中],)|^(?:好的?|行)(?=[下本这周明后\d一二三四五六七八九十].{0,6}我)|^p ?[0-2零一二]|^我来|^可以是可以|可以[。!]?$|^(?:sure|yes|yep|yeah|will do|on it|got it|sounds good|no problem|alright|can do)\b`;

export const REFUSAL = cue`^[^,。]{0,4}(?:(?<!行)不行|做不了|来不及|没空|排不开|不归我)|^(?:no\b(?! problem)|sorry,? i can't|i can't)`;

export const TOGETHER = cue`一起|一块|你们[俩两几三]|共同|配合|\b(?:together|both of you|you two)\b`;

export const HANDOVER = cue`接手|接过|转给|交给|改由|换成?你|你来|\b(?:take (?:it )?over|hand(?:ing)? (?:it )?(?:over|to))\b`;

export const SUPPOSITION = cue`要是|假如|假设|如果|万一|比如|开玩笑|[真若][^,。]{1,8}的话|倘若|\b(?:if (?:we|i|they|only)|imagine|suppose|what if|for example|kidding|joking)\b`;

export const LAUGHTER = cue`哈哈|笑死|开玩笑|😂|🤣|\b(?:haha+|lol|just kidding)\b`;

/** Running the call itself. */
export const HOUSEKEEPING = cue`屏幕|共享|麦克风|[开闭关]麦|把麦|静音|摄像头|声音|放大|\b(?:screen|mic|mute|camera|slide|whiteboard|hear me)\b`;

/** A date or a priority in such a clause is being recalled, not set. */
export const RECOLLECTION = cue`周报|写的|排的|原来|原先|本来|之前说|上[周次回个]|昨天|已经|到今天|\b(?:last (?:week|time)|yesterday|originally|already|was|were)\b`;

export const DUE = cue`前|[放推改延挪提]到|顺延|吧|给[我你您他她]|交|截止|完成|[做写改弄修测]完|上线|发|出|搞定|就行|为止|\b(?:by|before|due|until|deadline)\b`;

/** Right before a date, these settle on it or ask for it. */
export const SETTLING = cue`(?:就|定在|[要得]到?|目标是?) ?$`;

/** A date in such a clause is being turned down. */
export const MISGIVING = cue`(?<!行)不行|来不及|够呛|太[晚迟早赶]|\b(?:too (?:late|soon|early)|won't|can't)\b`;

/** Nobody asks this about a favour that takes a moment. */
export const WHEN_DUE = cue`(?:什么|啥)时候[要交给]|[急着]急?吗|\b(?:by when|when do you (?:need|want))\b`;

export const WHAT_ABOUT = cue`(?:^|[,。])那[^,。?]{2,10}呢|\b(?:what|how) about the\b`;

export const INTENTION = cue`我(?:得|要|先|再|回头)把|(?:^|[,。])那我把`;

export const LOOKING_BACK = cue`刚才|刚刚|前面说|之前说|\b(?:earlier|just now)\b`;

export const RETRACTION = cue`
  我收回|收回(?:刚才|前面|之前|这句|那句)|不算数|不算了|(?:刚才|前面|之前)[^,。]{0,8}不算|(?:不[用要必]?|别|甭)(?:做|弄|搞|写|改|发)了|取消|作废了?(?:$|[,。啊])|撤回|先别做|不用.{1,4}了(?:$|[,。啊])
  |\b(?:scratch that|take (?:that|it) back|never ?mind|forget (?:about|that|the)|cancel(?:led)?|no longer need|let's (?:drop|skip|not))\b`;

export const DECISION = cue`
  (?:就这[么样]|那就|这事儿?)定了?(?:$|[,。:啊吧下])|(?:我们|咱们|会议|最终|最后|大家)(?:一致)?(?:决定|同意|确定)|^[^\p{L}\d]*(?:决定|结论|决议)(?:是|:)|拍板|敲定|定下来了|那就这样,(?!我|今天|散|大家|先到|有事|辛苦|谢).{8}|一律|就(?:采用|按|用|选)[^,。?]{0,10}(?:方案|这个来|来做)
  |.{10}。就这[样么]办?。?$|(?:谁|任何人)[都也]?不[准许得]|(?:^|[,。])[^,。?我你他]{2,12}(?:暂时?|先)?不(?:再?考虑|做)(?:$|。|,(?:维持|保持|继续))
  |^decision ?:|\b(?:we(?:'ve| have)? (?:decided|agreed)|it's (?:decided|settled|agreed)|(?:let's|we'll|we will|we're (?:gonna|going to)) (?:just |definitely )?(?:go (?:with|for)|stick with|settle on|scrap|leave out)
  |we(?: won't|'re not (?:gonna|going to)| will not) (?:be )?(?:us(?:e|ing)|includ(?:e|ing)|support|have|do)|we(?:'re| are) going (?:with|for)|(?:the|our) (?:final )?decision (?:is|was))(?: [\w']+){3}`;

export const PROBLEM = cue`^(?:问题|风险|problem|risk|blocker) ?:|(?:现在|目前|主要|最大)的?(?:问题|风险|瓶颈)(?:就?是|在于)|\b(?:the|our) (?:main |only |big(?:gest)? )?(?:problem|issue|risk|blocker) (?:is|here is)\b`;

export const PRAISE = cue`表扬|[得要]夸|点个?赞|值得(?:大家)?学习|[做写干完成]得[^,。不]{0,4}(?:好|不错|漂亮|棒|到位|细)|\b(?:(?:great|good|nice|excellent) (?:job|work)|well done|kudos)\b`;

export const ADVICE = cue`建议你|给你[^,。]{0,3}建议|提醒你|提个醒|你(?:以后|下次|今后)(?:要|得|可以|最好|注意)|\b(?:i(?:'d| would)? (?:suggest|recommend) (?:that )?you|my advice|next time,? (?:you|try|please))\b`;

export const AGENDA = cue`
  (?:今天|接下来|下面|首先|最后)(?:我们|咱们)?(?:主要|先|再|就)?来?(?:讨论|聊聊?|谈谈?|过)(?:一下)?(?<zh>[^,。?!]{4,24})
  |\b(?:let's|we'll|we're (?:going to|gonna)) (?:talk about|discuss|move on to) (?!what|all|it|that|this)(?<en>[^,.?!]{8,60})`;

export const QUESTION = cue`[?吗][^\p{L}\d]*$`;
