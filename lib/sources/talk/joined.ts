import type { Phrase } from "@/lib/language/phrase";
import { chooseLayout, isOnSchedule } from "./choose";
import { findHeads, type Head } from "./heads";
import { type Layout, OPENINGS } from "./layouts";
import { type Line, matchesShort } from "./lines";
import { soundsSpoken } from "./notes";
import { looksPersonal } from "./speakers";

/** The heads of a text that may be several pastes, each in its own layout. */
export interface Joined {
  heads: Head[];
  layouts: Set<Layout>;
  /** The first line that may begin another paste, but may as well be part of a message. */
  doubt?: Line;
}

const MOST_LAYOUTS = 4;

/** A paste in another layout lies above the first head or inside what seems one message, so those stretches are tried anew. */
export function findJoinedHeads(lines: Line[], layout: Layout): Joined {
  const own = findHeads(lines, layout);
  const known = new Set(own.map(({ speaker }) => speaker));
  const joined: Joined = { heads: [], layouts: new Set([layout]) };

  function addAll(heads: Head[], from: number, to: number, outer: Layout[]): void {
    addWithin(from, heads[0]?.first ?? to, outer);
    heads.forEach((head, i) => {
      joined.heads.push(head);
      addWithin(head.last + 1, heads[i + 1]?.first ?? to, outer, head, i + 1 < heads.length);
    });
  }

  function addWithin(start: number, to: number, outer: Layout[], sender?: Head, enclosed = false): void {
    // A message has words before another can begin.
    const from = start + (sender?.rest === "" ? 1 : 0);
    if (from >= to || outer.length >= MOST_LAYOUTS) return;
    const stretch = lines.slice(from, to);
    // Trying every layout on every message is slow, and a head has a colon, if only in its time.
    if (!stretch.some(({ text }) => /[:：]/.test(text))) return;
    const other = chooseLayout(stretch, null, true)?.layout;
    if (!other || (other.mark === "name" && layout.kind !== "chat" && !layout.either)) return;
    const heads = findHeads(stretch, other).map((head) => ({
      ...head,
      first: head.first + from,
      last: head.last + from,
    }));
    const [first] = heads;
    if (!first || outer.includes(other)) return;
    // What an outer layout saw and set aside as a look-alike stays aside.
    const seen = outer.flatMap((one) => (one.mark === "name" ? [] : one.heads.map(({ pattern }) => pattern)));
    if (other.mark !== "stamp" && heads.every(({ last }) => matchesShort(seen, lines[last]?.text ?? ""))) return;
    while (first.first > from && matchesShort(OPENINGS, lines[first.first - 1]?.text ?? "")) first.first--;
    const verdict = judge(heads, lines, to, other, known, enclosed);
    if (verdict === "doubt") joined.doubt ??= lines[first.first];
    if (verdict !== "paste") return;
    joined.layouts.add(other);
    addAll(heads, from, to, [...outer, other]);
  }

  addAll(own, 0, lines.length, [layout]);
  return joined;
}

/**
 * People also type lists of who does what, agendas, logs and other chats into a message. Those stay the sender's words.
 * `enclosed`: the chat around the lines goes on below them.
 */
function judge(
  heads: Head[],
  lines: Line[],
  to: number,
  { mark }: Layout,
  known: Set<string | null>,
  enclosed: boolean,
) {
  const start = heads[0]?.first ?? 0;
  const mostly = (test: (head: Head, i: number) => unknown) => heads.filter(test).length * 2 > heads.length;
  const worded = mostly(({ speaker, rest, last }, i) => speaker && (rest || last + 1 < (heads[i + 1]?.first ?? to)));
  const familiar = mostly(({ speaker }) => known.has(speaker));
  if (!worded || (heads.length < 2 && mark !== "stamp" && !familiar)) return "words";
  const people = mostly(({ speaker }) => speaker && (known.has(speaker) || looksPersonal(speaker)));
  const setOff = lines[start]?.afterBlank;
  const announced = /[:：]$|如下/.test(lines[start - 1]?.text ?? "");
  const spoken = soundsSpoken(lines.slice(start, to));
  const names = heads.map(({ speaker }) => speaker).filter((name, i, all) => name !== all[i - 1]);
  const takeTurns = new Set(names).size < names.length;
  const paste = enclosed && (!setOff || mark === "name") ? "doubt" : "paste";
  if (mark !== "name" && !heads.every(isOnSchedule)) {
    // A log or a timeline has names and times too, and hangs on the words that bring it in.
    const talking = setOff || spoken || (familiar && mark === "stamp");
    if ((people && talking) || (takeTurns && spoken)) return announced ? "doubt" : paste;
    return people || (heads.length > 1 && spoken) ? "doubt" : "words";
  }
  if (announced || !(people || takeTurns)) return "words";
  if (people && (mark === "stamp" ? setOff : takeTurns && spoken)) return paste;
  if (familiar && start === 0) return "paste";
  return setOff || takeTurns || (spoken && heads.length > 1) ? "doubt" : "words";
}

export const joinedWarning = ({ line }: Line): Phrase => [
  `第 ${line} 行起像是另一种格式的聊天记录，但没有按发言人分开。如果是两段粘贴在一起的，请分开添加。`,
  `From line ${line} it looks like a chat in another layout, but was not split by speaker. If two pastes were joined, add each on its own.`,
];
