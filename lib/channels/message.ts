import type { Day } from "@/lib/language/days";
import type { Language, Phrase } from "@/lib/language/phrase";

export const GROUP_CHANNELS = ["feishu", "wecom", "dingtalk"] as const;
export type GroupChannel = (typeof GROUP_CHANNELS)[number];

export const CHANNEL_WORDS: Record<GroupChannel | "mail" | "imap", Phrase> = {
  mail: ["邮件", "Mail"],
  feishu: ["飞书群", "Feishu group"],
  wecom: ["企业微信群", "WeCom group"],
  dingtalk: ["钉钉群", "DingTalk group"],
  imap: ["收件邮箱", "Incoming mail"],
};

export interface Entry {
  text: string;
  /** Lesser lines under the text. */
  details?: string[];
  /** Names on the roster, which a group message @-mentions. */
  people?: string[];
}

export interface CalendarEntry {
  /** A later entry with the same id and a higher sequence replaces this one. */
  id: string;
  sequence: number;
  title: string;
  day: Day;
  cancelled?: boolean;
}

/** The same for every channel. All of it is plain text, and each channel escapes it. */
export interface Message {
  language: Language;
  title: string;
  intro?: string;
  /** An empty one is left out. */
  sections: { heading: string; entries: Entry[] }[];
  /**
   * A path of this app, left out when it has no public address.
   * With `signed`, the recipient's token is added to the path when the mail is sent.
   */
  link?: { label: string; path: string; signed?: { purpose: string; days: number } };
  calendar?: CalendarEntry[];
}

/** A message as it leaves, with its link made whole. */
export type Outgoing = Omit<Message, "link"> & { link?: { label: string; url: string } };

export const sectionsOf = ({ sections }: Pick<Message, "sections">) =>
  sections.filter(({ entries }) => entries.length > 0);

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
