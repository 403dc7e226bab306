import type { Turn } from "../types";
import { type Line, partOf } from "./lines";
import { isQuoteRule } from "./noise";
import { displayName, isLabel } from "./speakers";

export interface Reply {
  quoted?: NonNullable<Turn["quoted"]>;
  /** The replier's own lines. */
  own: Line[];
}

/** Quotes above a rule. They may span lines and hold quotes of their own, so the last rule ends them. */
const RULED = [
  // 微信
  { opens: /^「\s*/, closes: /\s?」$/, isRule: isQuoteRule },
  // 企业微信
  {
    opens: /^(?:这是一条引用\/回复消息[:：]\s*)?["“]|^这是一条引用\/回复消息/,
    closes: /["”]$/,
    isRule: (text: string) => /^-{4,}$/.test(text),
  },
];

/** Quotes that open a message, with no rule after them. */
const LEADING = [
  /^「\s?(?<name>[^:：「」]{1,40})[:：](?<text>[^「」]{0,2000})」/,
  /^Replying to ["“](?<text>.{0,2000})["”]:?$/,
  /^(?:\|\s?回复\s?|回复 )(?<name>[^:：]{1,40})[:：](?<text>.{0,2000})$/,
];

/** 微信 4 puts the quote last. */
const TRAILING = /^引用\s?(?<name>[^:：]{1,40}?)\s?的消息\s?[:：](?<text>.*)$/;

/** Parts a reply from the words that it quotes, which are somebody else's. */
export const splitReply = (body: Line[]): Reply => ruledReply(body) ?? unruledReply(body) ?? { own: body };

function ruledReply(body: Line[]): Reply | undefined {
  for (const { opens, closes, isRule } of RULED) {
    if (!opens.test(body[0]?.text ?? "")) continue;
    const rule = body.findLastIndex(({ text }, i) => isRule(text) && closes.test(body[i - 1]?.text ?? ""));
    if (rule < 0) continue;
    const lines = body.slice(0, rule).map((line) => line.text);
    const quote = lines.join("\n").replace(opens, "").replace(closes, "");
    const [, name, text = quote] = /^([^:：\n]{1,60})[:：](.*)$/s.exec(quote) ?? [];
    return { quoted: quoted(name, text), own: body.slice(rule + 1) };
  }
}

function unruledReply(body: Line[]): Reply | undefined {
  const [first, ...others] = body;
  if (!first) return;
  for (const pattern of LEADING) {
    const match = pattern.exec(first.text);
    if (!match || isLabel(match.groups?.name ?? "")) continue;
    const own = [...partOf(first, first.text.slice(match[0].length)), ...others];
    if (own.length > 0) return { quoted: quoted(match.groups?.name, match.groups?.text), own };
  }
  const last = TRAILING.exec(others.at(-1)?.text ?? "")?.groups;
  return last && { quoted: quoted(last.name, last.text), own: body.slice(0, -1) };
}

const quoted = (name: string | undefined, text = "") => ({
  speaker: name ? displayName(name.trim()) : null,
  text: text.trim(),
});
