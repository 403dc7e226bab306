import { refuse } from "./refusals";
import { isSummary } from "./summary";
import { lastDay, readLaidOut, readPlain, transcriptOf } from "./talk";
import { isOnlyNoise } from "./talk/chat";
import { readSpeechJson } from "./talk/speech-json";
import type { Correction, Source, TalkSource, TextFile } from "./types";

/** Reads a text as the kind that a person says it is, or else as the kind that its content shows. */
export function classify(file: TextFile, correction: Correction): Source {
  const source = recognise(file);
  if (source.kind !== "chat") return source;
  if (source.turns.length === 0) throw refuse("placeholders");
  return withinDays(source, correction);
}

function recognise(file: TextFile): Source {
  const talk = speechOf(file) ?? readLaidOut(file);
  if (talk?.sure) return talk.source;
  if (isSummary(file)) throw refuse("summary");
  if (isOnlyNoise(file.text)) throw refuse("placeholders");
  return talk?.source ?? readPlain(file);
}

function speechOf({ name, text }: TextFile) {
  try {
    const speech = /^\s*[[{]/.test(text) && readSpeechJson(JSON.parse(text));
    return speech ? { source: transcriptOf(name, speech), sure: true } : null;
  } catch {
    return null;
  }
}

function withinDays(chat: TalkSource, { from, to }: Correction): TalkSource {
  const turns = chat.turns.filter(({ day }) => !day || (day >= (from ?? day) && day <= (to ?? day)));
  if (turns.length === 0) throw refuse("emptyRange");
  return { ...chat, turns, date: lastDay(turns) ?? chat.date };
}
