import type { Turn } from "../types";
import { type Line, linesOf, type Message, partOf, pieceOf } from "./lines";
import { isNotice, subjectOfEvent, wordsIn } from "./noise";
import { splitReply } from "./quotes";
import { looksPersonal } from "./speakers";
import { CLOCK, DATE } from "./stamps";

/** A turn for each message, with only what its sender wrote. */
export function cleanChat(messages: Message[]): { turns: Turn[]; filtered: Line[] } {
  const senders = new Set(messages.map((message) => message.speaker));
  const filtered: Line[] = [];
  const turns = messages.map(({ speaker, body, ...when }) => {
    const { quoted, own } = splitReply(body);
    const pieces = own.flatMap((line, i) => {
      const first = i === 0 && speaker !== null;
      const system =
        isMarkedByApp(line) || isReactionCount(own[i - 1], line) || isSystemLine(line, first ? speaker : null, senders);
      const words = system ? [] : wordsIn(line.text).flatMap((part) => partOf(line, part));
      if (words.length === 0) filtered.push(line);
      return words.map(pieceOf);
    });
    return { speaker, ...when, pieces, ...(quoted && { quoted }) };
  });
  return { turns, filtered };
}

/** WhatsApp on iOS gives its notices a sender, and tells them by this mark. */
const isMarkedByApp = ({ text }: Line): boolean => text.startsWith("\u200e");

const isReactionCount = (before: Line | undefined, { text }: Line): boolean =>
  /^\d{1,3}$/.test(text) && /^:[\w:+-]+:$/.test(before?.text ?? "");

const STAMPED = new RegExp(`^\\[?(?:${DATE} )?${CLOCK}\\]? ?`);

/** `sender` is set for the first line under a sender's head, where `他撤回了一条消息` is more likely typed than not. */
function isSystemLine(line: Line, sender: string | null, senders: ReadonlySet<string | null>): boolean {
  const text = line.text.replace(STAMPED, "");
  if (isNotice(text)) return true;
  const who = subjectOfEvent(text)?.trim();
  if (who === undefined) return false;
  if (/^["“]/.test(who)) return true;
  if (sender !== null) return who === sender;
  if (/^(?:[他她谁]|有人|刚|我.)/.test(who)) return false;
  const setOff = line.afterBlank || text !== line.text;
  return setOff || who === "你" || senders.has(who) || looksPersonal(who) || text.startsWith(`${who} `);
}

/** Whether a paste holds nothing but placeholders and system lines, as a merged forward does. */
export const isOnlyNoise = (text: string): boolean =>
  linesOf(text).every((line) => wordsIn(line.text).length === 0 || isSystemLine(line, null, new Set()));
