import type { Day } from "@/lib/language/days";
import { dateInHeading, dateInName, dateOfFile } from "../source-date";
import type { Piece, TalkSource, TextFile, Turn } from "../types";
import { cleanChat } from "./chat";
import { chooseLayout } from "./choose";
import { hasCues, readCues } from "./cues";
import { undressed } from "./dress";
import { findJoinedHeads, joinedWarning } from "./joined";
import { CREDITS } from "./layouts";
import { linesOf, type Message, matchesShort, pieceOf } from "./lines";
import { cutMessages } from "./messages";
import { isRawSpeech } from "./notes";

type Kind = TalkSource["kind"];

const HINTS: [Kind, RegExp][] = [
  ["transcript", /转写|逐字稿|文字记录|原文|录音|字幕|transcri|whisper|recording|audio|caption/i],
  ["chat", /聊天|群|微信|chat|slack|whatsapp/i],
  ["notes", /笔记|随记|备忘|note|memo/i],
];

/** What the file's own name, or else its folder's, suggests. */
function hintOf(name: string): Kind | undefined {
  const parts = name.split("/").slice(-2).reverse();
  return parts.flatMap((part) => HINTS.find(([, words]) => words.test(part))?.[0] ?? [])[0];
}

/** A transcript or chat in a known layout, or null. `told` is the kind that a person said it is. */
export function readLaidOut(
  file: TextFile,
  told?: "transcript" | "chat",
): { source: TalkSource; sure: boolean } | null {
  if (hasCues(file.text)) return { source: transcriptOf(file.name, readCues(file.text)), sure: true };
  const text = undressed(file);
  const lines = linesOf(text);
  const hint = hintOf(file.name);
  const choice = chooseLayout(lines, hint === "notes" ? null : (hint ?? null), told !== undefined);
  if (!choice) return null;

  const { heads, layouts, doubt } = findJoinedHeads(lines, choice.layout);
  const holdsChat = choice.layout.either && [...layouts].some(({ kind, either }) => kind === "chat" && !either);
  const kind = told ?? (holdsChat ? "chat" : choice.kind);
  const frames = [...layouts].flatMap((layout) => layout.frames ?? []);
  const given = dateInHeading(lines.slice(0, heads[0]?.last)) ?? dateInName(file.name);
  const cut = cutMessages(lines, heads, { ...choice.layout, frames }, kind, given);
  const { turns, filtered } =
    kind === "chat" ? cleanChat(cut.messages) : { turns: cut.messages.map(turnOf), filtered: [] };
  const source = {
    name: file.name,
    kind,
    text,
    date: lastDay(turns) ?? given,
    turns: merged(turns),
    filtered: inOrder([...cut.filtered, ...filtered]),
    ...(doubt && { warning: joinedWarning(doubt) }),
  };
  return { source, sure: choice.sure };
}

export function transcriptOf(name: string, { text, messages }: { text: string; messages: Message[] }): TalkSource {
  return { name, kind: "transcript", text, date: dateInName(name), turns: merged(messages.map(turnOf)), filtered: [] };
}

export function chatOf(file: TextFile, messages: Message[], notices: Piece[]): TalkSource {
  const { turns, filtered } = cleanChat(messages);
  return {
    ...file,
    kind: "chat",
    date: lastDay(turns),
    turns: merged(turns),
    filtered: inOrder([...notices, ...filtered]),
  };
}

/** Notes, or speech with no speakers: a turn for each line, with nothing left out but a transcriber's credit. */
export function readPlain(file: TextFile, told?: Kind): TalkSource {
  const lines = linesOf(file.text);
  const hint = hintOf(file.name);
  const credit = lines.slice(-1).filter(({ text }) => told !== "notes" && matchesShort(CREDITS, text));
  const spoken = credit.length > 0 || (hint !== "notes" && isRawSpeech(lines, hint === "transcript"));
  return {
    ...file,
    kind: told ?? (spoken ? "transcript" : "notes"),
    date: dateOfFile(file),
    turns: lines
      .slice(0, lines.length - credit.length)
      .map((line) => ({ speaker: null, day: null, pieces: [pieceOf(line)] })),
    filtered: credit.map(pieceOf),
  };
}

const turnOf = ({ speaker, day, body }: Message): Turn => ({ speaker, day, pieces: body.map(pieceOf) });

export const lastDay = (turns: Turn[]): Day | null => turns.findLast((turn) => turn.day)?.day ?? null;

const inOrder = (lines: Piece[]): Piece[] => lines.map(pieceOf).sort((a, b) => a.line - b.line);

/** Joins one speaker's consecutive turns of one day. A reply starts anew, since its quote is about it alone. */
function merged(turns: Turn[]): Turn[] {
  const result: Turn[] = [];
  for (const turn of turns.filter(({ pieces }) => pieces.length > 0)) {
    const last = result.at(-1);
    const isSameDay = turn.day === last?.day && turn.stamp === last.stamp;
    if (isSameDay && turn.speaker !== null && turn.speaker === last.speaker && !turn.quoted) {
      for (const piece of turn.pieces) last.pieces.push(piece);
    } else result.push(turn);
  }
  return result;
}
