import { CLOCK, DATE, ENGLISH_DATE, FULL_DATE } from "./stamps";

/** How a message begins. Groups: `name`, `date`, `clock`. What follows the match on its line is the first of its words. */
export interface HeadPattern {
  pattern: RegExp;
  /** The name stands alone on the line before. */
  nameAbove?: true;
  indented?: true;
  /** The app speaking, not a person. */
  system?: true;
}

export interface Layout {
  kind: "transcript" | "chat";
  /** Both kinds are written this way, so `kind` holds only when nothing else tells. */
  either?: true;
  /** How unlike ordinary prose a head is: a full stamp, a name beside a time, or only a name. */
  mark: "stamp" | "time" | "name";
  /** The first that matches a line counts. */
  heads: HeadPattern[];
  /** A line that must be among the first, or be the last, for the layout to apply. */
  signature?: RegExp;
  /** Whole lines that the app adds between messages. */
  frames?: RegExp[];
  /** What opens a day, besides a full date. */
  dayLine?: RegExp;
  /** A message is one line, so a line with no head has no known speaker. */
  oneLine?: true;
}

const { raw } = String;
const whole = (source: string) => new RegExp(`^(?:${source})$`, "u");
const head = (source: string, options?: Omit<HeadPattern, "pattern">): HeadPattern => ({
  pattern: new RegExp(`^${source}`, "u"),
  ...options,
});

// Every repeat is bounded, so a line costs the same to try however long it is.
const NAME = raw`(?<name>[^:：\t]{1,60}?)`;
const GAP = raw`\s{1,12}`;
const TIME = `(?<clock>${CLOCK})`;
const LONG_TIME = raw`(?<clock>\d{1,2}:\d\d:\d\d(?:\.\d{1,3})?)`;
const UNTIL = raw`(?:\s?[-~–]\s?\d{1,2}:\d\d:\d\d(?:\.\d{1,3})?)?`;
const STAMP = raw`(?<date>${DATE})(?:\s?(?:星期|周).)?,?(?: at)?\s{1,3}${TIME}`;
const QQ_STAMP = raw`(?<date>${FULL_DATE})${GAP}${LONG_TIME}(?:\s?[AP]M)?${GAP}`;
const COLON = raw`(?:：|:(?![\d/\\]))`;
const NAME_AND_STAMP = raw`${NAME}(?:,| —)?(?:${GAP}|\s{0,3}[(（[])${STAMP}[)）\]]?`;
const SPELT_TIME = raw`(?:\d{1,2} (?:hour|minute|second)s? ?){1,3}`;

/** The line that opens each day of a mailed or shared chat. */
export const DAY_LINE = whole(
  raw`[—–─\-\s]{0,40}(?<date>${FULL_DATE}|${ENGLISH_DATE})(?:\s?(?:星期|周).)?[—–─\-\s]{0,40}`,
);

/** What exports put before the first message. */
export const OPENINGS = [
  whole(
    raw`(?:${FULL_DATE}|${ENGLISH_DATE})(?:,?\s{0,3}(?:(?:星期|周).\s?)?${CLOCK}(?: [A-Z]{3,4})?(?:\s?[|｜•].{0,40})?)?`,
  ),
  whole(raw`(?:关键词|文字记录|(?:SUMMARY )?KEYWORDS|SPEAKERS|Transcript|Attendees$)(?:[:：].*)?`),
  whole(raw`.*(?:_原文|[-–] Transcript|-Meeting (?:Recording|Transcript)|-会议录制)|(?:\d+[hms]\s?){1,3}`),
  whole(raw`.*的聊天记录如下.{0,6}|Dear[:：]?|消息记录（.*）|={8,}|消息(?:分组|对象)[:：].*`),
  whole(raw`start[\t,;]end[\t,;](?:speaker[\t,;])?text`),
];

/** An opening line whose list stands on the next line. */
export const LIST_CAPTION = /^(?:关键词[:：]|SUMMARY KEYWORDS|SPEAKERS|Attendees)$/;

/** What transcribers add anywhere, mostly at the end. */
export const CREDITS = [
  whole(raw`.{0,60}\b(?:started|stopped) transcription|.{0,20}已(?:开始|停止)(?:听录|转录)`),
  whole(raw`(?:Transcription|Meeting) ended after.{0,20}|\*?This editable transcript was computer generated.*`),
  whole(raw`Transcribed by \S+|[（(]?(?:以上|本)?内容由\s?AI\s?生成.{0,12}`),
];

