import { fold, pattern } from "./fold";
import { TWO_CHARACTER_SURNAME } from "./name-forms";
import { wordsAround } from "./words";

const COMMON_SURNAMES =
  "王李刘杨赵吴孙郑冯韩邓曹彭袁蒋蔡潘杜魏吕姚卢谭廖贾韦邹孟邱薛闫阎侯郝龚邵郭徐朱宋唐崔丁沈肖萧汪陈张黄周胡何林高罗梁谢许曾田董于余叶程苏任姜钟陆范马";
const WORD_WITH_SURNAME =
  /^(?:周[报会末期边一二三四五六日总计]|高[优级效亮可并性]|任务|程序|范围|余额|许可|马上|何时|谢谢|张量|黄色|罗列|陆续)/;
/** These begin so many words that the dictionary has to tell. */
const OTHER_SURNAMES =
  "金石夏付傅方白熊秦江尹段雷龙史陶黎贺顾毛万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝封谈匡鞠惠荆乐冀郁胥南班储栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻厉伊仝郜海阚花权强帅屠朴盖练廉禹井祖漆巴丰卿狄索宣晋芮扈晁阙浦戈伏鹿薄邸雍辜羊乌裘亓邰赫杭况那宿鲜印逯隆茹诸战慕危银亢嵇湛宾戎勾茅利居揭尉斯束檀衣展阴昝智幸奉植衡富尧由赖洪欧鄧馮韓盧譚鍾陸許顧龍錢蕭呂賴";
const THING = /[组部会报表端站库器化性率期周月版区线层类项档据试务统络案具口件码页]$|团队|中心|项目/;

const ENGLISH_WORD = pattern("i")`
  \b(?:teams?|group|project|platform|backend|frontend|engineering|infra|product|design|data|mobile|ops|qa|api|sales|marketing|service|sheet|page|my|our|the|of|for|new|final|draft|copy|untitled
  |doc(?:ument)?s?|downloads|desktop|files?|inputs?|uploads?|samples?|notes?|text|paste[d]?|template|readme|summary|overview|hi|hello|dear|thanks|all|none|tmp|members?|meeting|sync|subject|re|fwd?)\b`;

/** Whether words could be a person's name, for when there is no roster to ask. */
export function looksLikeName(written: string): boolean {
  if (/^\p{Lu}[\p{Ll}'.-]+(?:,? \p{Lu}[\p{L}'.-]*){0,2}$/u.test(written)) return !ENGLISH_WORD.test(written);
  const name = fold(written);
  if (!/^\p{Script=Han}{2,4}$/u.test(name) || THING.test(name)) return false;
  if (TWO_CHARACTER_SURNAME.test(name)) return true;
  const surname = name.replace(/^[小老](?=.$)/, "").charAt(0);
  if (name.length > 3) return false;
  if (COMMON_SURNAMES.includes(surname)) return !WORD_WITH_SURNAME.test(name);
  return OTHER_SURNAMES.includes(surname) && !wordsAround(name.slice(0, 2), 0, 2).isWord;
}
