import { stripVTControlCharacters } from "node:util";
import { decodeXML } from "entities";
import { z } from "zod";
import { findDate } from "@/lib/language/dates";
import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { refuse } from "../refusals";
import type { Piece, TalkSource } from "../types";
import { chatOf } from ".";
import { linesOf, type Message } from "./lines";

interface Post {
  speaker: string | null;
  day: Day | null;
  words: string;
  /** The app speaking, not a person. */
  system: boolean;
}

const words = z.string().nullish();
const slackPosts = z.array(
  z.object({
    ts: z.string().regex(/^\d{9,10}\.\d+$/),
    subtype: words,
    text: words,
    user: words,
    username: words,
    user_profile: z.object({ real_name: words, display_name: words }).nullish(),
    bot_profile: z.object({ name: words }).nullish(),
    attachments: z
      .array(z.object({ text: words, author_name: words, from_url: words, is_share: z.boolean().nullish() }))
      .nullish(),
  }),
);
const telegramPosts = z.array(
  z.object({
    type: z.string(),
    date: z.string(),
    from: words,
    forwarded_from: words,
    poll: z.object({ question: words }).nullish(),
    text: z.union([z.string(), z.array(z.union([z.string(), z.object({ text: z.string() })]))]),
  }),
);

const SLACK_ID = /@([UW](?=[A-Z]*\d)[A-Z\d]{6,12})\b/;

const has = (value: unknown, key: string): unknown => (value instanceof Object ? Reflect.get(value, key) : undefined);

/** A day of a Slack channel, or a chat that Telegram Desktop exported. Null for other JSON. */
export function readChatJson(name: string, json: unknown): TalkSource | null {
  const list = has(json, "messages") ?? json;
  const first = has(list, "0");
  // What else these exports hold has names in it, and would pass for a roster.
  const isChannel = has(first, "members") && SLACK_ID.test(`@${has(first, "creator")}`);
  if (isChannel || has(has(json, "chats"), "list")) throw refuse("manyChats");
  const slack = has(first, "ts") ? slackPosts.safeParse(list).data : undefined;
  if (slack?.some(({ user, username, bot_profile: bot }) => user || username || bot)) return slackChat(name, slack);
  const telegram = has(first, "date") && list !== json ? telegramPosts.safeParse(list).data : undefined;
  return telegram?.some(({ from }) => from !== undefined) ? telegramChat(name, telegram) : null;
}

/** Telegram writes 2027-01-14T09:00:00. Unless the year comes first, day and month could be swapped. */
const telegramDay = (date: string): Day | null => findDate(/^\d{4}\D\d\d?\D\d\d?/.exec(date)?.[0] ?? "");

const undated = (date: string): Phrase => [
  `有消息的日期（“${date}”）读不出来，其中“明天”“周五”等截止时间可能不准。请改成 2027-01-14T09:00:00 的写法，或重新导出。`,
  `A message's date, "${date}", could not be read, so deadlines such as "tomorrow" in it may be wrong. Write it as 2027-01-14T09:00:00, or export the chat again.`,
];

function telegramChat(name: string, posts: z.infer<typeof telegramPosts>): TalkSource {
  const odd = posts.find(({ type, date }) => type !== "service" && !telegramDay(date));
  return { ...written(name, posts.map(telegramPost)), ...(odd && { warning: undated(odd.date.slice(0, 40)) }) };
}

/** Forwarded words stay their author's. */
const telegramPost = ({
  type,
  date,
  from,
  forwarded_from,
  text,
  poll,
}: z.infer<typeof telegramPosts>[number]): Post => ({
  speaker: forwarded_from ?? from ?? null,
  day: telegramDay(date),
  words: [text, poll?.question ?? ""]
    .flat()
    .map((part) => (typeof part === "string" ? part : part.text))
    .join(""),
  system: type === "service",
});

const SPOKEN = /^(?:thread_broadcast|reply_broadcast|file_share|file_comment|me_message|bot_message)$/;
const IN_UTC: Phrase = [
  "Slack 的消息不带时区，日期已按 UTC 读入，这会影响截止时间。如果不对，请用当天的日期作文件名（如 2027-01-14.json），再重新添加。",
  "Slack's messages have no time zone, so their days were read in UTC, and deadlines depend on that. If that is wrong, name the file after its day, as in 2027-01-14.json, and add it again.",
];
const unnamed = (id: string): Phrase => [
  `文件里有人只有 Slack 编号（如 ${id}），没有姓名。请在成员名单里把编号加为此人的别名。`,
  `The file has only a Slack id, such as ${id}, for some people. Add the id to that member's aliases.`,
];

function slackChat(name: string, posts: z.infer<typeof slackPosts>): TalkSource {
  const names = new Map<string, string>();
  for (const { user, user_profile: profile, username, bot_profile: bot } of posts) {
    const known = profile?.real_name || profile?.display_name || bot?.name || username;
    if (user && known) names.set(user, known);
  }
  const day = findDate(/(?:^|\/)(\d{4}-\d\d-\d\d)(?: ?\(\d+\))?\.json$/i.exec(name)?.[1] ?? "");
  const read = posts
    .toSorted((a, b) => Number(a.ts) - Number(b.ts))
    .flatMap(({ ts, subtype, text, user, username, bot_profile: bot, attachments }) => {
      const sender = names.get(user ?? "") ?? username ?? bot?.name ?? user ?? null;
      const post = (speaker: string | null, said?: string | null): Post => ({
        speaker,
        day: day ?? findDate(new Date(Number(ts) * 1000).toISOString().slice(0, 10)),
        words: slackWords(said ?? "", names),
        system: !!subtype && !SPOKEN.test(subtype),
      });
      // A shared message is its author's, and a link's preview is nobody's words.
      const attached = (attachments ?? [])
        .filter((one) => one.text && (one.is_share || !one.from_url))
        .map((one) => post((one.is_share && one.author_name) || sender, one.text));
      return [post(sender, text), ...attached];
    });
  const spoken = read.filter(({ system }) => !system).map((post) => `@${post.speaker} ${post.words}`);
  const id = SLACK_ID.exec(spoken.join("\n"))?.[1];
  const warning = id ? unnamed(id) : day ? undefined : IN_UTC;
  return { ...written(name, read), ...(warning && { warning }) };
}

/** Slack puts people, channels and links in angle brackets, and escapes the brackets that were typed. */
const slackWords = (text: string, names: Map<string, string>): string =>
  decodeXML(
    text.replace(
      /<([@#!]|(?=[a-z]+:))([^<>|]+)(?:\|([^<>]*))?>/g,
      (_, sign: string, target: string, label?: string) => {
        if (sign === "!") return label || `@${target}`;
        return sign + (names.get(target) ?? (label || target));
      },
    ),
  );

/** The chat, with a text that has a line for each day and `name: words` for each message. */
function written(name: string, posts: Post[]): TalkSource {
  const lines: string[] = [];
  const messages: Message[] = [];
  const filtered: Piece[] = [];
  posts.forEach(({ day, words, system, ...post }, i) => {
    const speaker = post.speaker?.replace(/\s+/g, " ").trim() || null;
    if (day && day !== posts[i - 1]?.day) lines.push(day);
    const body = linesOf(stripVTControlCharacters(words).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ")).map(
      (line, at) => ({
        ...line,
        line: lines.push(at === 0 && speaker && !system ? `${speaker}: ${line.text}` : line.text),
      }),
    );
    if (system) filtered.push(...body);
    else messages.push({ speaker, day, body });
  });
  return chatOf({ name, text: lines.join("\n") }, messages, filtered);
}
