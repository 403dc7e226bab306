import { pattern } from "@/lib/language/fold";

// Every pattern here is for folded text: lower case, half-width and Simplified.

/** Unicode mode makes a pattern several times slower, so only those with a property class get it. */
const cue = (template: TemplateStringsArray, ...parts: string[]) =>
  pattern(template.raw.join().includes("\\p{") ? "u" : "")(template, ...parts);

/** Verbs that leave something behind, unlike those of running a call or of small talk. */
export const WORK = cue`
  负责|跟进|跟一下|牵头|推进|整理|梳理|调研|排查|评估|确认|核对|对接|联系|协调|准备|安排|申请|提交|更新|补充|完成|处理|解决|修复|优化|部署|上线|发布|验证|测试|设计|开发|实现|汇总|统计|输出|复现|迁移|接入|配置
  |重[写做构]|清[理点]|盘点|重[新跑画]|采购|制定|编写|起草|审核|检查|替换|升级|扩容|列(?:个|一[个份下]|出)
  |沟通|研究|试试|收尾|盯[着一]|打电话|找[^,。]{1,6}[批签谈]|给我(?:一?个|一[份版]|看|讲)|催|去找|(?:一起|一块儿?|接着|继续|[你我]来)[做弄搞写改]|[写修补改测查做弄搞跑交](?:一下|一份|一版|一个|个|完|好|掉|出来|下)|把.{1,24}[写修补改测查做弄搞跑交发加接取换删整装开建画送签]|出(?:个|一[个份版])|发(?:给|我|到|出)|(?:再|里)[补加]|(?<=你)[^说讲看等听想来]一下
  |\b(?:send|(?:re)?write|(?:re)?submit|draft|prepare|fix|update|review|check|test|ship|deploy|finish|investigate|look into|follow up|set up|schedule|book|create|build|add|merge|publish|share|email|file|handle|own|take care|work(?:ing)? on|migrate|document|put together)\b`;

export const REQUEST = cue`
  (?:你们?|您)俩?[^,。?!;你]{0,8}?(?:把|负责|来[做写弄搞跟负出改]|去[做写查跟找问确]|帮|跟进|牵头|接手|接过|(?:[再就先得来给]|一起|一块儿?|回头|抓紧|接着|继续)[去给]?[做写弄搞补改出查测发整](?![的了过得])|提[前到高])
  |[^,。]{4}你们[俩两几三]个?人?(?:一起|一块)|你[就先]?去(?![过了年哪的不])|你就[^。?你我]{0,16},把
  |(?:给|发给?|交给)我(?:就行|吧|$|[,。])
  |(?<![^,。: 就那再还也]|^.{60,})(?:请|麻烦|辛苦|劳烦)(?![问假求了的吗,。]|大家)|(?<!不)(?:交给|安排给|分给)你|@\S+ |(?:^|[,。?])[^,。?]{0,4}你[^。?!我他]{0,40}[补写做出弄]一?[个份版下]
  |\b(?:(?:can|could|would|will) you|please|i(?:'d| would)? (?:like|need|want) you to|you(?:'ll| will| should| need to| have to|'re gonna|'re going to| are going to))\b`;

export const PERSON = cue`[你您我请@]|麻烦|辛苦|\b(?:you|i|please)\b`;
export const NEXT_SUBJECT = cue`^(?:[好嗯行][,。]|[哎哦])?(?:还有|另外|对了|下一个|再一个|再说个|第[二三四]个|然后还有|next(?: up| item|,)|moving on|another thing)`;

/** So plainly an assignment that it needs no answer. */
export const ASSIGNMENT = cue`
  ^[^\p{L}\d]*\[ \]|^[^\p{L}\d]*(?:待办|行动项|todo|action(?: item)?) ?:|由[^,。]{2,8}负责
  |(?<!\b(?:we|i|it|that|they) ?)(?:\bwill|'ll|(?:\bis |\bare |'re )(?:going to|gonna)) (?:be )?(?:work(?:ing)? on|look(?:ing)? into|thinking about|responsible for|in charge of|prepar(?:e|ing))\b`;

