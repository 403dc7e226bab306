import { withAside } from "@/lib/document/derive";
import type { Evidence } from "@/lib/document/items";
import type { Phrase, Translate } from "@/lib/language/phrase";
import type { Entry } from "../draft";
import type { Sorted } from "../sort";
import { type Period, periodText } from "../weeks";
import type { Chat, Message } from "./chat";

export interface MemberReport {
  name: string;
  owesReport: boolean;
  submitted: boolean;
  lines: Sorted[];
  claims: Evidence[];
}

export interface Coverage {
  found: MemberReport[];
  coming: MemberReport[];
  notFound: MemberReport[];
  /** What may be a report or a claim, from a sender who is not surely one member. */
  unsure: Message[];
}

/** Longer than a greeting or an answer. */
const TELLING_LENGTH = 20;

const mayReport = ({ reports, claims, records }: Message) =>
  reports || claims.length > 0 || records.map(({ text }) => text).join("").length > TELLING_LENGTH;

export function coverageOf(members: MemberReport[], { messages }: Chat): Coverage {
  const doubtful = messages.filter((message) => message.names.length !== 1 && mayReport(message));
  const unsure = [...new Map(doubtful.toReversed().map((message) => [message.speaker, message])).values()].reverse();
  const without = members.filter(({ lines, owesReport }) => owesReport && lines.length === 0);
  return {
    found: members.filter(({ lines }) => lines.length > 0),
    coming: without.filter(({ claims }) => claims.length > 0),
    notFound: without.filter(({ claims }) => claims.length === 0),
    unsure,
  };
}

/** What was looked through, and how. */
interface Seen {
  period: Period;
  chat: Chat;
  screenshots: number;
  byRules: boolean;
}

function rangeText({ period, chat, screenshots, byRules }: Seen, t: Translate): string {
  const [from, to] = [chat.days[0], chat.days.at(-1)];
  const read = from && to && from !== to ? periodText({ from, to }, t) : (from ?? "");
  const parts: (Phrase | false)[] = [
    [`范围：本期为 ${periodText(period, t)}`, `Range: the period is ${periodText(period, t)}`],
    read
      ? [`群聊读到 ${read} 的消息`, `the chat covers ${read}`]
      : ["没有本期的群聊消息", "no chat message of the period was given"],
    screenshots > 0 && [
      `其中 ${screenshots} 张截图只含屏幕上可见的内容`,
      `${screenshots} screenshots hold only what was on screen`,
    ],
    byRules &&
      read !== "" && [
        "内置规则只认写明“本周”“下周”等字样的消息",
        "the built-in rules take only messages that say “this week”, “next week” or the like",
      ],
    chat.undated > 0 && [`${chat.undated} 条没有日期，未计入`, `${chat.undated} with no date were left out`],
    chat.unsigned > 0 && [`${chat.unsigned} 条看不出发送人，未计入`, `${chat.unsigned} with no sender were left out`],
    chat.outside > 0 && [`${chat.outside} 条不属于本期，未计入`, `${chat.outside} from other periods were left out`],
  ];
  return parts.flatMap((part) => (part ? t(...part) : [])).join(t("；", "; ")) + t("。", ".");
}

function unsureEntry({ speaker, names, records, claims }: Message, t: Translate): Omit<Entry, "chapter"> {
  const who =
    names.length > 0
      ? t(`可能是${names.join("或")}`, `may be ${names.join(" or ")}`)
      : t("不在名单上", "not on the roster");
  const reason: Phrase = [
    `“${speaker}”是谁？在名单里把它加为那位成员的别名，再重新生成。`,
    `Who is “${speaker}”? Add it to that member's aliases on the roster, then write the report again.`,
  ];
  return {
    text: t("身份待确认：", "Identity unsure: ") + withAside(speaker, who, t),
    evidence: [...records.flatMap(({ evidence }) => evidence), ...claims],
    flags: [{ code: "unsureName", reason, field: "text" }],
  };
}

export function coverageEntries({ found, coming, notFound, unsure }: Coverage, seen: Seen, t: Translate): Entry[] {
  const line = (label: string, members: MemberReport[], aside: (member: MemberReport) => string, after = "") => {
    const names = members.map((member) => withAside(member.name, aside(member), t)).join(t("、", ", "));
    return names ? [{ text: label + names + after }] : [];
  };
  const caution = t(
    "。只是在下列范围内没有找到，不代表没有提交。",
    ". Not found in the range below, which is not to say not submitted.",
  );
  return [
    ...line(t("已找到：", "Found: "), found, ({ submitted }) =>
      submitted ? t("已提交", "submitted") : t("群聊", "chat"),
    ),
    ...line(
      t("自称已交或将交，未见内容：", "Said to be coming, not seen: "),
      coming,
      ({ claims }) => `“${claims.at(-1)?.quote}”`,
    ).map((entry) => ({ ...entry, evidence: coming.flatMap(({ claims }) => claims) })),
    ...line(t("未找到：", "Not found: "), notFound, () => "", caution),
    ...unsure.map((message) => unsureEntry(message, t)),
    { text: rangeText(seen, t) },
  ].map((entry) => ({ ...entry, chapter: "coverage" }));
}
