import { decodeHTMLStrict } from "entities/decode";
import { type Line, linesOf, type Message, partOf } from "./lines";
import { couldBeName, displayName, isLabel, isNumbered, looksPersonal } from "./speakers";

const TIMING = /^[\d:.,]{5,13}\s{0,3}-->\s{0,3}[\d:.,]{5,13}/;
const CUE_ID = /^(?:\d+|[\da-f-]{36}(?:\/[\d-]+)?)$/;
const STYLING =
  /<\/?(?:[biu]|c(?:\.[\w.-]{1,40})?|font|lang|ruby|rt)(?: [^<>\n]{0,80})?>|<\/v>|<[\d:.]{9,12}>|\{\\an\d\}/g;
const VOICE = /^<v(?:\.[\w.-]{1,40})?(?: ([^>]{0,80}))?>/;
const NAMED = /^(?:- )?([[【][^\]】]{1,60}[\]】](?=.)|[^:：]{1,60}?(?=: |：))[:：]?/;

export const hasCues = (text: string): boolean =>
  text.startsWith("WEBVTT") || linesOf(text.slice(0, 500)).some((line) => TIMING.test(line.text));

/** WebVTT and SRT. The text comes back without styling or entities, on the same lines. */
export function readCues(written: string): { text: string; messages: Message[] } {
  const text = written
    .replace(STYLING, "")
    .replace(/&#?\w{1,12};/g, (entity) => decodeHTMLStrict(entity).replace(/[\r\n]/, " "));
  const cues = cueBodies(linesOf(text));
  // Teams used to give the name a line of its own.
  const headed = cues.filter(
    ([first, second]) => first && second && couldBeName(first.text) && looksPersonal(first.text),
  );
  if (headed.length > Math.max(1, cues.length * 0.8)) {
    const messages = cues.map((body) => ({
      speaker: body[1] ? (body[0]?.text ?? null) : null,
      day: null,
      body: body[1] ? body.slice(1) : body,
    }));
    return { text, messages };
  }
  const voiced = cues.some(([first]) => VOICE.test(first?.text ?? ""));
  const names = cues.flatMap(([first]) => nameIn(first?.text ?? "") ?? []);
  // With no speakers at all, a colon here and there is only a colon.
  const named = !voiced && names.length * 2 >= cues.length && (names.length > 1 || names.some(looksPersonal));
  return { text, messages: cues.flatMap((body) => messagesOf(body, named)) };
}

function cueBodies(lines: Line[]): Line[][] {
  const cues: Line[][] = [[]];
  let inComment = false;
  lines.forEach((line, i) => {
    if (TIMING.test(line.text)) {
      inComment = false;
      cues.push([]);
      return;
    }
    if (line.afterBlank) inComment = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/.test(line.text);
    if (!inComment && !isCueId(lines[i - 1], line, lines[i + 1])) cues.at(-1)?.push(line);
  });
  return cues.filter((body) => body.length > 0);
}

/** Only its place tells a cue's number from a cue whose words are a number. */
function isCueId(before: Line | undefined, line: Line, after: Line | undefined): boolean {
  if (!after || !TIMING.test(after.text)) return false;
  return (line.afterBlank && !after.afterBlank) || (CUE_ID.test(line.text) && !TIMING.test(before?.text ?? ""));
}

function nameIn(text: string): string | undefined {
  const [prefix, name] = NAMED.exec(text) ?? [];
  // Sounds stand in brackets too: [音乐].
  if (name && !/[:：]$/.test(prefix ?? "") && !looksPersonal(displayName(name))) return;
  return name && couldBeName(name) && !isLabel(name) ? displayName(name) : undefined;
}

function messagesOf(body: Line[], named: boolean): Message[] {
  const messages: Message[] = [];
  body.forEach((line, i) => {
    const voice = VOICE.exec(line.text);
    const name = voice ? undefined : nameIn(line.text);
    const prefixed = name !== undefined && (isNumbered(name) || (named && i === 0));
    const speaker = prefixed ? name : voice?.[1]?.trim() || null;
    if (i === 0 || voice || prefixed) messages.push({ speaker, day: null, body: [] });
    messages.at(-1)?.body.push(...partOf(line, line.text.replace(prefixed ? NAMED : VOICE, "")));
  });
  return messages;
}