export const COMMITMENT = cue`
  我(?!们|觉得|想|看|说|记得|以为|不|没)[^,。?!;你他]{0,10}?(?:来[做写弄搞跟改处负出吧]|(?<=我)来(?:$|[,。])|负责|去[做写查跟找问确催谈]|把|[发交给出写做改修补测弄](?![好完过]?了|[过的得])|(?<=[号日天前一二三四五]).完(?:$|[,。]))|归我
  |\b(?:i'll|i will|i'm (?:going to|gonna)|i can(?!')|let me take)\b`;

/** This and OBLIGATION capture the words where a verb of work must follow. */
export const OWN_WORK = cue`(?:^那我(?!们)(?=(.+)))|(?<![把给])我(?!们|觉得|想|看|说|不|没)([^,。?你他把了过]{2,10})(?![^,。]?[了过的])`;

export const VOLUNTEERING = cue`我来(?:[做写弄搞跟改处负出吧接管,。]|$)|(?:^|,)那?我[^走看说想们是的,]吧|我接[过手]|^那?就?我来?[呗吧。]|(?:^|,)(?:要不然?|那)?给我吧|我负责|由我(?!们)|^[好行那][^,。]?,?我去[,。吧]|(?<!不)归我(?![看们的管])|算我的|包?[记在]我[头身]上|(?<=^[^,。你]{2,12})(?<![前号天一二三四五六日午上再儿起])交给我|我去(?:[催找谈问要办推跟]|沟通|协调|联系|对接|申请)
  |\bi(?:'ll| can| will) (?:take|handle|own)\b`;

export const UNOWNED = cue`(?:^|[,。]|[个事儿块])谁(?:来|能|可以|去|有空)?(?:负责|跟|接|管|认领|处理|整理)|(?<!由)谁来(?!了|过|的|说|讲)|\bwho (?:can|will|wants to) (?:take|own|handle)\b
  |(?:得|要|需要|必须)(?:有|找)一?个?人(?:[来去]?[^,。?]{0,3}(?:[把跟盯做管看查改写]|负责|处理)|[^。]{0,6}(?:谁|哪一?位))|\b(?:someone|somebody) (?:needs to|has to|should|must)\b`;

/** Work that has to be done, by nobody in particular. */
export const OBLIGATION = cue`(?:^|[,。])[^,。?我你他她]{2,16}(?<![觉记不只主重显懂值])(?:得|要|必须)(?![很太挺])(把[^,。?]+|[^,。?]{2,6})`;
export const WHO = cue`谁(?:来|能|可以|去|愿意)[做弄搞接管]|谁有(?:空|时间)|\b(?:any (?:volunteers|takers)|who(?:'s| is| has) (?:free|time))\b`;

export const AGREEMENT = cue`
  ^(?:[^,。?]{0,8}[,。] ?){0,3}?(?:@\S+ )?那?[也就]?(?:好[的嘞啊呀吧]?|行[啊吧的]?|成|可以[的啊呀]?|没问题|收到|明白了?|了解|知道[了啦]?|同意|照办|记[着下上][呢了]|ok(?:ay)?|妥了?|得嘞|👌|👍)(?:$|[,。!.~ 那我])
  |^[得中能对],|^能.?。|^那?就(?:这[么样]|按你|依你)|^(?:好的?|行)(?=[下本这周明后\d一二三四五六七八九十].{0,6}我)|^p ?[0-2零一二]|^我来|可以[。!]?$|^(?:sure|yes|yep|yeah|will do|on it|got it|sounds good|great|no problem|alright|can do)\b`;