const SLACK_DAY = whole(raw`(?<date>Today|Yesterday|[A-Z][a-z]+day, [A-Z][a-z]+ \d{1,2}(?:st|nd|rd|th))`);

const SLACK_FRAMES = [
  whole(
    raw`\[?\d{1,2}:\d\d(?:\s?[AP]M)?\]?|\d+ repl(?:y|ies)(?:Last reply.*)?|Last reply .*|.{0,30}View thread|\(edited\)`,
  ),
  whole("New"),
  SLACK_DAY,
];

/** Of two layouts that fit equally, the earlier wins. */
export const LAYOUTS: Layout[] = [
  // 腾讯会议
  { kind: "transcript", mark: "stamp", heads: [head(raw`${NAME}\s?[(（[]${LONG_TIME}[)）\]]\s?(?:[:：]|$)`)] },
  {
    kind: "transcript",
    either: true,
    mark: "time",
    frames: [whole(raw`\[${CLOCK}\]`)],
    heads: [head(raw`${NAME}\s?[(（[]${TIME}[)）\]]\s?(?:[:：]|$)`)],
  },
  // Whisper's tsv and its console output
  {
    kind: "transcript",
    mark: "stamp",
    signature: /^start[\t,;]end[\t,;]speaker/,
    heads: [head(raw`[\d.]{1,12}[\t,;][\d.]{1,12}[\t,;](?<name>[^\t,;]{0,60})[\t,;]`)],
  },
  {
    kind: "transcript",
    mark: "stamp",
    signature: /^start[\t,;]end[\t,;]text|^\[[\d:.]+ --> /,
    heads: [head(raw`[\d.]{1,12}[\t,;][\d.]{1,12}(?:[\t,;]|$)`), head(raw`\[${CLOCK} --> ${CLOCK}\]`)],
  },
  // WhisperX txt
  { kind: "transcript", mark: "stamp", oneLine: true, heads: [head(raw`\[(?<name>SPEAKER_\d{1,3})\]:`)] },
  // Teams, copied from its transcript pane with the avatars' initials and the words meant for screen readers
  {
    kind: "transcript",
    mark: "stamp",
    signature: whole(SPELT_TIME + CLOCK),
    frames: [whole("[A-Z]{1,2}|Search|Transcript. Use arrow keys.*|AI-generated content may be incorrect")],
    heads: [head(`${SPELT_TIME}${TIME}$`, { nameAbove: true }), head(`${NAME} ${SPELT_TIME}$`)],
  },
  // Zoom chat
  {
    kind: "chat",
    mark: "stamp",
    heads: [
      head(raw`(?:(?<date>${FULL_DATE}) )?${LONG_TIME}${GAP}From${GAP}${NAME}(?:${GAP}[Tt]o${GAP}[^:]{1,80})?\s?:`),
      head(raw`(?:(?<date>${FULL_DATE}) )?${LONG_TIME}${GAP}(?:从 )?${NAME} 对 [^:]{1,80}:`),
      head(raw`${LONG_TIME} ?\t${NAME}\s?:`),
    ],
  },
  // WhatsApp on Android, then on iOS and the web
  {
    kind: "chat",
    mark: "stamp",
    heads: [
      head(raw`${STAMP} [-–] (?![^:]{0,60}(?:["“]| (?:added|changed|removed|created) ))${NAME}:(?:\s|$)`),
      head(`${STAMP} [-–] `, { system: true }),
    ],
  },
  {
    kind: "chat",
    mark: "stamp",
    heads: [
      head(raw`\[${STAMP}\]\s?${NAME}${COLON}`),
      head(raw`\[${TIME}, (?<date>${DATE})\] ${NAME}${COLON}`),
      head(raw`\[${STAMP}\] `, { system: true }),
    ],
  },
  // QQ's export
  {
    kind: "chat",
    mark: "stamp",
    heads: [
      head(raw`${QQ_STAMP}(?<name>.{0,60}(?:\(\d{5,12}\)|<\S{1,60}@\S{1,60}>))$`),
      head(`${QQ_STAMP}${NAME}(?:$|${COLON})`),
    ],
  },
  // 微信 4, its phone app and its zip
  { kind: "chat", mark: "stamp", heads: [head(`${STAMP}$`, { nameAbove: true })] },
  // 微信 on a Mac, 企业微信, 飞书, 钉钉 and QQ, copied
  {
    kind: "chat",
    mark: "stamp",
    signature: whole(`${NAME_AND_STAMP}[:：]?`),
    heads: [
      head(`${NAME_AND_STAMP}[:：]?$`),
      head(`${NAME}${GAP}${LONG_TIME}$`),
      head(raw`\[${TIME}\]\s?${NAME}${COLON}`),
    ],
  },
  // 微信, mailed or shared; QQ, copied on the same day
  {
    kind: "chat",
    mark: "stamp",
    signature: /的聊天记录如下|^[—–─-]{2,}\s*\d{4}\D|^【.{1,12}】.{1,40}\s\d+:\d\d:\d\d$/,
    heads: [head(`${NAME}${GAP}${TIME}$`)],
  },
  // Slack
  {
    kind: "chat",
    mark: "stamp",
    frames: SLACK_FRAMES,
    dayLine: SLACK_DAY,
    heads: [
      head(`(?:(?<date>${DATE}) at )?${TIME}$`, { nameAbove: true, indented: true }),
      head(raw`(?:\d{1,2} [a-z]{3,7} ago|Just now)$`, { nameAbove: true, indented: true }),
      head(raw`(?::[\w+-]{1,40}:|APP|\p{Extended_Pictographic}\ufe0f?)${GAP}${TIME}$`, { nameAbove: true }),
      head(raw`(?:(?<date>${DATE}) at )?(?<clock>\d{1,2}:\d\d\s?[AP]M)$`, { nameAbove: true }),
      head(raw`${NAME}${GAP}\[?(?<clock>\d{1,2}:\d\d\s?[AP]M)\]?$`),
    ],
  },
  // QQ 9.9 and Teams, copied, and exporters that put a message on one line. Logs and schedules look much the same
  { kind: "chat", mark: "time", heads: [head(`${NAME}: (?<date>${DATE}) ${LONG_TIME}$`)] },
  {
    kind: "chat",
    mark: "time",
    heads: [head(raw`\[${STAMP}\] ${NAME}$`), head(raw`\[(?<clock>\d{1,2}:\d\d\s[AP]M)\] ${NAME}$`)],
  },
  { kind: "chat", mark: "time", heads: [head(NAME_AND_STAMP + COLON), head(STAMP + GAP + NAME + COLON)] },
  // A time, then a name and words: 钉钉, 飞书 and many transcribers
  {
    kind: "chat",
    either: true,
    mark: "time",
    heads: [head(raw`[[【(]?${TIME}${UNTIL}(?:[\]】)]\s?|${GAP})${NAME}${COLON}`)],
  },
  // 飞书妙记, 通义听悟, 讯飞听见, 钉钉, Teams, Otter and Zoom's captions
  {
    kind: "transcript",
    either: true,
    mark: "time",
    heads: [head(`${TIME}$`), head(`${NAME}${GAP}${TIME}${UNTIL}[:：]?$`)],
  },
  // The same copied from a web page, where the time has a line of its own
  { kind: "transcript", either: true, mark: "time", heads: [head(`${TIME}$`, { nameAbove: true })] },
  // The same once the line break after the time is lost
  {
    kind: "transcript",
    mark: "time",
    heads: [
      head(`${NAME}${GAP}${LONG_TIME}[:：]?`),
      head(raw`${NAME}\s{2,12}(?<clock>\d{1,2}:\d\d)`),
      head(raw`(?<name>@?(?:说话人|发言人|Speaker)\s?\d{0,3})${GAP}(?<clock>\d{1,2}:\d\d)`),
    ],
  },
  // Otter and others with times switched off
  {
    kind: "transcript",
    mark: "name",
    signature: /^Transcribed by \S+$|^(?:Speaker|说话人|发言人)\s?\d+$/,
    heads: [
      head(raw`(?<name>(?:说话人|发言人)\s?\d{1,3}|\p{Lu}[\p{L}'-]{0,30}(?: [\p{Lu}\d][\p{L}\d'-]{0,30}){0,3})$`),
    ],
  },
  // 微信 3 on Windows
  { kind: "chat", either: true, mark: "name", heads: [head(`${NAME}:$`)] },
  { kind: "chat", either: true, mark: "name", heads: [head(`${NAME}：$`)] },
  // Google Meet, 微信 on a phone, and whatever people type
  {
    kind: "transcript",
    either: true,
    mark: "name",
    frames: [whole(raw`\d\d:\d\d:\d\d(?: \{#.*\})?`)],
    heads: [
      head(raw`${NAME}\s?${COLON}(?!$)`),
      head(raw`[[【]?(?<name>(?:说话人|发言人)\s?\d{1,3})(?:[\]】][:：]?|:)`),
    ],
  },
];
