import { isKeyProgress } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import type { Field, ItemKind } from "@/lib/document/items";
import { sentencesOf } from "@/lib/language/sentences";
import type { Source } from "@/lib/sources/types";
import { segmentsOf } from "../segments";

const LENGTH = 200;

/** A piece of a document that can be found: one item, or a few lines of a source. */
export interface Findable {
  kind: ItemKind | "source" | "title";
  /** The item's id or the source's name. */
  place: string;
  line: number;
  text: string;
}

const WORDED: Field[] = [
  ...(["member", "title", "text", "goal", "description", "solutions"] as const),
  ...(["promised", "progress", "said", "owners", "priority", "due"] as const),
];

/** Pass it what `viewFor` gave: it holds nothing back. */
export const itemPassages = ({ items }: Content): Findable[] =>
  items
    .filter((item) => item.kind !== "progress" || isKeyProgress(item))
    .flatMap(({ id, kind, fields }) => {
      const text = WORDED.flatMap((field) => fields[field]?.replaceAll("\n", " ") || []).join(" · ");
      return text ? { kind, place: id, line: 0, text } : [];
    });

const piecesOf = (source: Source): { line: number; text: string; speaker?: string | null }[] =>
  "turns" in source
    ? segmentsOf(source)
    : source.text.split("\n").flatMap((line, at) => sentencesOf(line, LENGTH).map((text) => ({ line: at + 1, text })));

/** A few sentences each, with who spoke them. */
export function sourcePassages(source: Source): Findable[] {
  const passages: Findable[] = [];
  let lastSpeaker: string | null | undefined;
  for (const { line, text, speaker } of piecesOf(source).filter(({ text }) => text.trim())) {
    const spoken = speaker ? `${speaker}：${text}` : text;
    const last = passages.at(-1);
    const goesOn = speaker && speaker === lastSpeaker;
    if (last && last.text.length + text.length <= LENGTH) last.text += goesOn ? ` ${text}` : `\n${spoken}`;
    else passages.push({ kind: "source", place: source.name, line, text: spoken });
    lastSpeaker = speaker;
  }
  return passages;
}