export const REFUSAL = cue`^[^,。]{0,4}(?:(?<!行)不行|做不了|来不及|没空|排不开|不归我)|^[啊哈]\?$|^(?:no\b(?! problem)|sorry,? i can't|i can't)`;
export const TOGETHER = cue`一起|一块|共同|配合|合作|搭档|两个|\btogether\b`;
export const HANDOVER = cue`接手|接过[去来]|[转让]给|交给(?!我)|改由|(?<![更替切])换成?你|你来|(?<!不)归(?!我)|(?:别|不[用要]|甭)(?:管|做|弄|写)了|\b(?:take (?:it )?over|hand(?:ing)? (?:it )?(?:over|to))\b`;
export const SUPPOSITION = cue`要是|假如|假设|如果|万一|比如|开玩笑|[真若][^,。]{1,8}的话|倘若|谁敢|罚[你他她]|\b(?:if (?:we|i|they|only)|imagine|suppose|what if|for example|kidding|joking)\b`;
export const LAUGHTER = cue`哈哈|笑死|😂|🤣|\b(?:haha+|lol)\b`;
export const KIDDING = cue`玩笑|说着玩|说笑|瞎说|说正[经事]|逗你|别当真|[不别]闹了|\bjust kidding\b`;

/** Running the call itself. */
export const HOUSEKEEPING = cue`屏幕|共享|麦克风|[开闭关]麦|把麦|静音|摄像头|声音|放大|\b(?:screen|mic|mute|camera|slide|whiteboard|hear me)\b`;

/** A date or a priority in such a clause is being recalled, not set. */
export const RECOLLECTION = cue`周报|写的|排的|原来|原先|本来|之前说|上[周次回个]|昨天|已经|到今天|\b(?:last (?:week|time)|yesterday|originally|already|was|were)\b`;
export const DUE = cue`前|[放推改延挪提]到|顺延|吧|给[我你您他她]|交|截止|完成|完|之?内|上线|发|出|看[到见]|搞定|就行|为止|\b(?:by|before|due|until|deadline)\b`;

/** Right before a date, these settle on it or ask for it. */
export const SETTLING = cue`(?:就先?[说定算是]?|定在|[要得]到?|目标是?|最[晚迟]) ?$`;

/** A date in such a clause is being turned down, or is not the work's own. */
export const MISGIVING = cue`^(?:只要|一旦)|(?:再|接着)[说聊议谈]|(?<!行)不行|来不及|够呛|太[晚迟早赶紧]|不算|做不到|赶不[上及]|作废|悬|不在|[请休]假|出差|\b(?:too (?:late|soon|early)|won't|can't)\b`;

/** Nobody asks this about a favour that takes a moment. */
export const WHEN_DUE = cue`(?:什么|啥)时候(?:[要交给完好出]|能|可以)|(?:几天|多久|多长时间|哪天|几号|几时)(?:能|可以|[要交给完])|[要得](?:几天|多久)|(?:给我|报)一?个日[子期]|(?:哪天|几号)[呢啊]?\?|[急着]急?吗|\b(?:by when|when do you (?:need|want))\b`;
export const INTENTION = cue`我(?:得|要|先|再|回头)把|(?:^|[,。])那我把`;

/** "I", and then something that is yet to be done. */
export const PROPOSAL = cue`(?:^|[,。])(?:那|要不)?我(?!们|觉得|看|说|以为|[是有没不也的那这])[^,。]*(?<![了过的])[,。]`;
export const LOOKING_BACK = cue`刚才|刚刚|前面说|之前说|\b(?:earlier|just now)\b`;

/** These call off work without naming it. */
export const CALLING_OFF = cue`
  (?<!不)算了(?:[,。吧]|$)|(?:不[用要必]?|别|甭)再?[做弄搞写]了|(?:不[用必]|(?:^那?|[周,])不)再?[做弄搞写][,。]|先[别不][做弄搞]|(?:不用|不必|不需要|用不着|别|甭)(?!管|操心|等|忘|误)[^,。]{0,3}了(?:$|[,。啊吧])
  |[砍划][了掉]|作罢|叫停|停掉|搁置|就免了|不[要看查试]了|取消|撤(?:[了掉销]|回(?!了))|作废了?(?:$|[,。啊])|当我没[说提]
  |\b(?:scratch that|never ?mind|forget (?:about|that|the)|cancel(?:led)?)\b`;

