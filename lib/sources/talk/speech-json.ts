import type { Message } from "./lines";

interface Segment {
  speaker: string | null;
  words: string;
}

const LISTS = ["segments", "sentence_info", "sentences", "utterances", "transcription", "transcripts", "result"];
const WORDS = ["text", "sentence"];
const SPEAKERS = ["speaker", "spk", "speaker_id", "speaker_name"];
const DEEPEST = 6;

/** The output of Whisper, WhisperX, FunASR and their kin, with a text of one segment a line. Null for other JSON. */
export function readSpeechJson(json: unknown): { text: string; messages: Message[] } | null {
  const segments = segmentsIn(json, 0);
  if (segments.length === 0) return null;
  return {
    text: segments.map(({ speaker, words }) => (speaker ? `${speaker}: ${words}` : words)).join("\n"),
    messages: segments.map(({ speaker, words }, i) => ({
      speaker,
      day: null,
      body: [{ line: i + 1, text: words, afterBlank: false, indented: false }],
    })),
  };
}

/** The whole text stands beside its segments, and is used only where there are none. */
function segmentsIn(value: unknown, depth: number): Segment[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => segmentsIn(item, depth + 1));
  const fields = (keys: string[]): unknown[] => keys.map((key) => Reflect.get(value, key));
  const inner = fields(LISTS)
    .map((list) => segmentsIn(list, depth + 1))
    .find((segments) => segments.length > 0);
  if (inner) return inner;
  const words = oneLine(fields(WORDS).find((field) => typeof field === "string") ?? "");
  return words ? [{ speaker: speakerOf(fields(SPEAKERS).find((field) => field != null)), words }] : [];
}

const oneLine = (text: string): string => text.replace(/[\r\n\0]/g, " ").trim();

function speakerOf(value: unknown): string | null {
  if (typeof value !== "string" && typeof value !== "number") return null;
  const name = oneLine(String(value));
  return /^\d+$/.test(name) ? `说话人 ${name}` : name || null;
}
