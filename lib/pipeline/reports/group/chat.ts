import type { Evidence } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import { fold, pattern } from "@/lib/language/fold";
import type { NameResolver } from "@/lib/language/names";
import type { TalkSource } from "@/lib/sources/types";
import { isCorrection } from "../corrections";
import { clausesOf, fieldOfLabel } from "../cues";
import { recordsIn, type WorkRecord } from "../records";
import { isIn, type Period } from "../weeks";

/** What one sender wrote in a row, in the period. */
export interface Message {
  /** As written. */
  speaker: string;
  /** The roster names that it may stand for. */
  names: string[];
  day: Day;
  records: WorkRecord[];
  /** Words that only say that a report was sent, or will be. */
  claims: Evidence[];
  /** By the rules, it tells of the sender's week. */
  reports: boolean;
}

export interface Chat {
  messages: Message[];
  /** The days of all the period's messages, in order. */
  days: Day[];
  undated: number;
  unsigned: number;
  outside: number;
}

const CLAIM = pattern("")`
  ^ ?(?:我的?|周报|本周|已经?|早就|刚刚?|也|都|昨[天晚]|今[天早]|私聊|邮件|单独|在系统里|把| )*(?:提?交|发|填|写)(?:过|了|啦|好了?|完了?|上去?了?|过去了?|给?你了|邮箱了)+(?:周报)?[啊哈呀哦的]?[\p{P}\p{S}\s]*$
  |^ ?(?:我的?|周报)*已经?(?:提?交|发|填)[\p{P}\p{S}\s]*$
  |(?:晚点|晚些|稍后|一会儿?|等下|待会儿?|马上|今晚|晚上|明[天早]|下午|回头|下班前)(?:我|再|就)*(?:提?交|发|补|写)[上交]?(?:周报|给你|你|群里)?[啊哈呀哦吧]?[\p{P}\p{S}\s]*$
  |^ ?(?:i(?:'ve| have)? )?(?:already |just )?(?:sent|submitted)(?: (?:it|mine|my report))?(?: already)?\W*$|\b(?:send|submit) (?:it|mine|my report) (?:later|tonight|tomorrow|soon)`;
const CLAIMED = new RegExp(CLAIM.source, "u");

const TELLS = /^(?:我们?的?)?(?:[本这上下]个?(?:周|星期)|周报|this week|next week|last week)/;
const ASKS = /[?吗]|大家|各位|@所有人|记得|请.{0,6}[交发]|\beveryone\b/;
/** The title of a report that this product wrote. */
const GENERATED = /^\W*(?:小组周报|group report) ?\(\d{4}-\d\d-\d\d/;
const ONLY_A_TITLE = /^[^,。了]{0,14}(?:周报|weekly report)(?:[^\p{L}]|[年月日至第周])*$/u;

const isClaim = ({ text }: WorkRecord) =>
  text.length < 40 && clausesOf(fold(text)).some((clause) => CLAIMED.test(clause));

function looksLikeReport(lines: string[], records: WorkRecord[]): boolean {
  const isHeading = (line: string) => fieldOfLabel(line.split(/[:：】]/)[0] ?? "") !== null;
  const tells = ({ text }: WorkRecord) => isCorrection(text) || (TELLS.test(fold(text)) && text.length > 6);
  return lines.some(isHeading) || (records.some(tells) && !ASKS.test(fold(lines[0] ?? "")));
}

/** A message counts only with a day and a sender, and belongs to the period in which what it tells of happened. */
export function readChat(chats: TalkSource[], names: NameResolver, period: Period): Chat {
  const chat: Chat = { messages: [], days: [], undated: 0, unsigned: 0, outside: 0 };
  // Screenshots overlap, and so do exports.
  const seen = new Set<string>();
  for (const { name, turns } of chats) {
    for (const { speaker, day, pieces } of turns) {
      const pasted = pieces.findIndex(({ text }) => GENERATED.test(fold(text)));
      const own = pasted < 0 ? pieces : pieces.slice(0, pasted);
      const all = day ? recordsIn(name, own, day) : [];
      const keyOf = ({ text }: WorkRecord) => `${speaker}\n${day}\n${text}`;
      const inPeriod = all.filter((record) => isIn(record.day, period));
      const fresh = inPeriod.filter((record) => !seen.has(keyOf(record)));
      for (const record of fresh) seen.add(keyOf(record));
      if (!day) chat.undated++;
      else if (!speaker) chat.unsigned++;
      else if (inPeriod.length === 0 && (all.length > 0 || !isIn(day, period))) chat.outside++;
      else {
        const records = fresh.filter((record) => !isClaim(record) && !ONLY_A_TITLE.test(fold(record.text)));
        const claims = fresh.filter(isClaim).flatMap(({ evidence }) => evidence);
        const reports =
          records.length > 0 &&
          looksLikeReport(
            own.map(({ text }) => text),
            records,
          );
        chat.messages.push({ speaker, names: names.match(speaker), day, records, claims, reports });
        chat.days.push(day);
      }
    }
  }
  return { ...chat, days: chat.days.sort() };
}