export const RETRACTION = cue`
  ${CALLING_OFF.source}|我收回|收回(?:刚才|前面|之前|这句|那句)|不算[数了]|(?:刚才|前面|之前)[^,。]{0,8}不算|不[^行早少多错是在,。]了(?:$|[,。啊吧])
  |\b(?:take (?:that|it) back|no longer need|let's (?:drop|skip|not))\b`;

/** Gives the work to whoever is spoken to. */
export const TO_YOU = cue`(?<!不)(?:归|[交转派分]给)你|你你?(?:来(?![说讲看了的得过一])|负责|牵头|接[手过])|算你的|记你[头身]上|就你了|\byou take (?:it|this|over)\b`;
export const YOU_TWO = cue`你们?(?:俩|[两二][个位]人?|[几三]个人?)(?![别不的])|[请由][两二]位|两个?人(?:一起|一块|共同|都|[担做来负])|\b(?:both of you|you two)\b`;

/** Takes work from a person without calling it off. */
export const RELIEVING = cue`(?:别|不[用要]|甭)(?:管|操心)`;

/** Work that makes something which was not there. */
export const SOMETHING_NEW = cue`(?<![只没])[写做弄搞加出建搭画列补找配](?:一?[个份套]|一[版次])(?![人事])|(?<=[你您][^,。我]{1,4})(?<![有是这那哪的了])一[份张套]|(?:得|要|需要)有一?个(?!人)|整理成|调研`;

/** The work is what has just been talked about, or the rest of it. */
export const POINTS_BACK = cue`^[^,。]{0,2}(?:这[个块事张条]|那个)(?:[^,。]{0,3}[我你就还是算,。]|$)|[把将](?:它|[这那]个.{0,2}(?:[,。]|$))|剩下|余下|其余|接着|继续|\b(?:it|that|this)\b`;
export const STILL = cue`(?:还是|还算|仍[是旧然按]是?|照旧|继续|依然是?|保持) ?p ?[0-2零一二]|(?:p ?[0-2零一二]|级别|优先级) ?(?:不[变动]|照旧)`;

/** Right before a date, these move a deadline to it. */
export const MOVING = cue`(?:[放推改延挪提调换顺移]|提前|推迟|顺延|宽限|给你)[到成至为]|顺延|改$`;
export const CHANGE = cue`[放推改延挪提调降升顺移][到成至为]|改(?=[下本这周礼星明后\d一二三四五六七八九十])|提前|推迟|顺延|往[前后][挪提放推让赶顺延拖]|延[期后]|推后|等不[到了]|不算数?了|不行了|不是[^,。]{2,4}了|作废|来不及|\b(?:instead|move|push)\b`;

/** Only work is said to have no deadline. */
export const NO_DATE = cue`(?:不[^,。是]{0,3}|没有? ?)(?:日子|日期|期限|截止|deadline|ddl)|不[定设限卡]时间|时间(?:不[定限卡]|你自己)|没有?时间要求`;
export const NO_HURRY = cue`${NO_DATE.source}|不(?:着|算|是)?急|不催|(?:有空|得空|闲了)[就再]|抽空|时候[^,。]{0,3}(?:都行|算[啥什])|不[^,。]{0,3}要时间|[得有]空的时候|慢慢[做写弄]|\bno (?:rush|hurry|deadline)\b`;

/** Words without one of these hold no date, which spares most of them the search for one. */
export const CALENDAR = cue`[明周天日号月年早晚午内前后快期会度\d]|礼拜|[a-z]{3}`;
export const HAND_IN = cue`(?:给|告诉)我|\b(?:send|give) (?:it to )?me\b`;

/** Takes back words, as against calling off work. */
export const TAKING_BACK = cue`收回|不[算作]数|不算了|(?:刚才|前面|之前)[^,。]{0,8}(?:不算|作废|撤回)|(?:决定|结论)[^,。]{0,2}(?:撤|取消)|作废了?(?:$|[,。啊])|当我没说|推翻|改回[去来]|\b(?:scratch that|take (?:that|it) back)\b`;

