import { matchesShort } from "./lines";

const { raw } = String;
const whole = (source: string) => new RegExp(`^(?:${source})$`, "iu");

const MEDIA =
  "图片|圖片|照片|视频|影片|语音|語音|表情|表情包|动画表情|動畫表情|贴图|语音通话|视频通话|通话|Photo|Image|Picture|Video|Voice|Audio|Sticker|Animated Sticker|Voice Call|Video Call";
const CARDS =
  "文件|链接|位置|名片|个人名片|小程序|视频号|音乐|聊天记录|合并转发|转账|红包|微信红包|微信转账|卡片|File|Link|Location|Contact Card|Mini Program|Channels?|Music|Chat History|Transfer|Red Packet";

/** A placeholder, with the file name or the duration that may follow it. Other brackets, such as [捂脸] and [P0], are words. */
const PLACEHOLDER = new RegExp(
  raw`!?\[(?:${MEDIA}|${CARDS})(?:[:：][^\]]{0,200})?\](?:\([^)]{0,400}\)|\s?\S{1,200}\.(?:dat|jpe?g|png|gif|webp|heic|mp4|mov|amr|silk)\b|\s?\d{1,3}\s?(?:["″”秒]|''|s\b)|\s?(?:通话时长\s?)?\d{1,2}:\d\d(?::\d\d)?$|\s?(?:对方)?已(?:取消|拒绝)$)?`,
  "giu",
);

/** Lines that stand for something which is not text. A card's title is not the sender's words either. */
const STAND_INS = [
  whole(raw`\[(?:${CARDS})\](?:[^，。？！]*|.*(?:https?://\S+|\.\w{2,5}))|\[(?:小程序|视频号|(?:微信)?红包)\].*`),
  whole(raw`(?:图片|视频|文件|语音)\d*\s?[（(][可请]在附件中查看[）)]`),
  whole(
    raw`<(?:Media omitted|省略影音内容|省略多媒体文件|媒體已略去|attached: .*|附件[:：].*)>|.*\.\w{2,5} \(file attached\)`,
  ),
  whole(raw`(?:image|video|audio|sticker|GIF|Contact card) omitted|(?:.*\u200e)?document omitted`),
  whole(
    raw`(?:This message was deleted|You deleted this message)\.?|Missed (?:voice|video) call.*|(?:此|这条)消息已删除`,
  ),
  whole(
    raw`Reacted to ["“].*["”] with .{1,12}|Removed an? .{1,12} reaction from .*|(?:(?:like|heart|laugh|surprised) \d{1,3} ?)+`,
  ),
  whole(raw`(?::(?:[a-z][\w+-]*|[+-]1|100):(?:\s?\d{1,3})?\s?)+`),
];

/** The time before a follow-up in Slack, and the mark after an edited message. */
const TRIMMINGS =
  /^\[\d{1,2}:\d\d\s[AP]M\](?=\S)|\s?(?:\(edited\)|\u200e?<This message was edited>|[（(]已编辑[）)])$/g;

/** Notices that nobody would type. */
const NOTICES = [
  whole(raw`收到红包，请在手机上查看|[—\-\s]*以[下上][为是](?:新消息|历史消息|打招呼的内容)[—\-\s]*`),
  whole(raw`.{1,40}与群里其他人都不是(?:微信)?朋友关系，请注意隐私安全|(?:语音|视频)通话已经?结束`),
  whole(raw`Messages (?:and calls|to this \w+) are (?:now secured with )?end-to-end encrypt.*`),
  whole(
    raw`.{1,40} (?:created (?:this group|group ["“].*)|changed this group's icon|joined using this group's invite link)`,
  ),
  whole(raw`(?:was added to #?\S+ by .{1,60}|(?:has )?(?:joined|left) #\S+)(?: along with .*)?`),
];

const WHO = raw`(?:["“][^"”]{1,60}["”]|[^，。？！,!?：:"“]{1,30}?)`;
const event = (source: string) => whole(raw`(?<who>${WHO})\s?(?:${source})[。.]?`);

/** Notices about a person. People write the same words in sentences, so the caller weighs who `who` is and where the line stands. */
const EVENTS = [
  event(raw`撤回了一条(?:成员)?消息(?:\s?重新编辑|，你猜猜撤回了什么)?|recalled a message`),
  event(
    raw`(?:邀请.{1,120}|通过.{1,40})?加入了?(?:群聊|本群|此群|该群)|(?:退出了|被移出了?)(?:群聊|本群)|将.{1,60}移出了?群聊`,
  ),
  event(raw`拍了拍\s?(?:["“][^"”]{1,60}["”].{0,20}|[^，。？！\s]{1,12})`),
  event(raw`修改群名(?:称)?为.{1,60}|已?成为新群主|发起了(?:语音|视频)通话|领取了${WHO}\s?的红包`),
];

export const isNotice = (text: string): boolean => matchesShort(NOTICES, text);

/** Who a line such as `"林岚" 撤回了一条消息` is about, as written. */
export function subjectOfEvent(text: string): string | undefined {
  if (text.length > 200 || !/撤回|群|拍了拍|通话|红包|recalled/.test(text)) return;
  return EVENTS.map((pattern) => pattern.exec(text)?.groups?.who).find(Boolean);
}

/** The stretches of a line that a person wrote, without placeholders. */
export function wordsIn(text: string): string[] {
  if (matchesShort(STAND_INS, text)) return [];
  return text
    .replace(TRIMMINGS, "")
    .split(PLACEHOLDER)
    .filter((words) => words.trim());
}

export const isQuoteRule = (text: string): boolean => text.length < 80 && /^[-–](?: [-–]){4,}$/.test(text);

/** A line that only a chat would have. */
export const isChatNoise = (text: string): boolean =>
  text !== "" &&
  (wordsIn(text).length === 0 || isNotice(text) || isQuoteRule(text) || /^["“]/.test(subjectOfEvent(text) ?? ""));
