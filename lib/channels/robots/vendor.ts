import type { Phrase } from "@/lib/language/phrase";
import type { SendFault } from "../sender";
import type { RobotSettings } from "../settings";

/** One post to a group. `title` and `link` are plain text; `markdown` is escaped. */
export interface Post {
  title: string;
  markdown: string;
  link?: { label: string; url: string };
  /** The ids that `markdown` mentions. */
  mentioned: string[];
}

export type Failure = [fault: SendFault, cause: Phrase];

/** All that differs between the services. */
export interface Vendor {
  hosts: string[];
  gapMs: number;
  /** Makes users' text stay text in the service's Markdown. */
  escape(text: string): string;
  mention(id: string): string;
  request(post: Post, robot: RobotSettings, now: number): { url: string; body: object };
  fits(post: Post, body: object): boolean;
  /** The service's error codes that we can explain. */
  failures: Record<number, Failure>;
  /** Its answer when a mentioned id is not known to it. */
  badMention?: RegExp;
}

export const THROTTLED: Failure = ["temporary", ["发送太频繁，被限流了。", "The service is limiting messages."]];

export const NO_ROBOT: Failure = [
  "refused",
  ["Webhook 地址无效，或机器人已被停用。", "The webhook address is wrong, or the robot is gone."],
];

export const bytesOf = (body: object): number => Buffer.byteLength(JSON.stringify(body));

const MARKUP = /[<>[\]*`@\\~]|^[#+-]|(?<![a-z\d])_|_(?![a-z\d])|&(?=#?\w+;)/gi;
const TO_FULL_WIDTH = 0xfee0;

/** For services that document no escape: what could be markup becomes its full-width look-alike. */
export const widen = (text: string): string =>
  text.replace(MARKUP, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));

/** A post as one text, for services that have no card. */
export const wholeMarkdown = ({ title, markdown, link }: Post): string =>
  [`### ${widen(title)}`, markdown, link && `[${widen(link.label)}](${link.url})`].filter(Boolean).join("\n\n");
