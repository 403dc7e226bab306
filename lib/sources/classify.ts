import { dateWarning } from "./date-warning";
import { readMinutes } from "./minutes";
import { type Cause, refuse } from "./refusals";
import { looksLikeReport, readReports } from "./report";
import { isRosterWithoutNames, readRoster } from "./roster";
import { dateOfFile } from "./source-date";
import { makeStorable } from "./storable";
import { isSummary } from "./summary";
import { lastDay, readLaidOut, readPlain, transcriptOf } from "./talk";
import { isOnlyNoise } from "./talk/chat";
import { readChatJson } from "./talk/chat-json";
import { readSpeechJson } from "./talk/speech-json";
import type { Correction, ReportSource, Source, SourceKind, TalkSource, TextFile } from "./types";

/** Reads a text as the kind that a person says it is, or else as the kind that its content shows. */
export function classify(file: TextFile, correction: Correction): Source {
  const source = correction.kind ? readAs(correction.kind, file) : recognise(file);
  makeStorable(source);
  const warning = dateWarning(source);
  if (warning) source.warning = warning;
  if ("turns" in source && source.turns.length === 0) throw refuse(source.kind === "chat" ? "placeholders" : "empty");
  if (source.kind === "report" && correction.author) return signed(source, correction.author);
  return source.kind === "chat" ? withinDays(source, correction) : source;
}

/** From the most telling signs to the least. Notes take whatever is left. */
function recognise(file: TextFile): Source {
  const json = jsonOf(file);
  if (json !== undefined) return asTalk(file, json) ?? asRoster(file) ?? raise("unknownJson");
  if (/\.json$/i.test(file.name)) throw refuse("badJson");

  const talk = readLaidOut(file);
  if (talk?.sure) return talk.source;
  if (isSummary(file)) throw refuse("summary");
  if (isOnlyNoise(file.text)) throw refuse("placeholders");
  const written = asWritten(file);
  if (!written && isRosterWithoutNames(file)) throw refuse("notRoster");
  return written ?? talk?.source ?? readPlain(file);
}

/** Far above what fifty people's reports come to. A longer text is talk or notes, and is not searched for chapters. */
const LONGEST_WRITTEN = 200_000;

function asWritten(file: TextFile): Source | null {
  if (file.text.length > LONGEST_WRITTEN) return null;
  return asMinutes(file) ?? asRoster(file) ?? (looksLikeReport(file) ? asReport(file) : null);
}

function readAs(kind: SourceKind, file: TextFile): Source {
  switch (kind) {
    case "report":
      return asReport(file);
    case "roster":
      return asRoster(file) ?? raise("notRoster");
    case "minutes":
      return asMinutes(file) ?? raise("notMinutes");
    case "notes":
      return readPlain(file, kind);
    default: {
      const talk = asTalk(file, jsonOf(file)) ?? readLaidOut(file, kind)?.source ?? readPlain(file, kind);
      return { ...talk, kind };
    }
  }
}

function jsonOf({ text }: TextFile): unknown {
  try {
    // Speech recognisers write a score that they could not compute as NaN, which JSON lacks.
    return /^\s*[[{]/.test(text) ? JSON.parse(text.replace(/(?<=": ?)(?:NaN|-?Infinity)\b/g, "null")) : undefined;
  } catch {
    return undefined;
  }
}

function asTalk({ name }: TextFile, json: unknown): TalkSource | null {
  const chat = readChatJson(name, json);
  if (chat) return chat;
  const speech = readSpeechJson(json);
  return speech && transcriptOf(name, speech);
}

function asRoster(file: TextFile): Source | null {
  const members = readRoster(file);
  return members && { ...file, kind: "roster", date: null, filtered: [], members };
}

function asMinutes(file: TextFile): Source | null {
  const minutes = readMinutes(file);
  return minutes && { ...file, kind: "minutes", filtered: [], ...minutes };
}

function asReport(file: TextFile): ReportSource {
  return { ...file, kind: "report", date: dateOfFile(file), filtered: [], reports: readReports(file) };
}

/** In a file of several people's reports, the author that a person gives is that of the unsigned one. */
function signed(source: ReportSource, author: string): ReportSource {
  const alone = source.reports.length === 1;
  return { ...source, reports: source.reports.map((one) => (alone || !one.author ? { ...one, author } : one)) };
}

/** A message with no known day can't be shown to lie outside the range, so it stays. */
function withinDays(chat: TalkSource, { from, to }: Correction): TalkSource {
  const turns = chat.turns.filter(({ day }) => !day || (day >= (from || day) && day <= (to || day)));
  if (turns.length === 0) throw refuse("emptyRange");
  return { ...chat, turns, date: lastDay(turns) ?? chat.date };
}

function raise(cause: Cause): never {
  throw refuse(cause);
}
