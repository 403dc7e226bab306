const NUMBERED = /(?:说话人|发言人|讲话人|发言者|說話人|發言人|speaker|spk)[\s_]?(?:\d+|[A-Z])?$/i;

const LABELS = new RegExp(
  `^(?:${[
    "(?:会议|本周|下周|上周|主要|今日|昨日)?(?:时间|日期|地点|主题|议题|议程|名称|标题|背景|目标|目的|内容|结论|结果|决议|决定|总结|小结|摘要|纪要|进展|进度|计划|安排|工作|完成|问题|风险)",
    "主持|记录人?|参会人?员?|与会人?员?|参加人员?|参与人员?|出席人?员?|列席|缺席|请假|负责人|责任人|汇报人|姓名|部门|项目|任务|状态|优先级|关键词|文字记录",
    "方案|解决方案|原因|根因|现象|影响|对策|措施|现状|建议|需求|待办|行动项|下一步|后续|备注|注意|注|说明|提醒|补充|另外|其他|其它|例如|比如|参考|附件|链接|地址|电话|邮箱|密码|版本|步骤|报错|优点|缺点|成本|预算|重点|范围|方式|方法|方向|周期|金额|小组|问|答|第.[点步条]?|休息|茶歇",
    "(?:[a-z]+ )?(?:date|time|when|where|who|what|why|location|place|subject|title|topics?|agenda|attendees|participants|present|absent|owner|status|due|deadline|eta|goals?|background|context|summary|decisions?|actions?|action items?|next|next steps?|to-?dos?|notes?|risks?|issues?|problems?|solutions?|results?|questions?|answer|blockers?|updates?|done|steps?|options?|pros|cons|example|error|warning|link|re|ps|fyi|name|lead|budget|scope|plan|review)",
  ].join("|")})\\s?[\\d一二三四五]*$`,
  "i",
);

/** How a phrase ends when a time, a date or a list comes next. */
const LEADS_ON =
  /(?:如下|包括|时间|日期|截止|截至|定在|改到|改成|[今明后昨][天早晚]|[上下中]午|[早晚]上|(?:周|星期)[一二三四五六日天]|\s(?:at|by|on|is|are|until|before|after|from|to))$/;

const SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严欧莫孔常汤康易乔赖施洪辛柯庄温俞章鲁葛伍齐倪柳邢殷梅盛童岳苗霍聂耿焦翟詹曲纪舒裴宁祝阮郁闻凌季涂甘尚毕喻蓝卓沙樊颜牛庞兰陳張劉楊黃趙吳孫鄭謝";

const CHINESE_NAME = new RegExp(`(?<!\\p{sc=Han})[${SURNAMES}小老阿]\\p{sc=Han}{1,2}(?!\\p{sc=Han})`, "u");
const WESTERN_NAME = /^\p{Lu}[\p{L}'’.-]*,? \p{Lu}\p{L}*/u;

/** A label that only speech recognition writes, such as 说话人 2. A bare number or a word like 用户 proves nothing here. */
export const isNumbered = (name: string): boolean => NUMBERED.test(name);

/** A word such as 结论 or Note, which stands where a name would. */
export const isLabel = (name: string): boolean => (LABELS.test(name) || LEADS_ON.test(name)) && !isNumbered(name);

/** Evidence for a name, never against one: nicknames can be anything. */
export const looksPersonal = (name: string): boolean =>
  isNumbered(name) || CHINESE_NAME.test(name) || WESTERN_NAME.test(name);

/** Whether words can be a name when nothing around them proves it: they are no sentence, list item or date. */
export const couldBeName = (name: string): boolean =>
  !/[。，！？；：:「」“”"=|{}]|^[-*•#>]|^<[a-z/]|^\d+[.、)）]|^[\d\s\p{P}年月日]+$/u.test(name) &&
  name.split(/\s+/).length <= 6;

export const isSystemSender = (written: string): boolean => /^(?:系统消息|系統消息)|\(10000(?:00)?\)$/.test(written);

/** What apps add around a display name. */
const DECORATIONS = [
  /[\u200e\u200f\u202a-\u202e]/g,
  /^[·@~]\s?/,
  /^(?:【[^】]*】)+(?=.)/,
  /(?<=.)(?:\(\d{5,}\)|<[^<>@]+@[^<>]+>)$/,
  /(?:@微信)+(?:联系人)?$/,
  /(?<=\s):[\w+-]+:$/,
];

export function displayName(written: string): string {
  const name = DECORATIONS.reduce((rest, decoration) => rest.replace(decoration, ""), written).trim();
  // Slack copies the avatar's caption too, which doubles the name.
  return name.replace(/^[[【](.+)[\]】]$/, "$1").replace(/^(.{5,}?|\p{sc=Han}{2,4}) ?\1$/u, "$1");
}