// The signs of a ruling.

/** From the chair, in a brief speech, this one is enough. */
export const BAN = cue`[都也,]不[许准](?![了不])|禁止|严禁`;
export const RULE = cue`一律|一概|统一|不[许准得](?![了不])|规矩|为准|原则|没有例外|没得商量|不用再[议说讨]|[讲说敲]定`;
export const LIMIT = cue`(?<![不你我他])只(?:[准许能认留放走开用跑做]|保留|支持|允许)|最多[^,。]{0,4}[\d一二两三四五六七八九十]{1,3}[次天个条]|上限|封顶|不超过|(?:全部|全都|一律|都)[改走按用]`;
export const CHOICE = cue`(?<![我你他她也])就(?:[用按走选](?![了过])|采用|定)|(?:^|[,。])[^,。我你]{2,10}(?:改成|改用|换成)|维持|保持|(?:^|,)继续[用按走]|还用|还是[照按用]`;

/** Things are to stay as they were. */
export const KEEPING = cue`(?<![你我他])不[^行早少多错算扯说聊提讲念见,。]了(?:[,。啊]|$)|维持|保持(?:原|不变|现)|还是[照按用]?(?:原|以前|现在)`;
export const REJECTION = cue`(?<![你我他])(?:不|不再|先不|暂不)(?:[换开动做上扩买加等改接发]|用(?![管看了说,]|不用)|合并|考虑|支持|采用|引入)[^,。?]{0,4}(?:[,。]|$)|${KEEPING.source}`;

/** Sets what is said against what was said before. */
export const CONTRAST = cue`不[能行]|不[^是行,。]{1,2}了(?:[,。啊]|$)|改[口回]|还是[照按用保走留]|说错`;
export const FROM_NOW_ON = cue`(?:^|[,。啊])[^,。]{0,6}?(?:从(?:今天|现在|[本这下]周)(?:起|开始)|从今|往后(?![放挪推让])|今后)|(?:^|[,。啊是])(?:以后|下[次回](?![组周例开会]))`;
export const HEARSAY = cue`(?:听|据|[^我咱再才来接么样话先是的别直就面,。]|那边)说(?![的了明定])`;
export const RECAP = cue`(?:(?:我们?|咱们?|最后)[再来先从头挨个]{0,4}[过捋念对理串]一[遍下](?:[,。:啊]|任务|分工|待办|今天|这周|本周)|总结一下|重复一[遍下]|再说一遍[,。:啊])|\bto recap\b`;

/** Two clauses that each name something and end in its day. */
export const DATED_LIST = cue`(?:[^,。下这本那就月\d一二三四五六七八九十]{2}[下这本]?(?:(?:周|礼拜).|[\d一二三四五六七八九十]{1,3}号|月底)之?前?[,。;][^。]*?){2}`;

/** A note's label, which makes a decision of what follows even if that is a task too. */
export const LABELLED = cue`^(?:决定|结论|决议):`;
export const CONCLUDING = cue`(?:^|[,。])那(?:就|么|行|这样)|就这样|定了`;

/** Words about the past, or about what others do, rule nothing. */
export const ANECDOTE = cue`以前|当时|那会儿|上回|去年|后来|有一[回次]|好像|可能|我觉得|^[^,。]{0,4}(?:人家|他们?|她)`;

export const DECISION = cue`
  (?:就这[么样]|那就|这事儿?)定了?(?:$|[,。:啊吧下])|(?:我们|咱们|会议|最终|最后|大家)(?:一致)?(?:决定|同意|确定)|^[^\p{L}\d]*(?:决定|结论|决议)(?:是|:)|拍板|敲定|定下来了|那就这样,(?!我|今天|散|大家|先到|有事|辛苦|谢).{8}|一律|就(?:采用|按|用|选)[^,。?]{0,10}(?:方案|这个来|来做)
  |.{10}。就这[样么]办?。?$|(?:谁|任何人)[都也]?不[准许得]|(?:^|[,。])[^,。?我你他]{2,12}(?:暂时?|先)?不(?:再?考虑|做)(?:$|。|,(?:维持|保持|继续))
  |^decision ?:|\b(?:we(?:'ve| have)? (?:decided|agreed)|it's (?:decided|settled|agreed)|(?:let's|we'll|we will|we're (?:gonna|going to)) (?:just |definitely )?(?:go (?:with|for)|stick with|settle on|scrap|leave out)
  |we(?: won't|'re not (?:gonna|going to)| will not) (?:be )?(?:us(?:e|ing)|includ(?:e|ing)|support|have|do)|we(?:'re| are) going (?:with|for)|(?:the|our) (?:final )?decision (?:is|was))(?: [\w']+){3}`;

export const PROBLEM = cue`^(?:问题|风险|problem|risk|blocker) ?:|(?:现在|目前|主要|最大)的?(?:问题|风险|瓶颈)(?:就?是|在于)|\b(?:the|our) (?:main |only |big(?:gest)? )?(?:problem|issue|risk|blocker) (?:is|here is)\b`;

// The signs of feedback, in the remark and in its answer.
export const PRAISE = cue`表扬|[得要]夸|点个?赞|值得(?:大家)?学习|[做写干完成]得[^,。不]{0,4}(?:好|不错|漂亮|棒|到位|细)|\b(?:(?:great|good|nice|excellent) (?:job|work)|well done|kudos)\b`;
export const APPROVAL = cue`漂亮|不错|扎实|靠谱|稳当|到位|出色|有价值|(?:很|特别|非常|真)(?:好(?![看吃听玩笑])|棒|稳|细|放心)|[做干办]得|功劳|夸|谢谢你|就[得该要]这样`;
export const CENSURE = cue`(?:这样?|这个|做法)是?不(?:行|对|好|应该)|不能?接受|不能有下|[得要](?:说|讲)你?[一两几]句|得太[晚迟慢]`;
export const THANKS = cue`^[^,。]{0,3},?(?:谢谢|多谢|没有(?:没有|啦)|应该的|过奖|嘿嘿)`;
export const MODESTY = cue`^[^,。]{0,3},?(?:没有没有|应该的|过奖)`;
export const OWNING_UP = cue`^.{0,8}(?:我的(?:问题|错|责任|锅)|是我(?:没|不对|疏忽|大意)|怪我|我错了|我检讨)`;
export const HEEDING = cue`^.{0,8}(?:记住了|记一?下|有道理|学到了|我注意|我改|下[次回])`;
export const BAD_NEWS = cue`(?:有|说|报|提)一?个(?:新|小|比较)?(?:情况|问题|麻烦|风险|隐患|坏消息|事儿?(?![想我])|不太?好的)`;
export const TROUBLE = cue`报错|出错|失败|超时|超标|异常|故障|崩|挂了|积压|丢|漏|泄|[很太特]慢|[快要得]满|不够|不准|不一致|对不上|投诉|重复`;
export const ADVICE = cue`建议你|(?:给你|我[提有])[^,。]{0,3}建议|[送教]你一?[句条招]|给你支个?招|提醒你|提个醒|你(?:以后|下次|今后)(?:要|得|可以|最好|注意)|\b(?:i(?:'d| would)? (?:suggest|recommend) (?:that )?you|my advice|next time,? (?:you|try|please))\b`;

export const AGENDA = cue`
  (?:今天|接下来|下面|首先|最后)(?:我们|咱们)?(?:主要|先|再|就)?来?(?:讨论|聊聊?|谈谈?|过)(?:一下)?(?<zh>[^,。?!]{4,24})
  |\b(?:let's|we'll|we're (?:going to|gonna)) (?:talk about|discuss|move on to) (?!what|all|it|that|this)(?<en>[^,.?!]{8,60})`;

export const QUESTION = cue`[?吗][^\p{L}\d]*$`;
